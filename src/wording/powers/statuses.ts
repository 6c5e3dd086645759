import { byId, type EffectOf, type Passive, type Trigger } from "../../engine/index.js";
import type { Theme, ThemeStatus } from "../../themes/index.js";
import { kindOfPlayer, statusText } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import { curable } from "../theme-facts.js";
import { capitalized, escapeText, inWords, roleName, times, withArticle } from "../voice.js";
import { effectSentences } from "./effects.js";
import { passiveText } from "./passives.js";
import { type Clause, described, does, lowered, owned, type Party, type Telling, THEY, YOU } from "./telling.js";
import { triggerSentences } from "./triggers.js";

type Mark = EffectOf<"mark">;

/** How long a status lasts, in the forms that sentences need. Each is empty for one that lasts for good. */
interface Span {
  /** "that night and the next day" */
  during: string;
  /** "that night or the next day" */
  within: string;
  /** "the next day" */
  last: string;
}

function spanOf({ phase, ability }: Telling, { lasts }: Mark): Span {
  if (lasts === undefined) return { during: "", within: "", last: "" };
  const phases = {
    night: ["that night", "the next day", "the next night"],
    day: ["that day", "that night", "the next day"],
    any: ["that phase", "the next phase"],
  }[phase];
  const last = phases[lasts - 1] ?? `the phase ${inWords(lasts - 1)} after that one`;
  const covered = phases.slice(ability?.timing === "nightfall" ? 1 : 0, lasts);
  if (lasts > phases.length || covered.length > 2)
    return { during: `until the end of ${last}`, within: `by the end of ${last}`, last };
  return { during: covered.join(" and "), within: covered.join(" or "), last };
}

/** A passive of the reader's own, with whatever statuses it places. */
export function describePassive(theme: Theme, passive: Passive): string {
  return passiveText(theme, passive, YOU, { explain: markClause });
}

/** A status is explained where it is placed, by what it does, so that nobody has to look it up. */
export function markClause(telling: Telling, mark: Mark, bearer: Party): Clause {
  const { theme } = telling;
  const status = byId(theme.statuses ?? [], mark.status);
  const span = spanOf(telling, mark);
  const { about, passives = [], effects } = status;
  const labelled = about !== undefined || (passives.length === 0 && !effects);
  const verb = mark.sole || mark.on === "anyone" ? "become" : "are";
  const ends = passives.some((passive) => passive.type === "trigger" && passive.on === "expiry");
  const label = [does(bearer, verb), statusText(theme, status.id), !ends && span.during].filter(Boolean).join(" ");
  const named = labelled ? [`${label}${mark.sole ? ", in place of anyone before them" : ""}`] : [];

  const party = labelled && bearer.single ? THEY : bearer;
  const nightly = effects
    ? effectSentences({ ...telling, phase: "night", target: party, ability: undefined, explain: undefined }, effects)
    : [];
  const [first = "", ...rest] = [
    ...named,
    ...passives.map((passive) => lentClause(telling, mark, status, passive, party)),
    ...nightly.map(
      (sentence) => `${mark.lasts !== undefined && mark.lasts < 3 ? "" : "each night, "}${asClause(sentence)}`,
    ),
  ];
  const notes = [
    mark.sole && !labelled && "It leaves whoever had it from you before.",
    mark.charges &&
      !passives.every(({ type }) => type === "stops-kills") &&
      `It wears off once it has worked ${times(mark.charges)}.`,
  ];
  return [
    first,
    ...rest.map((clause) => `${capitalized(clause)}.`),
    ...notes.filter((note) => typeof note === "string"),
  ];
}

function asClause(sentence: string): string {
  return lowered(sentence).replace(/\.$/, "");
}

function lentClause(telling: Telling, mark: Mark, status: ThemeStatus, passive: Passive, bearer: Party): string {
  const { theme } = telling;
  const { during, within, last } = spanOf(telling, mark);
  const { attack, lynched } = dialectOf(theme);
  const ifDead = `if ${does(bearer, "die")}${within && ` ${within}`}`;
  const limited = passive.if ?? passive.during ?? passive.uses;
  const lasting = (clause: string): string => `${during || "from then on"}, ${clause}`;
  if (passive.type === "trigger" && !limited) return lentTriggerClause(telling, mark, passive, bearer);
  switch (limited ? undefined : passive.type) {
    case "stops-kills": {
      const stopped = mark.charges
        ? `${inWords(mark.charges)} ${attack}${mark.charges > 1 ? "s" : ""}`
        : `every ${attack}`;
      const gift = withArticle(escapeText(status.name.toLowerCase()));
      if (status.about || !mark.charges) return lasting(`${does(bearer, "survive")} ${stopped}`);
      return `${does(bearer, "get")} ${gift}${mark.afterDeaths && telling.phase === "night" ? " at dawn" : ""}, which stops ${stopped}${within && ` ${within}`}`;
    }
    case "hides-role":
      return `${ifDead}, ${owned(bearer, "death")} reveals nothing`;
    case "shows-as": {
      const role = "role" in passive && passive.role ? roleName(theme, passive.role) : "that role";
      return `${ifDead}, ${owned(bearer, "death")} shows ${role}, on its usual team, in place of the truth`;
    }
    case "gagged":
      return `${mark.lasts === 2 && telling.phase === "night" ? last : `${during || "from then on"},`} ${bearer.they} cannot post, and can vote only by button. Everyone can see that they are silenced`;
    case "survives-lynch":
      return `if ${bearer.they} would be ${lynched}${within && ` ${within}`}, nobody is. Everyone sees that they were spared`;
    default:
      return lasting(
        asClause(passiveText(theme, passive, bearer.single ? THEY : bearer, { target: described("that player") })),
      );
  }
}

/** A status's trigger acts for its bearer. On a death or an expiry, its target is the order's other party. */
function lentTriggerClause(telling: Telling, mark: Mark, trigger: Trigger, bearer: Party): string {
  const { theme, user, target, ability } = telling;
  const { during, within, last } = spanOf(telling, mark);
  const pair = ability?.target.count === 2 && bearer === target;
  const other = pair ? described("the other") : bearer === user ? target : user;
  const [only, another] = trigger.effects;
  const justDies = only?.type === "die" && !another && !only.if && only.chance === undefined;
  if (justDies && trigger.on === "death" && (only.on ?? "target") === "target") {
    const group = mark.on === "everyone" && described(`another ${kindOfPlayer(theme, mark.among ?? {})}`);
    const first = pair ? described("either of them") : group || bearer;
    const link = `if ${does(first, "die")}${within && ` ${within}`}, so ${other.single ? "does" : "do"} ${other.they}`;
    return pair ? `they are bound together: ${link}` : link;
  }
  if (justDies && trigger.on === "expiry" && only.on === "self" && last) {
    const cure = curable(theme).has(mark.status) ? "unless they are cured, " : "";
    return `${cure}${does(bearer, "die")} at the end of ${last}, whatever protects ${bearer.single ? "them" : bearer.them}`;
  }
  const ownParty = trigger.on === "death" || trigger.on === "expiry";
  const sentences = triggerSentences(theme, trigger, bearer.single ? THEY : bearer, {
    target: ownParty ? other : described("that player"),
  });
  const text = asClause(sentences.join(" "));
  return trigger.on === "expiry"
    ? text.replace("when it wears off", `at the end of ${last || "it"}`)
    : `${during || "from then on"}, ${text}`;
}
