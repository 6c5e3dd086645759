import { byId, hasRole, roleOf, type Who } from "../../engine/index.js";
import type { Mind } from "./mind.js";
import type { Move } from "./policy.js";
import { anyOf, best, type Random } from "./random.js";

const TRAVELS = 0.5;
/** How often a player who cannot yet afford the dearest item spends rather than saves. */
const SPENDS = 0.4;

/** Keeps clear of patrols, and is drawn to a place that doubles their vote. */
export function travel(mind: Mind, random: Random): Move | undefined {
  const { map, self } = mind.view;
  if (!map?.destinations.length || map.heading || random() >= TRAVELS) return undefined;
  const places = mind.lore.theme.map?.places ?? [];
  const to = best(map.destinations, (id) => {
    const { effects } = byId(places, id);
    if (effects.some((it) => it.type === "patrol" && couldBeMe(mind, it.against))) return Number.NEGATIVE_INFINITY;
    return random() + (effects.some((it) => it.type === "doubles" && couldBeMe(mind, it.voters)) ? 0.3 : 0);
  });
  return to === undefined || to === map.here ? undefined : { type: "travel", by: self.seat, to };
}

function couldBeMe({ lore, view: { self } }: Mind, { teams, roles, tags }: Who): boolean {
  return (
    (teams?.includes(self.team) ?? true) &&
    (roles?.some((id) => hasRole(lore.theme, self, id)) ?? true) &&
    (tags?.some((tag) => roleOf(lore.theme, self).tags.includes(tag)) ?? true)
  );
}

/** Someone in the killers' sights buys a defence. Small change goes to the first seat among friends. */
export function shop({ lore, view, friends }: Mind, isMarked: boolean, random: Random): Move | undefined {
  const { seat: by, wallet } = view.self;
  if (!wallet?.credits) return undefined;
  const items = lore.theme.shop?.items ?? [];
  const affordable = items.filter(({ price }) => price <= wallet.credits);
  if (affordable.length === 0) {
    const to = wallet.canGiveTo.find((seat) => seat < by && friends.includes(seat));
    return to === undefined ? undefined : { type: "give", by, to, credits: wallet.credits };
  }
  const defence = isMarked ? affordable.find(({ stopsAttack }) => stopsAttack) : undefined;
  const spends = affordable.length === items.length || random() < SPENDS;
  const item = defence ?? (spends ? anyOf(affordable, random) : undefined);
  return item && { type: "buy", by, item: item.id };
}
