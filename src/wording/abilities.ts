import type { Effect, Schedule, TargetRule } from "../engine/index.js";
import { listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { boldAbility, capitalized, percent, readingName, roleNames, times } from "./voice.js";

/** The rules of an ability, made from its definition so that the two cannot disagree. */
export function describeAbility(theme: Theme, ability: ThemeAbility): string {
  const { id, when, target, effects, uses, final, optional, secret } = ability;
  const notes = [scheduleText(when), uses && `${times(uses)} a game`, optional && "optional", secret && "secret"];
  const sentences = [
    `Name ${targetText(theme, target)}.`,
    ...effects.map((effect) => effectSentence(theme, ability, effect)),
    target.kind === "role" && "You are told if that role is out of reach, but never who plays it.",
    {
      allowed: "",
      "not-twice": "You cannot make the same choice twice in a row.",
      never: "You can choose each target only once a game.",
    }[target.repeat],
    final && "Once sent, the order cannot be changed.",
  ];
  return `${boldAbility(theme, id)} (${notes.filter(Boolean).join(", ")}): ${sentences.filter(Boolean).join(" ")}`;
}

/** "every night", "even days", "odd nights from night 3". */
export function scheduleText({ phase, parity, from, until }: Schedule): string {
  const unit = phase === "any" ? "day and night" : phase;
  if (until !== undefined && until === (from ?? 1)) return `${unit} ${until} only`;
  const often = parity ? `${parity} ${phase === "any" ? "days and nights" : `${phase}s`}` : `every ${unit}`;
  return [often, from && `from ${unit} ${from}`, until && `up to ${unit} ${until}`].filter(Boolean).join(" ");
}

function targetText(theme: Theme, { kind, self, status, among }: TargetRule): string {
  if (kind === "role") return among ? roleNames(theme, among, "or") : "a role";
  if (status === "dead") return "a dead player";
  const player = status === "any" ? "player, living or dead" : "living player";
  return self ? `any ${player}, yourself included` : `another ${player}`;
}

function effectSentence(theme: Theme, ability: ThemeAbility, effect: Effect): string {
  const clause = effectClause(theme, ability, effect);
  return `${capitalized(effect.chance === undefined ? clause : `with a ${percent(effect.chance)} chance, ${clause}`)}.`;
}

function effectClause(theme: Theme, { when }: ThemeAbility, effect: Effect): string {
  const [they, them, their] = effect.on === "self" ? ["you", "yourself", "your"] : ["they", "them", "their"];
  const now = { night: "that night", day: "that day", any: "in that phase" }[when.phase];
  const count = { night: "the next day", day: "that day", any: "at the next count" }[when.phase];
  switch (effect.type) {
    case "attack":
      return listOf([
        `you attack ${them}${effect.ignoresProtection ? ", past any protection or bodyguard" : ""}`,
        ...(effect.announced ? [`if ${they} die of it, everyone hears whether ${they} were Mafia`] : []),
      ]);
    case "protect":
      return `${they} are protected from attacks ${now}`;
    case "guard":
      return `any attack on them ${now} hits you instead`;
    case "block":
      return `their orders ${now} are cancelled`;
    case "frame":
      return `${they} read as ${readingName(theme, effect.reads)} to investigators ${now}`;
    case "silence":
      return `${their} vote counts for nothing ${count}`;
    case "double-vote":
      return `${their} vote counts double ${count}`;
    case "add-weight":
      return `${their} vote is worth ${effect.weight} more ${count}`;
    case "defend":
      return `${they} cannot be lynched ${count}`;
    case "investigate":
      return effect.trueTeam ? "you learn their true team" : "you learn which side they appear to be on";
    case "identify":
      return effect.only ? `you learn if they are ${roleNames(theme, effect.only, "or")}` : "you learn their role";
    case "track":
      return `you learn whom they visited ${now}`;
    case "watch":
      return {
        whether: `you learn whether anyone else visited them ${now}`,
        abilities: `you learn which kinds of order others aimed at them ${now}, but not who sent them`,
        visitors: `you learn who else visited them ${now}`,
      }[effect.learns];
    case "sense":
      return "you learn whether they have any night order to give";
  }
}
