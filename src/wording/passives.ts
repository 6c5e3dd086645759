import type { Passive } from "../engine/index.js";
import { counted, listOf, type Theme } from "../themes/index.js";
import { whoText } from "./conditions.js";
import { percent, placeName, placeNoun, readingName, roleName, teamName, times, weaponName, withThe } from "./voice.js";

export function describePassive(theme: Theme, passive: Passive): string {
  const place = placeNoun(theme);
  switch (passive.type) {
    case "reads-as":
      return `Investigators read you as ${readingName(theme, passive.reads)}.`;
    case "knows-team":
      return `You are told who is in ${withThe(teamName(theme, passive.team))} chat. They are not told of you.`;
    case "estranged":
      return "You are not in your team's chat and have no say in its kill, which can be aimed at you.";
    case "uncounted":
      return "You are not counted when a win is decided: you keep no side in the game, and nobody needs you dead.";
    case "named-when-lynched":
      return "If a lynch would reveal your team, it reveals your role.";
    case "extra-life": {
      const attacks = passive.lives === 1 ? "attack that would" : `${passive.lives} attacks that would`;
      return `You survive the first ${attacks} kill you${passive.silences ? ", but your vote counts for nothing the next day" : ""}.`;
    }
    case "survives-lynch":
      return `You survive being lynched ${times(passive.times)}. Everyone sees it, and nobody is lynched in your place.`;
    case "bodyguard":
      return `While you live, attacks on ${roleName(theme, passive.role)} hit you instead.`;
    case "immune":
      return "Every order aimed at you fails, unless it is an attack.";
    case "retaliates": {
      const whom = passive.against === "all" ? "every attacker" : "one attacker";
      return passive.when === "killed"
        ? `If an attack kills you, you strike back at ${whom} who got through.`
        : `Whenever you are attacked, you strike back at ${whom}, even if you are saved. It does not save you.`;
    }
    case "vote-weight":
      return `Your vote secretly counts as ${passive.weight}.`;
    case "vote-chance": {
      const counts = passive.chance === 0 ? "never counts" : `has a ${percent(passive.chance)} chance of counting`;
      const exceptions = passive.unless?.map((who) => whoText(theme, who));
      return `Your vote shows in the tally, but ${counts}.${exceptions ? ` It always counts while you are ${listOf(exceptions, "or")}.` : ""}`;
    }
    case "breaks-ties":
      return "If the day ends in a tie and your vote is on one of the tied players, that player is lynched, unless you are silenced or another casting vote disagrees.";
    case "must-vote-teammate":
      return `Unless your vote is on a teammate when the day ends, you start the next day with ${counted(passive.penalty, "hidden vote")} against you. The last of a team is excused.`;
    case "wins-if-lynched":
      return `You win if you are lynched, and the game ${passive.endsGame ? "ends there" : "goes on for the others"}.`;
    case "dies-with":
      return `If a player who is ${roleName(theme, passive.role)} dies, you die too.`;
    case "guards": {
      const against = passive.against ? `, if the attacker is ${whoText(theme, passive.against)}` : "";
      const back =
        passive.retaliates > 0 ? ` In ${percent(passive.retaliates)} of attacks they also strike back${against}.` : "";
      return `Your guards have a ${percent(passive.survives)} chance to stop each attack on you.${back}`;
    }
    case "ghost":
      return `If you die, you stay as a ghost. You count as dead and cannot be targeted, but still post and vote. Your vote and the abilities you had in life each work with a ${percent(passive.chance)} chance.`;
    case "blockades":
      return `Nothing hinders your travel, and your fleet blockades the ${place} where you end the day.`;
    case "lifts-blockade":
      return `Nothing hinders your travel, and the ${place} where you end the day cannot be blockaded.`;
    case "runs-blockades":
      return "Blockades do not stop you, or anyone who travels with you.";
    case "evacuates":
      return `${passive.from === "here" ? `Teammates who start the day on your ${place}` : "While you live, you and your teammates"} can leave a blockade, but not enter one.`;
    case "travels-with":
      return `You start with ${roleName(theme, passive.role)} and travel together: the later order of either moves both.`;
    case "saves-place":
      return `If ${weaponName(theme)} fires on your ${place}, you die and the ${place} is saved.`;
    case "rescues":
      return `If your ${place} is destroyed, you escape to another with every teammate there.`;
    case "watches-place":
      return `Each dusk you are told who entered or left ${placeName(theme, passive.place)}.`;
    case "sees-blockades":
      return "Each dusk you are told where the blockades are.";
  }
}
