import type { Effect, Occasion, Trigger, Who } from "../../engine/index.js";
import type { Theme } from "../../themes/index.js";
import { kindOfPlayer, statusText } from "../conditions.js";
import { dialectOf } from "../dialect.js";
import { capitalized, withArticle } from "../voice.js";
import { effectSentences } from "./effects.js";
import { described, does, lowered, type Party, type Telling, THEY } from "./telling.js";

/** A trigger as whole sentences: "Whenever another player visits you at night, you try to kill them." */
export function triggerSentences(theme: Theme, trigger: Trigger, user: Party, given: Partial<Telling> = {}): string[] {
  const { on, effects, one } = trigger;
  const phase = ["visited", "attacked", "killed"].includes(on) ? "night" : on === "dawn" ? "night" : "any";
  const target = on === "eliminated" ? described(`the last player to vote for ${user.them}`) : THEY;
  const telling: Telling = { theme, phase, user, target, ...given };
  const led = (lead: string, some: Effect[]): string[] =>
    effectSentences(telling, some).map((sentence, at) =>
      // What is there from the start is told as a standing fact.
      at > 0 || (on === "role-taken" && /^(If|You have) /.test(sentence))
        ? sentence
        : `${capitalized(lead)}, ${lowered(sentence)}`,
    );
  if (on === "other-death")
    return effects.flatMap((effect) => led(otherDeathText(theme, effect), [withoutAim(effect)]));
  return [...led(occasionText(theme, on, user), effects), ...(one ? ["If there are several, the lot picks one."] : [])];
}

export function occasionText(theme: Theme, on: Occasion, user: Party): string {
  const { forum, votedOut } = dialectOf(theme);
  const texts: Record<Occasion, string> = {
    start: "when the game starts",
    "role-taken": "at the start",
    dawn: "each dawn",
    visited: `whenever another player visits ${user.them}`,
    attacked: `whenever another player ${forum ? "tries to kill" : "attacks"} ${user.them} at night`,
    killed: `if another player kills ${user.them} at night`,
    eliminated: `if ${does(user, "are")} ${votedOut}`,
    death: `when ${does(user, "die")}`,
    "other-death": "when another player dies",
    expiry: "when it wears off",
  };
  return texts[on];
}

/** The condition on the dead player goes into the occasion: "if your target is eliminated by vote". */
export function otherDeathText(theme: Theme, { if: condition }: Effect): string {
  const dead = condition?.aimedAt ?? {};
  const byVote = dead.is === "eliminated";
  const otherwise = dead.not?.is === "eliminated" && Object.keys(dead.not).length === 1;
  const who: Who = { ...dead, ...(byVote && { is: undefined }), ...(otherwise && { not: undefined }) };
  const { markedByUser, ...rest } = who;
  const own = markedByUser && Object.values(rest).every((value) => !value) ? statusText(theme, markedByUser) : "";
  const kind = kindOfPlayer(theme, who);
  const subject = own.startsWith("your ") ? own : kind === "player" ? "another player" : withArticle(kind);
  const { votedOut } = dialectOf(theme);
  if (byVote) return `if ${subject} is ${votedOut}`;
  return otherwise ? `if ${subject} dies without being ${votedOut}` : `when ${subject} dies`;
}

function withoutAim(effect: Effect): Effect {
  const { aimedAt: _told, ...rest } = effect.if ?? {};
  return { ...effect, if: Object.keys(rest).length > 0 ? rest : undefined };
}
