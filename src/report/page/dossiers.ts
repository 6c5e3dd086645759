import type { GameEvent, Seat, Target } from "../../engine/index.js";
import { idName, phaseName } from "../../wording/index.js";
import type { Sliced } from "../../workers/index.js";
import { type Content, type Markup, markup } from "../markup.js";
import type { VoteDay } from "../vote-days.js";
import type { Lane } from "../wagons.js";
import { stepLink } from "./anchors.js";
import type { Chapter, Sight } from "./chapters.js";
import type { Death } from "./deaths.js";
import { bytesOf, type Detail } from "./detail.js";
import { placeOf, placesOfDeath } from "./moves.js";
import { deedHtml, landingOf, reasonsHtml, tracesOf, verdictHtml } from "./orders.js";
import type { Secrets } from "./secrets.js";
import type { Teller } from "./teller.js";
import { candidateHtml } from "./votes.js";

export type Topic = "cast" | "against" | "orders" | "suffered" | "told" | "journey" | "death";

/** The journey tells these already. */
const TRAVEL_NEWS: GameEvent["type"][] = ["arrived", "turned-back", "rescued"];

/** Gathers what concerns each player, phase by phase, while the steps are written. */
export class Dossiers {
  bytes = 0;
  private readonly rows = new Map<string, Markup[]>();

  constructor(private readonly detail: Detail) {}

  /** For a `dl`: each phase in which there is something to say, and what. */
  rowsOf(seat: Seat, topic: Topic): Markup[] {
    return this.rows.get(`${seat} ${topic}`) ?? [];
  }

  noteStart(teller: Teller, opening: Sight): void {
    for (const { seat, place } of opening.truth.map?.whereabouts ?? [])
      this.note(seat, "journey", "Opening", [markup`Starts on ${idName(teller.theme, place)}.`]);
  }

  *noteVotes(teller: Teller, day: VoteDay, lanes: Lane[]): Sliced<void> {
    const label = phaseName({ kind: "day", number: day.number });
    const rides = lanes.flatMap(({ target, rides }) => rides.map((ride) => ({ ...ride, target })));
    rides.sort((a, b) => a.from - b.from);
    for (const seat of new Set([...rides.map(({ by }) => by), ...day.idle])) {
      const own = rides.filter(({ by }) => by === seat);
      const chain = own.map(({ target, stands }, at) => {
        const name = candidateHtml(teller, day, target);
        return markup`${at > 0 && ", then "}${stands ? markup`<strong>${name}</strong>` : name}`;
      });
      const idle = day.idle.includes(seat) && "Had no vote at dusk, which counted against them.";
      const dropped = own.length > 0 && !own.some(({ stands }) => stands) && ", then no vote";
      this.note(seat, "cast", label, [own.length > 0 && markup`${chain}${dropped}`, idle]);
      yield;
    }
    for (const { target, rides: received, idle } of lanes) {
      if (target === "nobody") continue;
      const stood = received.filter(({ stands }) => stands).map(({ by }) => by);
      const left = [...new Set(received.map(({ by }) => by))].filter((by) => !stood.includes(by));
      const named = (seats: Seat[]): Content => seats.map((by, at) => [at > 0 && ", ", teller.player(by)]);
      this.note(target, "against", label, [
        stood.length > 0 && markup`<strong>${named(stood)}</strong>`,
        idle && "One vote, for not voting.",
        left.length > 0 && markup`<span class="aside">Moved on:</span> ${named(left)}`,
      ]);
      yield;
    }
  }

  *noteSecrets(teller: Teller, chapter: Chapter, { stories, rest }: Secrets, deaths: Death[]): Sliced<void> {
    const label = phaseName(chapter.phase);
    const events = chapter.steps.flat();
    const fallen = placesOfDeath(chapter.before, events);
    const moves = tracesOf(rest, "moved", "turned-back", "rescued");
    const traces = rest.filter((event) => event.type === "trace").filter(({ what }) => !what.startsWith("vote-"));
    const letters = events.filter(({ type, audience }) => audience.to === "seat" && !TRAVEL_NEWS.includes(type));
    const lines = (some: GameEvent[]): Content[] =>
      some.flatMap((it) => teller.said(it) ?? []).map((it) => teller.line(it));
    for (const { seat } of chapter.after.truth.seats) {
      const isThem = (target: Target | undefined): boolean => target === seat;
      const given = stories.filter(({ order }) => order.by === seat);
      const met = stories.filter(
        (it) => it.order.by !== seat && [it.order.target, it.order.second, landingOf(it)].some(isThem),
      );
      this.note(
        seat,
        "orders",
        label,
        given.map((it) => markup`${deedHtml(teller, it)} ${verdictHtml(it)}${reasonsHtml(teller, it)}`),
      );
      this.note(seat, "suffered", label, [
        ...met.map((it) => markup`${teller.player(it.order.by)}: ${deedHtml(teller, it)} ${verdictHtml(it)}`),
        ...lines(traces.filter(({ what, target }) => isThem(target) && (this.detail.everyMove || what !== "paid"))),
      ]);
      const heard = letters.filter(({ audience }) => audience.to === "seat" && audience.seat === seat);
      this.note(seat, "told", label, lines(heard.filter(({ type }) => this.detail.everyMove || type === "result")));
      const end = placeOf(chapter.after, seat) === undefined ? fallen.find((it) => it.seat === seat)?.place : undefined;
      this.note(seat, "journey", label, [
        ...lines(moves.filter(({ by }) => by === seat)),
        end !== undefined && markup`Dies on ${idName(teller.theme, end)}.`,
      ]);
      this.note(
        seat,
        "death",
        label,
        deaths.filter((death) => death.seat === seat).map(({ html }) => html),
      );
      yield;
    }
  }

  private note(seat: Seat, topic: Topic, label: string, entries: Content[]): void {
    const said = entries.filter(Boolean);
    if (said.length === 0 || !this.detail.records) return;
    const row = markup`<div><dt>${stepLink(label)}</dt><dd>${said.map((entry) => markup`<div>${entry}</div>`)}</dd></div>`;
    this.rows.set(`${seat} ${topic}`, [...this.rowsOf(seat, topic), row]);
    this.bytes += bytesOf(row);
  }
}
