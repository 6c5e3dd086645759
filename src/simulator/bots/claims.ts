import { mayPost, type Seat } from "../../engine/index.js";
import type { Claim } from "./hearsay.js";
import { intentOf } from "./intent.js";
import { type Mind, winsOn } from "./mind.js";
import { livingSeats } from "./policy.js";
import { anyOf, type Random } from "./random.js";

/** With no culprit to name, an informant speaks up once they can clear this share of the living. */
const WORTH_CLEARING = 0.25;
const BLUFFS = 0.03;
const RETORTS = 0.5;

/** What a player says as the day opens: a townsperson their findings, anyone else now and then a lie. */
export function openingClaims(mind: Mind, said: readonly Claim[], random: Random): Claim[] {
  const { view, hostile, findings, friends } = mind;
  const by = view.self.seat;
  if (!canPost(mind)) return [];
  if (hostile) {
    // Being caught in a lie is the surest way to be eliminated.
    const courtsDeath = winsOn(mind.lore, view, "eliminated");
    if (view.phase.number < 2 || !canLie(mind, said) || (!courtsDeath && random() >= BLUFFS)) return [];
    const strangers = livingSeats(view).filter((seat) => seat !== by && !friends.includes(seat));
    const about = anyOf(strangers, random);
    return about === undefined ? [] : [{ by, about, guilty: true }];
  }
  if (findings.size === 0) return [];
  const living = livingSeats(view);
  const told = said.filter((claim) => claim.by === by).map(({ about }) => about);
  const news = [...findings]
    .filter(([about, guilt]) => Math.abs(guilt) === 1 && living.includes(about) && !told.includes(about))
    .map(([about, guilt]) => ({ by, about, guilty: guilt > 0 }));
  const speaks = told.length > 0 || news.some(({ guilty }) => guilty) || news.length >= living.length * WORTH_CLEARING;
  return speaks || isDoomed(mind) ? news : [];
}

/** A culprit who has just been named may claim to have caught the accuser. */
export function retort(mind: Mind, accuser: Seat, said: readonly Claim[], random: Random): Claim[] {
  const answers = mind.hostile && canPost(mind) && canLie(mind, said) && random() < RETORTS;
  return answers ? [{ by: mind.view.self.seat, about: accuser, guilty: true }] : [];
}

function canPost({ view }: Mind): boolean {
  const own = view.seats[view.self.seat];
  return own !== undefined && mayPost(own);
}

/** They have just had notice of an order that kills, so this may be their last day to speak. */
function isDoomed({ lore: { theme, dealt }, view }: Mind): boolean {
  return view.self.results.some(
    ({ kind, ability: id, phase }) =>
      kind === "notice-that" &&
      phase.number >= view.phase.number - 1 &&
      dealt.some(({ abilities }) => abilities.some((it) => it.id === id && intentOf(theme, it).delayed)),
  );
}

/** A lie needs a role to hide behind, and a team has one living liar at a time. */
function canLie({ lore, view, friends }: Mind, said: readonly Claim[]): boolean {
  return lore.informants > 0 && !said.some(({ by }) => by === view.self.seat || friends.includes(by));
}
