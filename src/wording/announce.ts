import {
  type GameEvent,
  isHostile,
  isScheduled,
  type Outcome,
  type Phase,
  parseRoleRef,
  passivesOf,
  roleOf,
  type View,
} from "../engine/index.js";
import { counted, listOf, type ThemeAbility } from "../themes/index.js";
import { ownName } from "./by-hand.js";
import { dayRuleLines } from "./day-rules.js";
import { dialectOf } from "./dialect.js";
import { type Narrate, narrator, retold } from "./narration.js";
import { candidateName, wagonLine } from "./tally.js";
import {
  capitalized,
  escapeText,
  identityName,
  names,
  type Passage,
  paragraphs,
  phaseName,
  placeName,
  roleName,
  teamName,
  type Voice,
  weaponName,
  withThe,
} from "./voice.js";

type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** What one step made public, votes aside. `wording` is a host's, and the whole story of its dusk or dawn. */
export function announce(
  voice: Voice,
  view: View,
  events: readonly GameEvent[],
  draw: string,
  wording?: string,
): Passage[] {
  const narrate = narrator(draw);
  const news = events.filter(({ audience }) => audience.to === "everyone");
  const passages = news.flatMap((event): Passage[] => {
    switch (event.type) {
      case "removed":
        return [removal(voice, event)];
      case "revived":
        return [{ title: "A player returns", text: `A host has brought **${voice.name(event.seat)}** back to life.` }];
      case "day-ended":
        return [dusk(voice, narrate, event, news, wording)];
      case "night-ended":
        return [dawn(voice, narrate, event.phase, news, wording)];
      case "phase-began":
        return [opening(voice, narrate, view, event.phase, news)];
      case "game-over":
        return [ending(voice, narrate, view, event.outcome)];
      default:
        return [];
    }
  });
  const place = news.some(({ type }) => type === "game-over") ? -1 : passages.length;
  return passages.toSpliced(place, 0, ...interruption(voice, news));
}

/** What happens in mid-phase, with no dusk or dawn to tell of it. The opening post tells what the start disclosed. */
function interruption(voice: Voice, news: GameEvent[]): Passage[] {
  const has = (type: GameEvent["type"]): boolean => news.some((event) => event.type === type);
  if (has("day-ended") || has("night-ended") || (has("phase-began") && !has("died"))) return [];
  const lines = [...facts(voice, news), ...gagLines(voice, news)];
  if (lines.length === 0) return [];
  if (!has("died")) return [{ title: "An announcement", text: lines.join("\n") }];
  const goesOn = has("game-over")
    ? []
    : ["Play goes on. Votes by and on the dead are void, and the majority is counted again."];
  return [{ title: "A sudden death", text: [...lines, ...goesOn].join("\n") }];
}

function gagLines(voice: Voice, news: GameEvent[]): string[] {
  return news.flatMap((event) =>
    event.type === "gagged"
      ? `**${voice.name(event.seat)}** has been silenced, and cannot post today. They can still vote with the **Vote** button.`
      : [],
  );
}

function revealText(voice: Voice, identity: { seat: number; role?: string; team?: string }): string {
  const name = identity.role ? ownName(voice, identity.seat, identity.role) : "";
  return identity.team ? ` They were **${name}${identityName(voice.theme, identity)}**.` : "";
}

function removal(voice: Voice, event: EventOf<"removed">): Passage {
  const why = event.misconduct ? " for misconduct" : "";
  return {
    title: "A player leaves the game",
    text: `**${voice.name(event.seat)}** has been removed${why}.${revealText(voice, event)}`,
  };
}

function dusk(voice: Voice, narrate: Narrate, day: EventOf<"day-ended">, news: GameEvent[], wording?: string): Passage {
  const { story } = voice.theme;
  const lynched = news.flatMap((event) => (event.type === "died" && event.how === "lynched" ? [event.seat] : []));
  const survived = news.flatMap((event) => (event.type === "survived-lynch" ? [event.seat] : []));
  const variants = lynched.length > 0 ? story.lynch : survived.length > 0 ? story.survived : story.noLynch;
  const named = names(voice, [...lynched, ...survived]);
  const totals = day.totals?.map(({ target, total }) => `${candidateName(voice, target)} ${total}`) ?? [];
  const count = [
    day.by === "majority" ? "The votes ended the day early." : "",
    ...(day.wagons.length > 0 ? day.wagons.map((wagon) => wagonLine(voice, wagon)) : ["Nobody voted."]),
    day.idle.length > 0 ? `A vote against themselves for not voting: ${names(voice, day.idle)}` : "",
    totals.length > 0 ? `Counted totals: ${totals.join(", ")}` : "",
    "-# The tally shows heads. Hidden effects, if there are any, apply to the result.",
  ];
  const verdict = lynched.length + survived.length === 0 ? [`Nobody was ${dialectOf(voice.theme).lynched}.`] : [];
  return {
    title: `Dusk of ${phaseName(day.phase)}`,
    closes: day.phase,
    text: paragraphs([
      ...(wording
        ? [retold(wording, named)]
        : [narrate(variants, phaseName(day.phase), named), ...mapStories(voice, narrate, news)]),
      [...verdict, ...facts(voice, news)].join("\n"),
      count.filter(Boolean).join("\n"),
    ]),
  };
}

function dawn(voice: Voice, narrate: Narrate, night: Phase, news: GameEvent[], wording?: string): Passage {
  const { story } = voice.theme;
  const dead = news.flatMap((event) => (event.type === "died" ? [event.seat] : []));
  const lost = mapStories(voice, narrate, news);
  const variants = dead.length > 0 ? story.deaths : lost.length > 0 ? [] : story.quietNight;
  const named = names(voice, dead);
  return {
    title: `Dawn after ${phaseName(night)}`,
    closes: night,
    text: paragraphs([
      ...(wording ? [retold(wording, named)] : [narrate(variants, phaseName(night), named), ...lost]),
      [...(dead.length > 0 ? [] : ["Nobody died."]), ...facts(voice, news)].join("\n"),
    ]),
  };
}

function mapStories({ theme }: Voice, narrate: Narrate, news: GameEvent[]): string[] {
  return news.flatMap((event) => {
    if (event.type === "weapon-destroyed") return narrate(theme.story.weaponLost, "weapon");
    if (event.type !== "place-destroyed") return [];
    const place = placeName(theme, event.place);
    return narrate(theme.story.placeLost, place, place);
  });
}

function facts(voice: Voice, news: GameEvent[]): string[] {
  const { forum, lynched } = dialectOf(voice.theme);
  return news.flatMap((event) => {
    switch (event.type) {
      case "died":
        return `**${voice.name(event.seat)}** ${event.how === "lynched" ? `was ${lynched}` : "died"}.${revealText(voice, event)}${event.ghost ? " Their ghost remains, and may still post and vote." : ""}`;
      case "place-destroyed":
        return `**${placeName(voice.theme, event.place)}** has been destroyed.`;
      case "weapon-destroyed":
        return `**${capitalized(weaponName(voice.theme))}** has been destroyed.`;
      case "survived-lynch":
        return `**${voice.name(event.seat)}** ${forum ? "was voted out but has been spared, so nobody is eliminated" : "was lynched, and survived"}.`;
      case "disclosed":
        return `It is revealed that **${voice.name(event.seat)}** is **${identityName(voice.theme, event)}**.`;
      case "kill-report":
        return `${capitalized(withThe(roleName(voice.theme, event.role)))} killed ${event.hitMafia ? "a member of the Mafia" : "someone who was not in the Mafia"}.`;
      case "investigation-report":
        return event.found ? "An investigation found Mafia." : "No investigation found Mafia.";
      default:
        return [];
    }
  });
}

function opening(voice: Voice, narrate: Narrate, view: View, phase: Phase, news: GameEvent[]): Passage {
  const title = phaseName(phase);
  if (phase.kind === "night") {
    const called = dialectOf(voice.theme).forum ? [] : nightCall(voice, view, phase);
    const call = called.length > 0 ? `The night calls, living or dead: ${listOf(called)}. ` : "";
    const text = `${call}If you have an order to give, send it in private with \`/act\`.`;
    return { title, text: paragraphs([narrate(voice.theme.story.nightfall, `${title} falls`), text]) };
  }
  const alive = view.seats.filter(({ status }) => status === "alive").map(({ seat }) => seat);
  const lines = [
    `**Alive (${alive.length}):** ${names(voice, alive)}`,
    ...gagLines(voice, news),
    ...dayRuleLines(view),
    "Talk it over, and vote with `/vote`.",
  ];
  return { title, text: lines.join("\n") };
}

/** Only what the opening post made public, in the theme's order, whoever has died. */
function nightCall({ theme }: Voice, view: View, night: Phase): string[] {
  const wakes = ({ abilities }: { abilities: ThemeAbility[] }): boolean =>
    abilities.some(({ when, secret }) => !secret && when.phase === "night" && isScheduled(when, night));
  const dealt = new Set(view.cast?.flat().flatMap((ref) => roleOf(theme, parseRoleRef(theme, ref)).ids));
  return [
    ...theme.teams.filter((team) => wakes(team) && view.teamSizes.some((size) => size.team === team.id)),
    ...theme.roles.filter((role) => wakes(role) && dealt.has(role.id)),
  ].map(({ name }) => escapeText(name));
}

function ending(voice: Voice, narrate: Narrate, view: View, { reason, team, winners }: Outcome): Passage {
  const { theme } = voice;
  const variants = team
    ? theme.story.endings.find((entry) => entry.team === team)?.texts
    : reason === "goal" || reason === "host"
      ? []
      : theme.story.draw;
  const seats = view.seats.flatMap(({ seat, status, role, team: side }) =>
    role && side && winners.includes(seat) ? { seat, status, role, team: side } : [],
  );
  const byLynch = seats.some((seat) => passivesOf(theme, seat, "wins-if-lynched").some(({ endsGame }) => endsGame));
  // Others may have met goals of their own, but the game went to the last hostile player.
  const last = reason === "solo" ? seats.find((seat) => seat.status === "alive" && isHostile(theme, seat)) : undefined;
  const victors = names(voice, last ? [last.seat] : winners);
  const { nights, stalemateCycles } = view.settings;
  const why = {
    team: "",
    solo: "",
    host: "A host has ended the game.",
    goal: byLynch
      ? `The ${dialectOf(theme).lynch} was just what its victim wanted.`
      : "No side has anyone left, so the game goes to those with goals of their own.",
    "nobody-left": "No side has anyone left.",
    stalemate: `Nobody has died for ${nights === false ? counted(stalemateCycles, "day") : counted(stalemateCycles, "day and night", "days and nights")}.`,
  }[reason];
  const roles = view.seats.map((seat) => {
    const fate = { alive: "survived", dead: "died", removed: "removed" }[seat.status];
    return `- ${voice.name(seat.seat)}: ${ownName(voice, seat.seat)}${identityName(theme, seat)}, ${fate}`;
  });
  const victor = (reason === "team" || reason === "host") && team ? teamName(theme, team) : victors;
  return {
    title:
      team || reason === "goal" || (reason === "host" && winners.length > 0)
        ? `Game over: victory for ${victor}`
        : "Game over: a draw",
    text: paragraphs([
      narrate(variants ?? [], "ending", victors),
      [why, winners.length > 0 ? `**Winners:** ${names(voice, winners)}` : ""].filter(Boolean).join("\n"),
      roles.join("\n"),
    ]),
  };
}
