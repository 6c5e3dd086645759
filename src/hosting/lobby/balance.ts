import { createHash } from "node:crypto";
import type { Slot } from "../../engine/index.js";
import { mayNeedHost } from "../../engine/index.js";
import { balancePicture } from "../../report/index.js";
import { figuresOf, type SimulationQueue, type Swap, swapped, type Trial } from "../../simulator/index.js";
import { roleChoices, roleRefName } from "../../themes/index.js";
import {
  BOTS_CAVEAT,
  balanceVerdict,
  describeCast,
  EVEN_WITHIN,
  escapeText,
  gameCount,
  intervalText,
  lengthSentence,
  MANUAL_CAVEAT,
  outcomeRows,
  percent,
  type Rate,
} from "../../wording/index.js";
import { type Button, button, type Post, paragraphs, Refused } from "../basics/index.js";
import { namedCast, type Table } from "../game/index.js";
import { knownAssignments, previewCast } from "./cast.js";
import { roleName } from "./setup.js";
import { refuseUnanswered } from "./thread-refusals.js";

const explain = refuseUnanswered(
  "Simulating this was too much for me, since the cast is large or I am busy. `nightfall simulate` has no time limit.",
);

export async function balanceReport(queue: SimulationQueue, table: Table, viewerId: string): Promise<Post> {
  const { game, theme } = table;
  const { settings, plan, schedule } = game.setup;
  const shown = trialOf(table, viewerId);
  const players = shown.cast.length;
  // The start draws a closed cast again, so the one on the panel is only an example.
  const redrawn = !settings.openCast && !plan.exact && theme.roles.some(({ dealt }) => dealt === "drawn");
  const { casts } = previewCast(table, viewerId);
  const atLeast = knownAssignments(table, viewerId);
  const trial = { ...shown, cast: casts ? { casts, atLeast } : redrawn ? { plan, players, atLeast } : shown.cast };
  const castText = casts
    ? `Each game drew one of the ${casts.length} casts, as the start will.`
    : redrawn && "The cast is closed, so each game drew its own, as the start will.";
  const results = await queue.measure(game.guildId, trial).catch(explain);
  const figures = figuresOf(trial, results, { day: schedule.dayMinutes / 60, night: schedule.nightMinutes / 60 });
  return {
    title: `Balance of game ${game.id}, for ${players} players`,
    text: paragraphs(
      castText || describeCast(theme, shown.cast),
      [
        `**${balanceVerdict(figures)}** Wins in ${gameCount(figures.games)}, with 95% intervals:`,
        ...outcomeRows(figures).map((row) => `- ${escapeText(row.name)}: ${rateText(row)}`),
      ],
      lengthSentence(figures),
      mayNeedHost(
        theme,
        (casts ?? [shown]).flatMap(({ cast }) => cast.flat()),
      ) && MANUAL_CAVEAT,
      BOTS_CAVEAT,
    ),
    files: [{ name: "balance.png", base64: (await balancePicture(figures)).toString("base64") }],
    controls: [
      ...(casts || namedCast(table) ? [] : [button("Suggest a cast", ["setup", game.id, "suggest"])]),
      backButton(table),
    ],
  };
}

export async function castSuggestions(queue: SimulationQueue, table: Table, viewerId: string): Promise<Post> {
  const { game, theme } = table;
  requireOwnCast(table);
  requireNoAssignments(table);
  const trial = trialOf(table, viewerId);
  const { now, casts, games, allDrawn } = await queue.suggest(game.guildId, trial).catch(explain);
  if (allDrawn) {
    throw new Refused(
      `The bots played ${gameCount(games)} with this setup and nobody won, so I have nothing to even out. Check that votes and attacks can remove a player.`,
    );
  }
  const refs = roleChoices(theme).map(({ ref }) => ref);
  const offers = casts.map(({ swaps, town }, at) => {
    const code = swaps.flatMap((swap) => [refs.indexOf(swap.out), refs.indexOf(swap.in)]).join(".");
    const brief = swapsText(swaps, (ref) => roleRefName(theme, ref));
    return {
      line: `**${at + 1}.** ${swapsText(swaps, (ref) => roleName(table, ref))}: ${rateText(town)}`,
      button: button(`${at + 1}. ${brief}`, ["setup", game.id, "adopt", fingerprint(trial), code]),
    };
  });
  const without =
    Math.abs(now.rate - 0.5) <= EVEN_WITHIN
      ? "That is about even, so I suggest no change."
      : "I found no cast within three swaps that is more even. Try other rules, or another number of players.";
  return {
    title: `More even casts for game ${game.id}, for ${trial.cast.length} players`,
    text: paragraphs(
      describeCast(theme, trial.cast),
      `With this cast the town wins ${rateText(now)} of the games that somebody wins.`,
      offers.length > 0 ? offers.map(({ line }) => line) : without,
      offers.length > 0 && "A button fixes every seat of the cast. `/setup draw` frees them again.",
      BOTS_CAVEAT,
    ),
    controls: [...offers.map((offer) => offer.button), backButton(table)],
  };
}

/** Every role's count is set, or the draw would fill the other seats differently than in the cast that was measured. */
export function adoptSuggestion(table: Table, viewerId: string, shownFor: string, code: string): string {
  const { game, theme } = table;
  requireOwnCast(table);
  requireNoAssignments(table);
  const trial = trialOf(table, viewerId);
  if (fingerprint(trial) !== shownFor)
    throw new Refused("The setup has changed since that was suggested. Use `/setup suggest` again.");
  const choices = roleChoices(theme);
  const refs = code.split(".").map((index) => choices[Number(index)]?.ref ?? "");
  const swaps = refs.flatMap((out, at) => (at % 2 === 0 ? [{ out, in: refs[at + 1] ?? "" }] : []));
  const cast = swapped(theme, trial.cast, swaps);
  const sure = cast.filter((slot) => slot.length === 1).flat();
  const { plan } = game.setup;
  const settled = new Set([...sure, ...swaps.map(({ out }) => out), ...plan.counts.map(({ role }) => role)]);
  game.setup.plan = {
    counts: [...settled].map((role) => ({ role, count: sure.filter((ref) => ref === role).length })),
    oneOf: cast.filter((slot) => slot.length > 1),
    exact: plan.exact,
  };
  return `Swapped ${swapsText(swaps, (ref) => roleName(table, ref))}. The cast is fixed for ${cast.length} players.`;
}

function trialOf(table: Table, viewerId: string): Trial & { cast: Slot[] } {
  const { cast, problems } = previewCast(table, viewerId);
  const blocking = problems.find((problem) => problem.blocking);
  if (blocking) throw new Refused(`This setup cannot be played yet. ${escapeText(blocking.text)}`);
  // The seed has nothing to do with the game's secret.
  return { theme: table.theme, settings: table.game.setup.settings, cast, policy: "informed", seed: "1" };
}

function requireOwnCast(table: Table): void {
  if (!namedCast(table) && !table.game.setup.casts) return;
  throw new Refused(
    "I suggest changes only to a single cast of your own, not to a named or drawn setup. `/setup balance` measures this one as it is.",
  );
}

/** Fixing a cast that holds a handed-out role would show that role to the other hosts, who may play. */
function requireNoAssignments({ game }: Table): void {
  if (game.setup.assigned.length === 0) return;
  throw new Refused(
    "Settle the cast before handing out roles. `/setup assign role:by-lot` takes one back; `/setup balance` works as it is.",
  );
}

function fingerprint({ settings, cast }: Trial): string {
  const text = JSON.stringify([Object.entries(settings).sort(), cast]);
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

function swapsText(swaps: Swap[], name: (ref: string) => string): string {
  return swaps.map((swap) => `${name(swap.out)} → ${name(swap.in)}`).join(", ");
}

function rateText(rate: Rate): string {
  return `**${percent(rate.rate)}** (${intervalText(rate)})`;
}

function backButton({ game }: Table): Button {
  return button("Back to the setup", ["setup", game.id, "show"]);
}
