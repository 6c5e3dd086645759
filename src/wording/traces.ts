import { byId, parseRoleRef, roleOf, type Trace } from "../engine/index.js";
import { counted } from "../themes/index.js";
import { dialectOf } from "./dialect.js";
import { isAbility } from "./theme-facts.js";
import {
  boldAbility,
  capitalized,
  chatName,
  credits,
  escapeText,
  identityName,
  percent,
  roleName,
  targetName,
  type Voice,
  weaponName,
  withThe,
} from "./voice.js";

/** One step of a resolution, for the hosts. */
export function traceText(voice: Voice, trace: Trace): string {
  const { theme } = voice;
  const { attack, lynch, lynched } = dialectOf(theme);
  const [by, target, other, second] = [trace.by, trace.target, trace.other, trace.second].map((who) =>
    who === undefined ? "" : targetName(voice, who),
  );
  const ability = trace.ability ? boldAbility(voice.theme, trace.ability) : "";
  const aimed = target ? ` on ${target}${second && ` and ${second}`}` : "";
  const order = `${by}'s ${ability}${aimed}`;
  const status = trace.status ? `**${escapeText(byId(theme.statuses ?? [], trace.status).name)}**` : "";
  const { gained = "" } = trace;
  const { amount = 0, roll } = trace;
  const rolled =
    roll &&
    `rolled ${percent(roll.rolled)} against a ${percent(roll.chance)} chance: ${roll.rolled < roll.chance ? "success" : "failure"}`;
  const weapon = weaponName(voice.theme);
  switch (trace.what) {
    case "ordered":
      return `${by} uses ${ability}${aimed}.`;
    case "no-agreement":
      return `${target} did not agree on ${ability}, so nothing is done.`;
    case "absent":
      return `${order} fails: the role named is dead or was not dealt.`;
    case "rolled":
      return `${order} ${rolled}.`;
    case "immune":
      return `${order} fails: the target is immune.`;
    case "blocked":
      return `${order} is blocked by ${other}.`;
    case "protected":
      return `${other}'s protection saves ${target} from ${by}.`;
    case "intercepted":
      return `${other} takes ${by}'s ${attack} in place of ${target}.`;
    case "life-lost":
      return `${target} spends an extra life to survive ${by}'s ${attack}.`;
    case "killed":
      return `${by} kills ${target}.`;
    case "retaliated":
      return `${by} strikes back at ${target}.`;
    case "followed":
      return `${by} dies with ${target}${status && `, through the status ${status}`}.`;
    case "framed":
      return `${by} frames ${target}.`;
    case "silenced":
      return `${by} silences ${target}.`;
    case "doubled":
      return `${by} doubles ${target}'s vote.`;
    case "weighted":
      return `${by} adds ${amount} to ${target}'s vote.`;
    case "defended":
      return `${by} defends ${target} from the next ${lynch}.`;
    case "vote-rolled":
      return `${by}'s vote ${rolled}.`;
    case "vote-counted":
      return `${by}'s vote for ${target} counts as ${amount}.`;
    case "penalty-counted":
      return `${target} has ${counted(amount, "penalty vote")} against them.`;
    case "penalty-earned":
      return `${by} did not vote for a teammate, and starts tomorrow with ${counted(amount, "vote")} against them.`;
    case "spared":
      return `${target} is defended, and out of the running.`;
    case "tie-broken":
      return `A casting vote settles the tie against ${target}.`;
    case "tie-drawn":
      return `The lot settles the tie against ${target}.`;
    case "mimicked":
      return `${by} copies ${ability}, aimed at ${target}.`;
    case "deflected":
      return `${order} is deflected onto ${other}.`;
    case "unmet":
      return `${order} fails: its condition is not met.`;
    case "guarded":
      return `${target}'s guards, against ${by}, ${rolled}.`;
    case "joined":
      return `${by} joins ${target}.`;
    case "placed":
      return `${by} starts on ${target}.`;
    case "moved":
      return `${by} travels to ${target}.`;
    case "turned-back":
      return `A blockade stops ${by} from travelling to ${target}.`;
    case "blockaded":
      return `${target} is blockaded.`;
    case "patrolled":
      return `A patrol looking for ${target} ${rolled}.`;
    case "foiled":
      return `${order} fails because of where the target is.`;
    case "stationed":
      return `${capitalized(weapon)} is stationed at ${target}.`;
    case "place-shielded":
      return `${by}'s shield saves ${target} from ${weapon}.`;
    case "place-saved":
      return `${by} dies to save ${target} from ${weapon}.`;
    case "rescued":
      return `${by} escapes to ${target}.`;
    case "perished":
      return `${by} dies with ${target}.`;
    case "raided":
      return `${by} finds ${weapon} at ${target}, and the raid ${rolled}.`;
    case "paid":
      return `${target} gets ${credits(voice.theme, amount)}${by && ` from ${by}`}.`;
    case "bought":
      return `${by} buys ${ability} for ${credits(voice.theme, amount)}.`;
    case "item-spent":
      return `${target}'s ${ability} stops ${by}'s ${attack}.`;
    case "tie-stood":
      return `The count is tied, so nobody is ${lynched}.`;
    case "handicap-counted":
      return `${target}'s own role makes their total ${counted(Math.abs(amount), "vote")} ${amount > 0 ? "higher" : "lower"}.`;
    case "redirected":
      return `${culprit(voice, trace)} sends ${by}'s ${ability} to ${second} instead of ${target}.`;
    case "failed":
      if (trace.cause) return `${culprit(voice, trace)} makes ${order} fail.`;
      if (other) return `${order} fails, because ${other}, who enabled it, is dead.`;
      return target && target === second
        ? `${by}'s ${ability} fails, because both of its targets have ended up as ${target}.`
        : `${order} fails by its own rules.`;
    case "lapsed":
      return `${order} lapses, and is not carried out.`;
    case "empowered":
      return `${by} empowers ${target}, whose orders cannot be blocked or redirected.`;
    case "withstood":
      return `${target}'s ${status || "own role"} stops ${by}'s ${attack}.`;
    case "doomed":
      if (status) return `${target} dies of the status ${status}, which came from ${by}.`;
      if (!isAbility(theme, trace.ability ?? ""))
        return `${by}'s role brings certain death to ${by === target ? "them" : target}.`;
      return by === target
        ? `${by} dies of their own ${ability}.`
        : `${by}'s ${ability} brings certain death to ${target}.`;
    case "marked":
      return `${by} ${by === target ? "takes" : `gives ${target}`} the status ${status}${gained && `, as ${roleName(theme, gained)}`}.`;
    case "unmarked":
      return `${by} rids ${target} of the status ${status}.`;
    case "changed": {
      const seat = `**${identityName(theme, parseRoleRef(theme, gained))}**`;
      return by === target
        ? `${target} becomes ${seat}${other && `, taking after ${other}`}.`
        : `${by} turns ${target} into ${seat}.`;
    }
    case "gifted":
      return `${by} gives ${target} one use of ${withThe(roleName(theme, gained))}'s ability.`;
    case "invited":
      return `${by} brings ${target} into the chat **${escapeText(chatName(theme, gained))}**.`;
    case "goal-met":
      return `${by} has met their goal, and will be among the winners.`;
    case "slain":
      return `A host kills ${target}.`;
    case "recast":
      return `A host turns ${target} into **${identityName(theme, parseRoleRef(theme, gained))}**.`;
    case "admitted":
      return `A host brings ${target} into the chat **${escapeText(chatName(theme, gained, voice.written))}**.`;
    case "dismissed":
      return `A host takes ${target} out of the chat **${escapeText(chatName(theme, gained, voice.written))}**.`;
    case "rewritten":
      return `A host rewrites ${target}'s card.`;
    case "equipped":
      return `A host gives ${target} a special order.`;
    case "unequipped":
      return `A host takes ${target}'s special order away.`;
    case "cancelled":
      return `A host cancels ${order}.`;
    case "collected":
      return `${order} goes through, for a host to resolve.`;
  }
}

/** Who interfered: "The Bus Driver, Bob," where the voice knows that the ability is that role's, or "Bob's **Swap**". */
function culprit(voice: Voice, { other, cause = "" }: Trace): string {
  if (other === undefined) return boldAbility(voice.theme, cause);
  const role = voice.role?.(other);
  const part = role
    ? roleOf(voice.theme, { role }).parts.find(({ abilities }) => abilities.includes(cause))
    : undefined;
  return part
    ? `${capitalized(withThe(roleName(voice.theme, part.role.id)))}, ${voice.name(other)},`
    : `${voice.name(other)}'s ${boldAbility(voice.theme, cause)}`;
}
