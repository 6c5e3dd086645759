import type { Passive, PassiveOf } from "../../engine/index.js";
import { counted, listOf, type Theme } from "../../themes/index.js";
import { glossary, onlyWhile, whoText } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import { effectTypes } from "../theme-facts.js";
import {
  capitalized,
  inWords,
  percent,
  placeName,
  placeNoun,
  readingName,
  roleName,
  teamName,
  times,
  weaponName,
  withThe,
} from "../voice.js";
import { scheduleText } from "./schedule.js";
import type { Party, Telling } from "./telling.js";
import { triggerSentences } from "./triggers.js";

/** These say in their own words how often they work. */
const TELLS_ITS_USES: Passive["type"][] = ["stops-kills", "strong", "unseen"];

/** The `holder` is "you" on a card, and may be "they" where a status lends the passive. */
export function passiveText(theme: Theme, passive: Passive, holder: Party, given: Partial<Telling>): string {
  const { during, if: condition, uses, type } = passive;
  const schedule = during && scheduleText(during);
  const limits = [
    schedule &&
      `only on ${schedule.replace(/ only$/, "").replace(/^every (day|night)/, "$1s")}`.replace(
        /on \w+s (from .*)/,
        "$1",
      ),
    condition && onlyWhile(theme, condition),
    uses && !TELLS_ITS_USES.includes(type) && `only ${times(uses)} a game`,
  ].flatMap((limit) => limit || []);
  return [
    passiveRule(theme, passive, holder, given),
    ...(limits.length > 0 ? [`This works ${listOf(limits)}.`] : []),
    ...glossary(theme, passive),
  ].join(" ");
}

/** Completes "You win ...". */
export function survivalText(theme: Theme, { unlessTeams }: PassiveOf<"wins-if-alive">): string {
  const teams = unlessTeams?.map((team) => withThe(teamName(theme, team)));
  return `by being alive when the game ends, ${teams ? `unless the winner is ${listOf(teams, "or")}` : "whichever side wins"}`;
}

function firstNights(count: number): string {
  return `only on the first ${count === 1 ? "night" : `${inWords(count)} nights`}`;
}

function passiveRule(theme: Theme, passive: Passive, holder: Party, given: Partial<Telling>): string {
  const place = placeNoun(theme);
  const { they: you, them, their: your } = holder;
  const [You, Your] = [you, your].map(capitalized);
  const { attack, anAttack, aLynch, lynched } = dialectOf(theme);
  switch (passive.type) {
    case "reads-as":
      return `Investigators read ${them} as ${readingName(theme, passive.reads)}.`;
    case "knows-team":
      return `${You} are told who is in ${passive.team ? withThe(teamName(theme, passive.team)) : `${your} team's`} chat. They are not told of ${them}.`;
    case "estranged":
      return `${You} are not in ${your} team's chat and have no say in its kill, which can be aimed at ${them}.`;
    case "uncounted":
      return `${You} are not counted when a win is decided: ${you} keep no side in the game, and nobody needs ${them} dead.`;
    case "named-when-lynched":
      return `If ${aLynch} would reveal ${your} team, it reveals ${your} role.`;
    case "extra-life": {
      const attacks = passive.lives === 1 ? "attack that would" : `${passive.lives} attacks that would`;
      return `${You} survive the first ${attacks} kill ${them}${passive.silences ? `, but ${your} vote counts for nothing the next day` : ""}.`;
    }
    case "survives-lynch":
      return `${You} survive being ${lynched} ${times(passive.times)}. Everyone sees it, and nobody is ${lynched} in ${your} place.`;
    case "bodyguard":
      return `While ${you} live, attacks on ${roleName(theme, passive.role)} hit ${them} instead.`;
    case "immune":
      return `Every order that another player aims at ${them}${passive.wholeOrder ? " at night" : ""} fails, unless it is ${anAttack}${effectTypes(theme).has("deflect") ? " or a deflection" : ""}.`;
    case "retaliates": {
      const whom = passive.against === "all" ? "every attacker" : "one attacker";
      return passive.when === "killed"
        ? `If an attack kills ${them}, ${you} strike back at ${whom} who got through.`
        : `Whenever ${you} are attacked, ${you} strike back at ${whom}, even if ${you} are saved. It does not save ${you}.`;
    }
    case "vote-weight":
      return `${Your} vote secretly counts as ${passive.weight}.`;
    case "vote-chance": {
      const counts = passive.chance === 0 ? "never counts" : `has a ${percent(passive.chance)} chance of counting`;
      const exceptions = passive.unless?.map((who) => whoText(theme, who));
      return `${Your} vote shows in the tally, but ${counts}.${exceptions ? ` It always counts while ${you} are ${listOf(exceptions, "or")}.` : ""}`;
    }
    case "breaks-ties":
      return `If the day ends in a tie and ${your} vote is on one of the tied players, that player is ${lynched}, unless ${you} are silenced or another casting vote disagrees.`;
    case "must-vote-teammate":
      return `Unless ${your} vote is on a teammate when the day ends, ${you} start the next day with ${counted(passive.penalty, "hidden vote")} against ${them}. The last of a team is excused.`;
    case "wins-if-lynched":
      return `${You} win if ${you} are ${lynched}, and the game ${passive.endsGame ? "ends there" : "goes on for the others"}.`;
    case "dies-with":
      return `If a player who is ${roleName(theme, passive.role)} dies, ${you} die too.`;
    case "guards": {
      const against = passive.against ? `, if the attacker is ${whoText(theme, passive.against)}` : "";
      const back =
        passive.retaliates > 0 ? ` In ${percent(passive.retaliates)} of attacks they also strike back${against}.` : "";
      return `${Your} guards have a ${percent(passive.survives)} chance to stop each attack on ${them}.${back}`;
    }
    case "ghost":
      return `If ${you} die, ${you} stay as a ghost. ${You} count as dead and cannot be targeted, but still post and vote. ${Your} vote and the abilities ${you} had in life each work with a ${percent(passive.chance)} chance.`;
    case "trigger":
      return triggerSentences(theme, passive, holder, given).join(" ");
    case "hostile":
      return `${You} are a hostile side of ${your} own: nobody else can win while ${you} live.`;
    case "wins-if-alive":
      return `${You} win ${survivalText(theme, passive)}.`;
    case "hides-role":
      return `${Your} death reveals nothing about ${them}.`;
    case "shows-as":
      return `${Your} death shows ${them} as ${passive.role ? roleName(theme, passive.role) : "another role"}, on its usual team.`;
    case "stops-kills": {
      const { uses } = passive;
      const stopped = uses ? `the first ${uses > 1 ? `${inWords(uses)} ${attack}s` : attack}` : `every ${attack}`;
      return `${You} survive ${stopped} aimed at ${them}. That does not hold for one that is unstoppable, or for a power that kills whatever protects ${them}.`;
    }
    case "unprotectable":
      return `Other players cannot protect or guard ${them} from ${anAttack}.`;
    case "strong":
      return `Any ${attack} that ${you} carry out is unstoppable: it cannot be blocked, and no protection, guard or armour saves its victim. It can still be redirected, and it fails on a player whose own order puts them out of reach.${passive.uses ? ` This works ${firstNights(passive.uses)} on which ${you} carry one out, needed or not.` : ""}`;
    case "unseen":
      return `No investigation sees ${your} visits.${passive.uses ? ` This works ${firstNights(passive.uses)} on which ${you} make one, needed or not.` : ""}`;
    case "enables":
      return `Once ${you} are dead, the orders of ${passive.role ? `every ${roleName(theme, passive.role)}` : "the role that is named in brackets"} fail, starting with the next phase.`;
    case "votes-against": {
      const votes = `${inWords(Math.abs(passive.amount))} vote${Math.abs(passive.amount) === 1 ? "" : "s"}`;
      return `Whenever anyone is voting for ${them}, ${your} total is secretly ${votes} ${passive.amount > 0 ? "higher" : "lower"} than the tally shows.`;
    }
    case "posts-when-dead":
      return `After ${you} die, ${you} can still post in the game's channel, but not vote.`;
    case "gagged":
      return `By day ${you} cannot post, and can vote only by button. Everyone can see that ${you} are silenced.`;
    case "opens-chats":
      return `While ${you} live, ${your} private chats are open by day, even in a game that otherwise closes them.`;
    case "blockades":
      return `Nothing hinders ${your} travel, and ${your} fleet blockades the ${place} where ${you} end the day.`;
    case "lifts-blockade":
      return `Nothing hinders ${your} travel, and the ${place} where ${you} end the day cannot be blockaded.`;
    case "runs-blockades":
      return `Blockades do not stop ${them}.`;
    case "evacuates":
      return `${passive.from === "here" ? `Teammates who start the day on ${your} ${place}` : `While ${you} live, ${you} and ${your} teammates`} can leave a blockade, but not enter one.`;
    case "travels-with":
      return `${You} start with ${roleName(theme, passive.role)} and travel together: the later order of either moves both, and a blockade that cannot stop one of ${them} stops neither.`;
    case "saves-place":
      return `If ${weaponName(theme)} fires on ${your} ${place}, ${you} die and the ${place} is saved.`;
    case "rescues":
      return `If ${your} ${place} is destroyed, ${you} escape to another with every teammate there.`;
    case "watches-place":
      return passive.knowsWho
        ? `${You} know who is on ${placeName(theme, passive.place)} from the start, and each dusk ${you} are told who entered or left.`
        : `Each dusk ${you} are told who entered or left ${placeName(theme, passive.place)}.`;
    case "sees-blockades":
      return `Each dusk ${you} are told where the blockades are.`;
  }
}
