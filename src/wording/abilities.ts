import { type Availability, type Effect, hasEffect, type JoinOption } from "../engine/index.js";
import { listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { conditionText, tagName } from "./conditions.js";
import {
  boldAbility,
  capitalized,
  chatName,
  escapeText,
  percent,
  placeName,
  placeNoun,
  readingName,
  roleName,
  roleNames,
  teamName,
  times,
  weaponName,
  withArticle,
  withThe,
} from "./voice.js";

/** An ability's name, schedule and rules, made from its definition so that the two cannot disagree. */
export function describeAbility(theme: Theme, ability: ThemeAbility, ofTeam = false): string {
  const { id, when, uses, optional, secret } = ability;
  const schedule = hasEffect(ability, "station") ? "day 1, and the day after it is found" : scheduleText(when);
  const notes = [schedule, uses && `${times(uses)} a game`, optional && "optional", secret && "secret"];
  return `${boldAbility(theme, id)} (${notes.filter(Boolean).join(", ")}): ${abilityRules(theme, ability, ofTeam)}`;
}

const REPEATS = {
  allowed: "",
  "not-twice": "You cannot make the same choice twice in a row.",
  never: "You can choose each target only once a game.",
};

const MIMIC_REPEATS = {
  allowed: "",
  "not-twice": "You can name neither the same role nor the same player twice in a row.",
  never: "You can name each role and each player only once a game.",
};

const ABSENCES = { living: "dead or ", dead: "alive or ", any: "" };

export function abilityRules(theme: Theme, ability: ThemeAbility, ofTeam = false): string {
  const { target, final, requires, sharedWith } = ability;
  const sentences = [
    requires && `Only while ${conditionText(theme, requires)}.`,
    `Name ${targetText(theme, ability, ofTeam)}.`,
    ...effectSentences(theme, ability),
    target.kind === "role" &&
      `You are told if that role is ${ABSENCES[target.status]}not in the game, but never who plays it.`,
    (hasEffect(ability, "mimic") ? MIMIC_REPEATS : REPEATS)[target.repeat],
    sharedWith &&
      `Your chat, ${escapeText(chatName(theme, sharedWith))}, has one such order between you: the later stands.`,
    final && "Once sent, the order cannot be changed.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** "every night", "even days", "odd nights from night 3". */
export function scheduleText({ phase, parity, from, until }: Availability): string {
  const unit = phase === "any" ? "day and night" : phase;
  if (until !== undefined && until === (from ?? 1)) return `${unit} ${until} only`;
  const often = parity ? `${parity} ${phase === "any" ? "days and nights" : `${phase}s`}` : `every ${unit}`;
  return [often, from && `from ${unit} ${from}`, until && `up to ${unit} ${until}`].filter(Boolean).join(" ");
}

function targetText(theme: Theme, ability: ThemeAbility, ofTeam: boolean): string {
  const { kind, self, status, among } = ability.target;
  if (hasEffect(ability, "mimic")) return "a role and another player";
  if (kind === "team") return "a team";
  if (kind === "role") return among ? roleNames(theme, among, "or") : "a role";
  if (kind === "place")
    return among
      ? listOf(
          among.map((id) => placeName(theme, id)),
          "or",
        )
      : withArticle(placeNoun(theme));
  if (status === "dead") return "a dead player";
  if (ofTeam && hasEffect(ability, "attack")) return "a living player outside your team's chat";
  const player = status === "any" ? "player, living or dead" : "living player";
  return self ? `any ${player}, yourself included` : `another ${player}`;
}

/** Effects with the same condition and chance work or fail together, so they share a sentence. */
function effectSentences(theme: Theme, ability: ThemeAbility): string[] {
  const { phase } = ability.when;
  const effects: Effect[] = ability.effects;
  const proviso = ({ if: condition, chance }: Effect): string =>
    (condition ? `if ${conditionText(theme, condition, phase === "any" ? "phase" : phase)}, ` : "") +
    (chance === undefined ? "" : `with a ${percent(chance)} chance, `);
  return [...new Set(effects.map(proviso))].map((shared) => {
    const clauses = effects
      .filter((effect) => proviso(effect) === shared)
      .map((effect) => effectClause(theme, ability, effect));
    return `${capitalized(shared + clauses.join(", and "))}.`;
  });
}

function joinClause(theme: Theme, { team, requires, chat }: JoinOption): string {
  const notes = [
    requires && `once ${conditionText(theme, requires)}`,
    chat && `your chat there is "${escapeText(chatName(theme, chat))}"`,
  ].filter(Boolean);
  return `${withThe(teamName(theme, team))}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}

function effectClause(theme: Theme, { when }: ThemeAbility, effect: Effect): string {
  const [they, them, their] = effect.on === "self" ? ["you", "yourself", "your"] : ["they", "them", "their"];
  const now = { night: "that night", day: "that day", any: "in that phase" }[when.phase];
  const count = { night: "the next day", day: "that day", any: "at the next count" }[when.phase];
  switch (effect.type) {
    case "attack":
      return [
        `you attack ${them}${effect.ignoresProtection ? ", past any protection or bodyguard" : ""}`,
        ...(effect.announced ? [`If ${they} die of it, everyone hears whether ${they} were Mafia`] : []),
      ].join(". ");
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
    case "detect": {
      const named = effect.names ? `. If they are ${roleNames(theme, effect.names, "or")}, you learn that instead` : "";
      return `you learn whether they are ${tagName(theme, effect.tag)}${named}${named && effect.opens ? ", and a chat opens for the two of you" : ""}`;
    }
    case "deflect": {
      const fixed = new Set(
        theme.roles.flatMap(({ abilities }) =>
          abilities.filter((one) => one.undeflectable).map(({ id }) => boldAbility(theme, id)),
        ),
      );
      return `every order aimed at you ${now} goes to them instead, except ${listOf(["protection", ...fixed])}`;
    }
    case "mimic": {
      const copies = theme.roles.flatMap((role) =>
        role.abilities
          .filter(({ copyable }) => copyable)
          .slice(0, 1)
          .map(({ id }) => `${roleName(theme, role.id)}'s ${boldAbility(theme, id)}`),
      );
      return `you use that role's ability on them: ${listOf(copies, "or") || "none can be copied"}. You are told whether it worked, or that the role is dead or was not dealt`;
    }
    case "join":
      return `when the phase ends, you join it for good. You may join ${listOf(
        effect.options.map((option) => joinClause(theme, option)),
        "or",
      )}`;
    case "strike":
      return `${weaponName(theme)} destroys it and everyone there, whatever protects them. It cannot fire on its own home`;
    case "station":
      return `it becomes the home of ${weaponName(theme)}. Otherwise the lot decides`;
    case "shield-place":
      return `${weaponName(theme)} cannot harm it ${now}`;
    case "search": {
      const together =
        effect.destroysTogether === undefined ? "" : ` (${percent(effect.destroysTogether)} while your partner lives)`;
      return `you learn whether ${weaponName(theme)} is there. If it is, you have a ${percent(effect.destroys)} chance to destroy it${together}`;
    }
  }
}
