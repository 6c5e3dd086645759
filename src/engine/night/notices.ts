import { ascending } from "../lists.js";
import { maySpeak } from "../lookup.js";
import type { Result, Seat } from "../state.js";
import { type Landed, landed, type Night } from "./night.js";
import { keepResult } from "./results.js";

/** Tells players what others did to them. Like notices become one, and their order is by lot, so they point at nobody. */
export function deliverNotices(night: Night): void {
  const { turn } = night;
  const notices = landed(night, "notify");
  if (notices.length === 0) return;
  const alike = new Map<string, Landed<"notify">[]>();
  for (const notice of notices) {
    const { action, effect, seat } = notice;
    if (!maySpeak(turn.player(seat))) continue;
    const key = [
      seat,
      action.ability.id,
      effect.says,
      effect.says === "as" || effect.says === "text" ? action.label : "",
    ].join(" ");
    alike.set(key, [...(alike.get(key) ?? []), notice]);
  }
  for (const [first, ...others] of turn.shuffle("notices", [...alike.values()])) {
    if (first) tell(night, first, ascending([first, ...others].map(({ action }) => action.by)));
  }
}

function tell({ turn }: Night, { action, effect: { says, words }, seat }: Landed<"notify">, users: Seat[]): void {
  const answer = { that: true, who: users, as: action.order.as, text: action.order.text }[says];
  if (answer === undefined) return;
  const result: Result = {
    ability: action.ability.id,
    phase: turn.state.phase,
    kind: `notice-${says}`,
    result: answer,
    ...(words !== undefined && { words }),
  };
  keepResult(turn, seat, result);
  turn.tell(seat, { type: "result", ...result });
}
