import { type Ability, hasEffect, type Passive, type SeatRole, type Settings, type WinRule } from "../engine/index.js";
import { listOf, type Team, type Theme } from "../themes/index.js";
import { isPublicWinRule } from "./closed-game.js";
import { conditionText } from "./conditions.js";
import { dialectOf } from "./dialect.js";
import { survivalText } from "./powers/passives.js";
import { YOU } from "./powers/telling.js";
import { occasionText, otherDeathText } from "./powers/triggers.js";
import { capitalized, escapeText, teamName, withThe } from "./voice.js";

/** A passive without what the goal already says of it, or nothing if that is all of it. */
export function besidesGoal<P extends Passive>(passive: P): P[] {
  if (passive.type === "wins-if-alive" || passive.type === "hostile") return [];
  if (passive.type !== "trigger" || passive.if || passive.during) return [passive];
  const effects = passive.effects.filter((effect) => !isOwnWin(passive, effect));
  return effects.length > 0 ? [{ ...passive, effects }] : [];
}

type InPlay = (id: string) => boolean;
type Trigger = Extract<Passive, { type: "trigger" }>;

/** One with small print is left among the powers, where all of that is told. */
function isOwnWin(
  { on }: Trigger,
  { type, on: whom, chance, if: condition = {} }: Trigger["effects"][number],
): boolean {
  const plain = Object.keys(condition).every((key) => on === "other-death" && key === "aimedAt");
  return type === "win" && whom === "self" && chance === undefined && plain;
}

/** Each completes "You win ...". */
function ownGoals(theme: Theme, { passives }: SeatRole): string[] {
  return passives.flatMap((passive) => {
    if (passive.type === "wins-if-alive") return survivalText(theme, passive);
    if (passive.type !== "trigger" || passive.if || passive.during) return [];
    return passive.effects
      .filter((effect) => isOwnWin(passive, effect))
      .map((effect) => {
        const when =
          passive.on === "other-death"
            ? `${otherDeathText(theme, effect)} while you are alive`
            : occasionText(theme, passive.on, YOU);
        return `${when}. The game then goes on for the others`;
      });
  });
}

/** `abilities` are those of the seat that the reader may know of. `inPlay` says which roles and teams the game could have. */
export function goalText(
  theme: Theme,
  settings: Settings,
  seat: SeatRole,
  team: Team,
  abilities: Ability[],
  inPlay: InPlay = () => true,
): string {
  const own = ownGoals(theme, seat);
  const rules = theme.wins ?? [];
  const sole = rules.some((rule) => rule.team === team.id && rule.only);
  const usual = sole
    ? undefined
    : team.kind === "solo"
      ? soloGoal(theme, settings, seat, abilities)
      : teamGoal(theme, settings, seat, team, inPlay);
  const bySetup = rules
    .filter((rule) => rule.team === team.id)
    .map(
      (rule) =>
        `${usual ? "" : `with your team (${teamName(theme, team.id)}), alive or dead, `}as soon as ${conditionText(theme, rule.if)}`,
    );
  const [first, ...others] = [...(usual ? [usual] : []), ...bySetup, ...own];
  const rivals = rules
    .filter((rule) => rule.team !== team.id && isPublicWinRule(theme, settings, rule))
    .map((rule) => winRuleSentence(theme, rule));
  const hostile =
    settings.win === "last-side" && usual?.includes("hostile")
      ? [settings.openCast ? hostileSides(theme, inPlay) : HOSTILE_IF_CLOSED]
      : [];
  const goals = first
    ? [`**You win** ${first}.`, ...hostile, ...others.map((goal) => `You also win ${goal}.`)]
    : [noGoal(seat, abilities)];
  return [...goals, ...rivals].join(" ");
}

function noGoal({ passives }: SeatRole, abilities: Ability[]): string {
  const effects = [...abilities, ...passives.filter((passive) => passive.type === "trigger")].flatMap(
    (power) => power.effects,
  );
  if (effects.some(({ type }) => type === "win")) return "**You win** only as your powers say.";
  return effects.some(({ type, on }) => type === "join" || (type === "become" && on === "self"))
    ? "**You cannot win** as you are. Once you have a new role or team, its goal is yours."
    : "**You cannot win:** this role is on no side, and has no goal of its own.";
}

function soloGoal(
  theme: Theme,
  settings: Settings,
  { passivesByType }: SeatRole,
  abilities: Ability[],
): string | undefined {
  const orJoining = abilities.some((ability) => hasEffect(ability, "join")) ? ", or with any team that you join" : "";
  if (passivesByType.has("wins-if-lynched"))
    return `alone, by getting yourself ${dialectOf(theme).lynched}${orJoining}`;
  if (passivesByType.has("uncounted")) return undefined;
  if (settings.win !== "last-side") return `alone, as the last player alive${orJoining}`;
  return passivesByType.has("hostile")
    ? `alone, when you are the only hostile player left and at most one other player is alive${orJoining}`
    : undefined;
}

function teamGoal(theme: Theme, settings: Settings, { passivesByType }: SeatRole, team: Team, inPlay: InPlay): string {
  const together = `with your team (${teamName(theme, team.id)}), alive or dead`;
  if (settings.win === "last-side") {
    return team.kind === "town"
      ? `${together}, when no hostile player is left and at least one of your team is alive`
      : `${together}, when it is the only hostile side left and makes up at least half of the living`;
  }
  const sooner =
    team.kind === "mafia" && settings.win === "parity"
      ? ", or once your team equals or outnumbers the town"
      : team.winsLastPair
        ? `, or when ${passivesByType.has("uncounted") ? "one teammate who counts" : "one of you"} is left with one townsperson`
        : "";
  const proviso =
    sooner && (!settings.openCast || theme.teams.some(({ id, kind }) => kind === "solo" && inPlay(id)))
      ? " and no solo player lives"
      : "";
  return `${together}, when every other side is gone${sooner}${proviso}`;
}

const HOSTILE_IF_CLOSED = "Hostile means any Mafia, and any other side or lone killer that a game may have.";

function hostileSides(theme: Theme, inPlay: InPlay): string {
  const teams = theme.teams.filter(({ kind }) => kind === "mafia");
  const loners = theme.roles.filter(({ passives }) =>
    passives.some(({ type, secret }) => type === "hostile" && !secret),
  );
  const [sides, killers] = [teams.filter(({ id }) => inPlay(id)), loners.filter(({ id }) => inPlay(id))];
  const named = [
    ...sides.map(({ id }) => withThe(teamName(theme, id))),
    ...(killers.length > 0
      ? [
          `any ${listOf(
            killers.map(({ name }) => escapeText(name)),
            "or",
          )}`,
        ]
      : []),
  ];
  if (named.length === 0) return HOSTILE_IF_CLOSED;
  const isAll = sides.length === teams.length && killers.length === loners.length;
  return isAll ? `Hostile means ${listOf(named)}, where a game has them.` : `Here, hostile means ${listOf(named)}.`;
}

export function winRuleSentence(theme: Theme, { team, if: condition, only }: WinRule): string {
  const winner = withThe(teamName(theme, team));
  return capitalized(
    `victory goes to ${winner} ${only ? "only when" : "as soon as"} ${conditionText(theme, condition)}.`,
  );
}
