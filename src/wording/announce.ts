import {
  drawOne,
  type GameEvent,
  hasPassive,
  isScheduled,
  type Outcome,
  type Phase,
  parseRoleRef,
  type Slot,
  type View,
} from "../engine/index.js";
import { counted, listOf, type Theme, type ThemeAbility } from "../themes/index.js";
import { paragraphs } from "./cards.js";
import { mapRules } from "./map.js";
import { describeCast, describeSettings } from "./setup.js";
import { shopRules } from "./shop.js";
import { candidateName, wagonLine } from "./tally.js";
import {
  capitalized,
  escapeText,
  identityName,
  names,
  type Passage,
  phaseName,
  placeName,
  roleName,
  teamName,
  type Voice,
  weaponName,
  withThe,
} from "./voice.js";

type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** Picks a variant by public text alone, and fills in the names. */
type Narrate = (variants: readonly string[], label: string, named?: string) => string;

function narrator(draw: string): Narrate {
  return (variants, label, named = "") =>
    variants.length === 0 ? "" : escapeText(drawOne(draw, label, variants)).replaceAll("{names}", () => named);
}

function retold(wording: string, named: string): string {
  return escapeText(wording).replace(/\{names\}/gi, () => named || "nobody");
}

export function openingPost(voice: Voice, view: View, draw: string): Passage {
  const { theme } = voice;
  const rules = [...describeSettings(theme, view.settings), ...mapRules(theme), ...shopRules(theme)];
  return {
    title: escapeText(theme.name),
    text: paragraphs([
      narrator(draw)(theme.story.opening, "opening"),
      [...sizeLines(theme, view), ...describeCast(theme, view.cast ?? [])].join("\n"),
      ["**Rules**", ...rules.map((sentence) => `- ${sentence}`)].join("\n"),
    ]),
  };
}

/** Left out when the open cast already shows every team's size. */
function sizeLines(theme: Theme, { cast, teamSizes, seats }: View): string[] {
  const sidesOf = (slot: Slot): number => new Set(slot.map((ref) => parseRoleRef(theme, ref).team)).size;
  if (cast?.every((slot) => sidesOf(slot) === 1)) return [];
  const sizes = teamSizes.map(({ team, size }) => `${size} ${size === 1 ? "is" : "are"} ${teamName(theme, team)}`);
  const hasEstranged = theme.roles.some(({ id }) => hasPassive(theme, { role: id }, "estranged"));
  const note = hasEstranged ? " Anyone outside their own team's chat is counted with the town." : "";
  return [`Of the ${seats.length} players, ${listOf(sizes)}.${note}`];
}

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
  return news.flatMap((event): Passage[] => {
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
        return [opening(voice, narrate, view, event.phase)];
      case "game-over":
        return [ending(voice, narrate, view, event.outcome)];
      default:
        return [];
    }
  });
}

function revealText(voice: Voice, identity: { role?: string; team?: string }): string {
  return identity.team ? ` They were **${identityName(voice.theme, identity)}**.` : "";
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
  const verdict = lynched.length + survived.length === 0 ? ["Nobody was lynched."] : [];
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
  return news.flatMap((event) => {
    switch (event.type) {
      case "died":
        return `**${voice.name(event.seat)}** ${event.how === "lynched" ? "was lynched" : "died"}.${revealText(voice, event)}${event.ghost ? " Their ghost remains, and may still post and vote." : ""}`;
      case "place-destroyed":
        return `**${placeName(voice.theme, event.place)}** has been destroyed.`;
      case "weapon-destroyed":
        return `**${capitalized(weaponName(voice.theme))}** has been destroyed.`;
      case "survived-lynch":
        return `**${voice.name(event.seat)}** was lynched, and survived.`;
      case "kill-report":
        return `${capitalized(withThe(roleName(voice.theme, event.role)))} killed ${event.hitMafia ? "a member of the Mafia" : "someone who was not in the Mafia"}.`;
      case "investigation-report":
        return event.found ? "An investigation found Mafia." : "No investigation found Mafia.";
      default:
        return [];
    }
  });
}

function opening(voice: Voice, narrate: Narrate, view: View, phase: Phase): Passage {
  const title = phaseName(phase);
  if (phase.kind === "night") {
    const called = nightCall(voice, view, phase);
    const call = called.length > 0 ? `The night calls, living or dead: ${listOf(called)}. ` : "";
    const text = `${call}If you have an order to give, send it in private with \`/act\`.`;
    return { title, text: paragraphs([narrate(voice.theme.story.nightfall, `${title} falls`), text]) };
  }
  const alive = view.seats.filter(({ status }) => status === "alive").map(({ seat }) => seat);
  return { title, text: `**Alive (${alive.length}):** ${names(voice, alive)}\nTalk it over, and vote with \`/vote\`.` };
}

/** Only what the opening post made public, in the theme's order, whoever has died. */
function nightCall({ theme }: Voice, view: View, night: Phase): string[] {
  const wakes = ({ abilities }: { abilities: ThemeAbility[] }): boolean =>
    abilities.some(({ when, secret }) => !secret && when.phase === "night" && isScheduled(when, night));
  const dealt = new Set(view.cast?.flat().map((ref) => parseRoleRef(theme, ref).role));
  return [
    ...theme.teams.filter((team) => wakes(team) && view.teamSizes.some((size) => size.team === team.id)),
    ...theme.roles.filter((role) => wakes(role) && dealt.has(role.id)),
  ].map(({ name }) => escapeText(name));
}

function ending(voice: Voice, narrate: Narrate, view: View, { reason, team, winners }: Outcome): Passage {
  const { theme } = voice;
  const variants = team
    ? theme.story.endings.find((entry) => entry.team === team)?.texts
    : reason === "goal"
      ? []
      : theme.story.draw;
  const why = {
    team: "",
    solo: "",
    goal: "The lynch was just what its victim wanted.",
    "nobody-left": "No side has anyone left.",
    stalemate: `Nobody has died for ${counted(view.settings.stalemateCycles, "day and night", "days and nights")}.`,
  }[reason];
  const roles = view.seats.map((seat) => {
    const fate = { alive: "survived", dead: "died", removed: "removed" }[seat.status];
    return `- ${voice.name(seat.seat)}: ${identityName(theme, seat)}, ${fate}`;
  });
  const victor = reason === "team" && team ? teamName(theme, team) : names(voice, winners);
  return {
    title: team || reason === "goal" ? `Game over: victory for ${victor}` : "Game over: a draw",
    text: paragraphs([
      narrate(variants ?? [], "ending", names(voice, winners)),
      [why, winners.length > 0 ? `**Winners:** ${names(voice, winners)}` : ""].filter(Boolean).join("\n"),
      roles.join("\n"),
    ]),
  };
}
