import type { Lever, Seat } from "../../engine/index.js";
import { rulingText } from "../../wording/index.js";
import { type Named, pick, Refused } from "../basics/index.js";
import type { Change, Table } from "../game/index.js";
import {
  hostsWithoutSeat,
  isNightHeld,
  NEEDS_A_HOST,
  noteForTheEnd,
  playerOptions,
  publicView,
  voiceOf,
} from "../game/index.js";
import { applyInput } from "../play/index.js";

const MOST_NAMES = 100;

export interface Care {
  atDawn?: boolean;
  /** The host knows that it ends the game. */
  endsGame?: boolean;
}

export function livingOptions(table: Table): Named<Seat>[] {
  const options = playerOptions(table.game);
  if (!table.game.state) return options;
  const { seats } = publicView(table);
  return options.filter(({ value }) => seats[value]?.status === "alive");
}

/** Names between commas, or mentions side by side. A name that has a comma in it can stand alone, or be mentioned. */
export function pickEach<T>(options: Named<T>[], typed: string, what: string): T[] {
  const whole = options.filter(({ label }) => label === typed.trim());
  if (whole.length === 1) return whole.map(({ value }) => value);
  const parts = typed.split(/[,;，、\n]|(<@!?\d+>)/).flatMap((part) => part?.trim().replace(/^and\b\s*/i, "") || []);
  if (parts.length === 0) throw new Refused(`Name at least one ${what}, with commas between several.`);
  if (parts.length > MOST_NAMES) throw new Refused(`That is more than ${MOST_NAMES} names.`);
  return [...new Set(parts.map((part) => pick(options, part, what)))];
}

/**
 * Makes a host's change at once or, while a night is held, at its dawn. `deed` is for the list at the end, so it has
 * none of the host's own words. Returns what to tell the host if the change has to wait.
 */
export function pullLever(
  change: Change,
  lever: Exclude<Lever, { type: "card" }>,
  deed: string,
  { atDawn, endsGame }: Care = {},
): string | undefined {
  const { game } = change;
  if (!atDawn && !isNightHeld(game)) {
    noteForTheEnd(change, deed);
    applyWithHost(change, lever);
    if (game.status !== "running" && !endsGame) {
      throw new Refused(
        "That would end the game, which cannot be undone, so I have done nothing. If you mean it, send it again with `ends-game:True`.",
      );
    }
    return game.held && "That ends the day, so it waits with the day's result. `/host review` shows it.";
  }
  if (game.state?.phase.kind === "day") throw new Refused("It is day, so there is no dawn for that to join yet.");
  noteForTheEnd(change, `${deed}, with effect from dawn`);
  applyInput(change, { type: "rule", ruling: lever });
  const way = game.held
    ? "`/host review` shows the dawn as it now stands, and publishes it."
    : "`/host undo` takes it back.";
  return `At dawn, ${rulingText(voiceOf(change), lever)}. Nobody is told until then. ${way}`;
}

/** A member with Manage Server can pull a lever without being a host, and so without being called to a review. */
export function applyWithHost(change: Change, lever: Lever): void {
  const { game } = change;
  const wasByHand = game.state?.byHand;
  applyInput(change, lever);
  if (!wasByHand && game.state?.byHand && hostsWithoutSeat(game).length === 0) throw new Refused(NEEDS_A_HOST);
}
