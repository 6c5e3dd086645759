import { type Ability, byId, type Effect, type GameEvent, roleOf, type Seat, type View } from "../../engine/index.js";
import { roleRefName, type Theme } from "../../themes/index.js";
import { abilityName, tell, type Voice } from "../../wording/index.js";
import { formerName } from "../former-players.js";
import { blockHtml, inlineHtml, seatToken } from "../markdown.js";
import { type Content, type Markup, markup } from "../markup.js";
import { playerAnchor } from "./anchors.js";
import type { GameRecord, Sight } from "./chapters.js";

const COLOURS_OF_A_KIND = 3;

/** Turns the game's wording into HTML. With spoilers on, names take the colour of their team at that moment. */
export class Teller {
  readonly theme: Theme;
  readonly voice: Voice;

  constructor(
    private readonly record: GameRecord,
    private readonly sight: Sight,
    /** Where roles are looked up. A phase's orders go by the roles that stood at its deadline. */
    private readonly roles: View = sight.truth,
  ) {
    this.theme = record.theme;
    this.voice = {
      theme: record.theme,
      name: seatToken,
      role: (seat) => roles.seats[seat]?.role,
      written: record.written,
    };
  }

  name(seat: Seat): string {
    const { formerPlayers, names } = this.record;
    return tamed(formerName(formerPlayers, seat, this.sight.sequence) ?? names[seat] ?? "") || `Seat ${seat + 1}`;
  }

  player(seat: Seat): Markup {
    return markup`<bdi class="who ${this.colourOf(seat)}">${this.name(seat)}</bdi>`;
  }

  /** A name that leads to the view of its player. */
  link(seat: Seat): Markup {
    return markup`<a href="#${playerAnchor(seat)}">${this.player(seat)}</a>`;
  }

  roleOf(seat: Seat): string {
    const role = this.roles.seats[seat]?.role;
    return role ? roleRefName(this.theme, role) : "";
  }

  effectsOf(seat: Seat, abilityId: string): Effect["type"][] {
    return this.abilityOf(seat, abilityId)?.effects.map(({ type }) => type) ?? [];
  }

  /** Plain text: what that player's role calls it. */
  abilityName(seat: Seat, abilityId: string): string {
    return abilityName(this.theme, abilityId, this.roles.seats[seat]?.role);
  }

  /** Roles may use one id for different abilities, so the player's own come first, and those they could copy last. */
  abilityOf(seat: Seat, abilityId: string): Ability | undefined {
    const { roles, teams, shop } = this.theme;
    const { role = "", team = "" } = this.roles.seats[seat] ?? {};
    const { abilities: held } = roleOf(this.theme, { role });
    const parts: Ability[] = held.flatMap((ability: Ability) => [ability, ...(ability.combinedWith ?? [])]);
    const own = [{ abilities: parts }, byId(teams, team), { abilities: shop?.items ?? [] }];
    const isMeant = ({ id }: Ability): boolean => id === abilityId;
    const owners: { abilities: Ability[] }[] = [...own, ...teams, ...roles];
    const owner = owners.find(({ abilities }) => abilities.some(isMeant));
    return owner?.abilities.find(isMeant);
  }

  colourOf(seat: Seat): string {
    return teamColour(this.theme, this.sight.truth.seats[seat]?.team);
  }

  line(markdown: string): Content {
    return inlineHtml(markdown, (seat) => this.player(seat));
  }

  text(markdown: string): Content {
    return blockHtml(markdown, (seat) => this.player(seat));
  }

  /** As `text`, with each name a link. */
  linkedText(markdown: string): Content {
    return blockHtml(markdown, (seat) => this.link(seat));
  }

  /** One secret event, with abilities named as the role that used them names them. */
  said(event: GameEvent): string | undefined {
    const by = event.type === "trace" ? event.by : undefined;
    const voice = { ...this.voice, cardOf: this.voice.role };
    return tell(voice, by === undefined ? event : { ...event, audience: { to: "seat", seat: by } });
  }

  /** Secret events in words. What was said to one player says to whom. */
  told(events: readonly GameEvent[]): string[] {
    return events.flatMap((event) => {
      const text = this.said(event);
      if (!text) return [];
      return event.audience.to === "seat" ? `To ${seatToken(event.audience.seat)}: ${text}` : text;
    });
  }

  folded(summary: string, lines: readonly (string | Markup)[]): Content {
    return lines.length > 0 && markup`<details><summary>${summary}</summary>${this.list(lines)}</details>`;
  }

  /** Of lines of Markdown, or of what `items` has made of them. */
  list(lines: readonly (string | Markup)[]): Content {
    return lines.length > 0 && markup`<ul>${this.items(lines)}</ul>`;
  }

  items(lines: readonly (string | Markup)[]): Markup[] {
    return lines.map((line) => (typeof line === "string" ? markup`<li>${this.line(line)}</li>` : line));
  }
}

/** A class of the style sheet, such as `mafia-1` for a theme's second Mafia team. */
export function teamColour(theme: Theme, teamId: string | undefined): string {
  if (teamId === undefined) return "";
  const team = byId(theme.teams, teamId);
  const alike = theme.teams.filter(({ kind }) => kind === team.kind);
  return `${team.kind}-${alike.indexOf(team) % COLOURS_OF_A_KIND}`;
}

/** Drops what would let a name spill over its neighbours: direction controls, and towers of accents. */
export function tamed(name: string): string {
  return name
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .trim();
}
