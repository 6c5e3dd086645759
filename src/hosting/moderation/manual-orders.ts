import { type Ability, abilityOf, type GameEvent, isManual, type Order } from "../../engine/index.js";
import { identityName, orderText } from "../../wording/index.js";
import type { Table } from "../game/index.js";
import { seatView, viewOf, voiceOf } from "../game/index.js";

type Traced = Extract<GameEvent, { type: "trace" }>;

/** Secret: each manual order of a held night, with its words and what became of it in these events. */
export function manualOrderLines(table: Table, events: GameEvent[]): string[] {
  const { theme } = table;
  const voice = voiceOf(table);
  const { seats, orders = [] } = viewOf(table, { is: "host" });
  const who = (seat: number): string => `**${voice.name(seat)}**, ${identityName(theme, seats[seat] ?? {})}`;
  const collected = events.filter((event) => event.type === "trace").filter(({ what }) => what === "collected");
  const matched = new Set<Traced>();
  const lines = orders.flatMap((order) => {
    const { self } = seatView(table, order.by);
    const held = self.abilities.find(({ id }) => id === order.ability);
    const ability: Ability | undefined = held && abilityOf(theme, self, held.id);
    if (!held || !ability || !isManual(ability)) return [];
    const ids = [ability, ...(ability.combinedWith ?? [])].map(({ id }) => id);
    const isTheirs = ({ by = -1 }: Traced): boolean =>
      by === order.by || (held.source === "team" && seats[by]?.team === self.team);
    const trace = collected.find((it) => isTheirs(it) && ids.includes(it.ability ?? ""));
    if (trace) matched.add(trace);
    return `- ${who(order.by)}: ${orderText(voice, order.ability, order)}. ${fateOf(table, order, trace)}`;
  });
  const drawn = collected.filter((trace) => !matched.has(trace));
  return [
    ...lines,
    ...drawn.map(
      ({ by = 0, ability = "", target, second }) =>
        `- ${who(by)}: ${orderText(voice, ability, { target, second })}. The lot gave this order, and it goes through.`,
    ),
  ];
}

function fateOf(table: Table, order: Order, trace: Traced | undefined): string {
  if (!trace) return "**It is stopped**, so there is nothing to resolve.";
  const reached = [trace.target, trace.second].filter((it) => typeof it === "number");
  if (reached.every((seat) => seat === order.target || seat === order.second) && trace.target === order.target)
    return "It goes through.";
  return `**It reaches ${reached.map((seat) => voiceOf(table).name(seat)).join(" and ")}.**`;
}
