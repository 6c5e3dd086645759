import { isDeepStrictEqual } from "node:util";
import { byId, type Condition, type Effect, type EffectOf, type JoinOption } from "../../engine/index.js";
import { listOf, type Theme } from "../../themes/index.js";
import { chatNote } from "../chats.js";
import { conditionText, fitText, statusText, tagName } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import { asKnownTo, everyPassive, perTheme } from "../theme-facts.js";
import {
  boldAbility,
  capitalized,
  chatName,
  escapeText,
  inWords,
  oneLine,
  percent,
  readingName,
  roleName,
  roleNames,
  teamName,
  weaponName,
  withArticle,
  withThe,
} from "../voice.js";
import { askClause } from "./questions.js";

import { type Clause, does, nowText, owned, type Party, partyOf, type Telling, YOU } from "./telling.js";

/** Effects with the same condition and chance work or fail together, so they share a sentence. */
export function effectSentences(telling: Telling, effects: Effect[]): string[] {
  const provisos = effects.map((effect, at) =>
    effects.length === 2 && at === 1 && telling.ability?.target.count !== 2 && areOpposites(effects[0], effect)
      ? "otherwise, "
      : provisoOf(telling, effect, effects),
  );
  return [...new Set(provisos)].flatMap((shared) => {
    const told = effects
      .filter((_, at) => provisos[at] === shared)
      .map((effect) => [effectClause(telling, effect)].flat());
    const sentence = (clauses: string): string => `${capitalized(clauses)}${/[.!?]”$/.test(clauses) ? "" : "."}`;
    const clauses = told.map(([clause = ""]) => clause);
    if (clauses.some((clause) => /[,:]/.test(clause)) || told.slice(0, -1).some(({ length }) => length > 1)) {
      const again = shared && "in that case, ";
      return told.flatMap(([clause = "", ...notes], at) => [sentence((at > 0 ? again : shared) + clause), ...notes]);
    }
    return [sentence(shared + clauses.join(", and ")), ...told.flatMap(([, ...notes]) => notes)];
  });
}

/** One of the two happens exactly when the other does not. */
function areOpposites(...pair: (Effect | undefined)[]): boolean {
  const [first, second] = pair.map((effect) =>
    effect?.chance === undefined && !effect?.among ? effect?.if : undefined,
  );
  const denies = (one?: Condition, other?: Condition): boolean =>
    other?.aimedAt !== undefined &&
    isDeepStrictEqual(other, { aimedAt: other.aimedAt }) &&
    isDeepStrictEqual(one, { aimedAt: { not: other.aimedAt } });
  return denies(first, second) || denies(second, first);
}

function provisoOf({ theme, phase, ability }: Telling, effect: Effect, all: Effect[]): string {
  const { if: condition, chance, among, on = "target" } = effect;
  const placed = all.some((other) => other.type === "mark" && other.status === condition?.aimedAt?.marked);
  const unit = phase === "any" ? "phase" : phase;
  const parts = [
    condition &&
      (placed && isDeepStrictEqual(condition, { aimedAt: { marked: condition.aimedAt?.marked } })
        ? "unless they are cured straight away"
        : `if ${conditionText(theme, condition, unit, ability?.target.count === 2)}`),
    among && (on === "target" || on === "self") && `if ${on === "self" ? "you" : "they"} ${fitText(theme, among)}`,
    chance !== undefined && `with a ${percent(chance)} chance`,
  ];
  return parts.map((part) => (part ? `${part}, ` : "")).join("");
}

function effectClause(telling: Telling, effect: Effect): Clause {
  const { theme, phase, user, ability } = telling;
  const party = partyOf(telling, effect);
  const { they, them } = party;
  const { attack, lynched } = dialectOf(theme);
  const now = nowText(telling);
  const count = { night: "the next day", day: "that day", any: "at the next count" }[phase];
  const [vote, orders, learns] = [owned(party, "vote"), owned(party, "orders"), does(user, "learn")];
  switch (effect.type) {
    case "attack":
      return attackClause(telling, effect, party);
    case "die": {
      const dies = `${does(party, "die")}${ability?.timing === "death" && party !== user ? " too" : ""}, whatever protects ${party.single ? "them" : them}`;
      return effect.despiteFailure ? [dies, "That happens even if the order fails, but not if it is blocked."] : dies;
    }
    case "protect": {
      const { charges } = effect;
      const { forum } = dialectOf(theme);
      const stopped = charges
        ? `${inWords(charges)} ${attack}${charges > 1 ? "s" : ""}`
        : forum
          ? "all kills"
          : "attacks";
      return `${does(party, "are")} protected from ${stopped} ${now}`;
    }
    case "guard": {
      const { charges, strikesBack } = effect;
      const taken = charges ? `${inWords(charges)} ${attack}${charges > 1 ? "s" : ""} aimed at` : `any ${attack} on`;
      const clause = `${taken} ${them} ${now} ${(charges ?? 1) > 1 ? "hit" : "hits"} ${user.them} instead`;
      return strikesBack ? [clause, `If that happens, ${user.they} also try to kill the attacker.`] : clause;
    }
    case "block":
      return `${orders} ${now} are ${dialectOf(theme).forum ? "blocked" : "cancelled"}`;
    case "stop": {
      const clause = `every ${party === user ? "" : "other "}order aimed at ${them} ${now} fails`;
      if (!hasPiercing(theme)) return clause;
      return effect.absolute
        ? `${clause}, even an unstoppable ${attack}`
        : [clause, `Only an unstoppable ${attack} gets through.`];
    }
    case "empower":
      return `${orders} ${now} cannot be blocked or redirected`;
    case "swap":
      return ability?.target.count === 2
        ? `every other order aimed at either of them ${now} goes to the other instead`
        : `orders aimed at ${them} ${now} come to ${user.them}, and those aimed at ${user.them} go to ${them}`;
    case "redirect":
      return ability?.target.destination
        ? `whatever the first player does ${now} is aimed at the second instead`
        : `${orders} ${now} are aimed at ${user.them} instead`;
    case "divert":
      return `every order aimed at ${user.them} ${now} goes to ${them} instead`;
    case "attract":
      return `every other player's order ${now} is aimed at ${user.them} instead of its target`;
    case "deflect":
      return [
        `every order aimed at ${user.them} ${now} goes to ${them} instead, except ${undeflectable(theme)}`,
        "No block stops this, and neither does their immunity.",
      ];
    case "frame":
      return `${does(party, "read")} as ${readingName(theme, effect.reads)} to investigators ${now}`;
    case "silence":
      return `${vote} counts for nothing ${count}`;
    case "double-vote":
      return `${vote} counts double ${count}`;
    case "add-weight":
      return `${vote} is worth ${effect.weight} more ${count}`;
    case "defend":
      return `${they} cannot be ${lynched} ${count}`;
    case "ask":
      return askClause(telling, effect, party);
    case "investigate":
      return effect.trueTeam
        ? `${learns} ${owned(party, "true team")}`
        : `${learns} which side ${does(party, "appear")} to be on`;
    case "identify":
      return effect.only
        ? `${learns} if ${does(party, "are")} ${roleNames(theme, effect.only, "or")}`
        : `${learns} ${owned(party, "role")}`;
    case "track":
      return `${learns} whom ${they} visited ${now}`;
    case "watch":
      return {
        whether: `${learns} whether anyone else visited ${them} ${now}`,
        abilities: `${learns} which kinds of order others aimed at ${them} ${now}, but not who sent them`,
        visitors: `${learns} who else visited ${them} ${now}`,
      }[effect.learns];
    case "sense":
      return `${learns} whether ${does(party, "have")} any night order to give`;
    case "detect": {
      const named = effect.names ? `. If they are ${roleNames(theme, effect.names, "or")}, you learn that instead` : "";
      return `${learns} whether ${does(party, "are")} ${tagName(theme, effect.tag)}${named}${named && effect.opens ? ", and a chat opens for the two of you" : ""}`;
    }
    case "become":
      return becomeClause(telling, effect, party);
    case "give": {
      const role = effect.role === undefined ? "that role" : withThe(roleName(theme, effect.role));
      return `${does(party, "get")} one use of ${role}'s ability, to spend later`;
    }
    case "chat":
      return chatClause(telling, effect, party);
    case "mark":
      return telling.explain?.(telling, effect, party) ?? `${does(party, "are")} ${statusText(theme, effect.status)}`;
    case "unmark":
      return `if ${does(party, "are")} ${statusText(theme, effect.status)}, that is undone, even if it happened ${phase === "night" ? "the same night" : "just now"}`;
    case "notify":
      return noticeClause(user, effect, party);
    case "win":
      return `${does(party, "win")}, and the game goes on`;
    case "manual": {
      const clause = "a host resolves this by hand at dawn";
      return effect.text
        ? `${clause}: “${oneLine(/[.!?]$/.test(effect.text) ? effect.text : `${effect.text}.`)}”`
        : clause;
    }
    case "visit":
      return ability?.target.kind === "none"
        ? "it does nothing by itself, but other powers may depend on it"
        : `${does(user, "visit")} ${them}, and nothing else happens`;
    case "mimic":
      return `you use that role's ability on them: ${copyable(theme)}. You are told whether it worked, or that the role is dead or was not dealt`;
    case "join":
      return `when the phase ends, you join it for good. You may join ${listOf(
        effect.options.map((option) => joinClause(theme, option)),
        "or",
      )}`;
    case "strike":
      return `${weaponName(theme)} destroys it and everyone there, whatever protects them. It cannot fire on its own home`;
    case "station":
      return `it becomes the home of ${weaponName(theme)}. If you name none, the lot decides`;
    case "shield-place":
      return `${weaponName(theme)} cannot harm it ${now}`;
    case "search": {
      const together =
        effect.destroysTogether === undefined ? "" : ` (${percent(effect.destroysTogether)} while your partner lives)`;
      return `you learn whether ${weaponName(theme)} is there. If it is, you have a ${percent(effect.destroys)} chance to destroy it${together}`;
    }
  }
}

const hasPiercing = perTheme((theme) => everyPassive(theme).some(({ type }) => type === "strong"));

const undeflectable = perTheme((theme) => {
  if (!theme.settings.openCast) return "protection and any order that cannot be turned aside";
  const fixed = theme.roles.flatMap(({ abilities }) => abilities.filter((one) => one.undeflectable));
  return listOf(["protection", ...new Set(fixed.map(({ id }) => boldAbility(theme, id)))]);
});

const copyable = perTheme((theme) => {
  const copies = theme.roles.flatMap((role) => {
    const ability = role.abilities.find((one) => one.copyable);
    return ability ? `${roleName(theme, role.id)}'s ${boldAbility(asKnownTo(theme, role.id), ability.id)}` : [];
  });
  return listOf(copies, "or") || "none can be copied";
});

function attackClause({ theme, user, ability }: Telling, effect: EffectOf<"attack">, party: Party): Clause {
  const { forum, attack } = dialectOf(theme);
  const them = party === user ? (user === YOU ? "yourself" : "themselves") : party.them;
  const past = effect.ignoresProtection && !effect.pierces ? ", past any protection or bodyguard" : "";
  const notes = [
    effect.pierces && `This ${attack} is unstoppable: no protection, guard or armour saves them.`,
    effect.announced &&
      `If ${does(party, "die")} of it, everyone hears whether ${party === YOU ? "you" : "they"} were Mafia.`,
    ability?.timing === "instant" &&
      "Only their own defences can save them. Everyone sees a death, but not who caused it.",
  ];
  return [
    `${user.they} ${forum ? "try to kill" : "attack"} ${them}${past}`,
    ...notes.filter((note) => typeof note === "string"),
  ];
}

function becomeClause({ theme }: Telling, { role, team, copies }: EffectOf<"become">, party: Party): Clause {
  const side = team && withThe(teamName(theme, team));
  const joins = side ? ` and ${party.single ? "joins" : "join"} ${side}` : "";
  if (role) {
    const { name, abilities, passives } = byId(theme.roles, role);
    const powerless = abilities.length + passives.length === 0;
    const becomes = `${does(party, "become")} ${powerless ? escapeText(name) : withArticle(escapeText(name))}${joins}`;
    return powerless ? `${becomes}, losing any powers${side ? "" : " but staying on the same team"}` : becomes;
  }
  if (copies === "dealt-seat")
    return `${does(party, "take")} the role and team that they were dealt, with all of its uses${joins}`;
  if (copies) return `${does(party, "take")} over their role and modifiers for good, with fresh uses${joins}`;
  return side ? `${does(party, "join")} ${side}, keeping the same role` : `${does(party, "stay")} the same`;
}

function chatClause({ theme, user, ability }: Telling, { chat }: EffectOf<"chat">, party: Party): Clause {
  const rules = byId(theme.chats, chat);
  const name = `“${escapeText(rules.name)}”`;
  if (rules.interrogation)
    return `${user.they} can talk with ${party.them} in private that night, without showing ${user.their} name`;
  if (party === user && rules.per === "user")
    return `${does(user, "have")} a private chat of ${user.their} own, ${name}`;
  const joins =
    rules.per === "order" && ability?.target.count === 2
      ? "they get a private chat together"
      : `${does(party, "join")} ${rules.per === "user" ? `${user.their} private chat` : `the private chat ${name}`}`;
  return [joins, chatNote(rules)];
}

function noticeClause(user: Party, { says, words }: EffectOf<"notify">, party: Party): Clause {
  const told = `${does(party, "are")} told`;
  if (words !== undefined && (says === "that" || says === "who")) {
    const quoted = escapeText(words.replace(/\s+/g, " ")).replaceAll("{names}", `(${user.their} name)`);
    return `${told}: “${quoted}”`;
  }
  return {
    that: `${told} that this ability was used on them, but not by whom`,
    who: `${told} that ${user.they} used this ability on them`,
    as: `${told} which role it is, but not who chose it`,
    text: `${does(party, "get")} ${user.their} message, unsigned`,
  }[says];
}

function joinClause(theme: Theme, { team, requires, chat }: JoinOption): string {
  const notes = [
    requires && `once ${conditionText(theme, requires)}`,
    chat && `your chat there is "${escapeText(chatName(theme, chat))}"`,
  ].filter(Boolean);
  return `${withThe(teamName(theme, team))}${notes.length > 0 ? ` (${notes.join("; ")})` : ""}`;
}
