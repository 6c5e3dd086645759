import { type Accord, abilityOf, accordOf, isCompulsory, type Seat, type Target, type View } from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { selfOf } from "./cards.js";
import { boldAbility, names, targetName, type Voice } from "./voice.js";

/** Where one of a team's decisions stands, as any of its members sees it. */
export interface TeamDecision {
  ability: string;
  accord: Accord;
  /** The most named first. */
  picks: { target?: Target; by: Seat[] }[];
  /** The members who have not picked. */
  undecided: Seat[];
  /** The lot settles it if the team does not. */
  compulsory: boolean;
}

/** The decisions that the viewer shares, but for those that are carried out as they are given. */
export function teamDecisions(theme: Theme, view: View): TeamDecision[] {
  const self = selfOf(view);
  return self.abilities
    .filter(({ source, timing }) => source === "team" && !timing)
    .map(({ id, order, carriers }) => {
      const allies = self.allyPicks.filter(({ ability }) => ability === id);
      // Under `latest` a member's own order is the team's, whoever sent it.
      const isOwn = order && !(view.settings.teamKill === "latest" && allies.length > 0);
      const sent = [...(isOwn ? [{ by: self.seat, target: order.target }] : []), ...allies].sort((a, b) => a.by - b.by);
      const members = carriers ?? view.chats.find((chat) => chat.id === self.team)?.members ?? [self.seat];
      const named = sent.map(({ target }) => target);
      return {
        ability: id,
        accord: accordOf(view.settings, named, members.length),
        picks: [...new Set(named)]
          .map((target) => ({ target, by: sent.filter((pick) => pick.target === target).map(({ by }) => by) }))
          .sort((a, b) => b.by.length - a.by.length),
        undecided: members.filter((seat) => !sent.some(({ by }) => by === seat)),
        compulsory: isCompulsory(view.settings, abilityOf(theme, self, id)),
      };
    });
}

/** For a decision that is `split` or `short`. */
export function disagreementWarning(voice: Voice, { settings }: View, decision: TeamDecision): string {
  const name = boldAbility(voice.theme, decision.ability);
  const picks = listOf(decision.picks.map(({ target, by }) => `${aimName(voice, target)} (${names(voice, by)})`));
  if (decision.accord === "short") {
    const outcome = decision.compulsory ? "It goes ahead at the deadline even so" : "As things stand, it will fail";
    return `Your team's ${name} on ${aimName(voice, decision.picks[0]?.target)} still needs the same pick from ${names(voice, decision.undecided)}. ${outcome}.`;
  }
  const outcome = decision.compulsory ? "the lot will choose between the rival picks" : "it will fail";
  const cure =
    settings.teamKill === "plurality"
      ? "One target must be named more often than any other."
      : `${settings.teamKill === "unanimous" ? "All of you" : "All who pick"} must name the same target.`;
  return `⚠️ Your team is split on ${name}, between ${picks}. As things stand, ${outcome}. ${cure}`;
}

/** For a decision that was `split`, and is not now. */
export function splitMended(voice: Voice, view: View, decision: TeamDecision): string {
  const name = boldAbility(voice.theme, decision.ability);
  const start = "Your team is no longer split.";
  if (decision.accord === "short") return `${start} ${disagreementWarning(voice, view, decision)}`;
  if (decision.accord === "none") return `${start} Nobody has a pick for ${name} now.`;
  return `${start} As things stand, the target of ${name} is ${aimName(voice, decision.picks[0]?.target)}.`;
}

function aimName(voice: Voice, target: Target | undefined): string {
  return target === undefined ? "nobody" : targetName(voice, target);
}
