import type { Named } from "../../hosting/basics/index.js";
import {
  button,
  describeSchedule,
  hourWarning,
  type Menu,
  type Post,
  paragraphs,
  ruleSetOf,
} from "../../hosting/basics/index.js";
import { namedCast, requireSeat, type Table, voiceOf } from "../../hosting/game/index.js";
import {
  departures,
  hasNote,
  PRESET_OPTIONS,
  pickedSeats,
  previewCast,
  roleName,
  roleOptions,
  rolesInCast,
  ruleOptions,
  ruleValueOptions,
} from "../../hosting/lobby/index.js";
import { describeCasts, setupLine } from "../../hosting/play/index.js";
import { MAX_PLAYERS } from "../../themes/index.js";
import { describeCast, escapeText } from "../../wording/index.js";
import { pagedMenu } from "./paged-menu.js";

interface PanelState {
  /** What the host just did. */
  done?: string;
  turned?: { menu: string; page: number };
}

export function setupPanel(table: Table, viewerId: string, { done, turned }: PanelState = {}): Post {
  const { game, theme } = table;
  const { players, cast, casts, overfull = cast, problems } = previewCast(table, viewerId);
  const joined = game.players.length;
  const missing = (namedCast(table)?.seats ?? theme.minPlayers) - joined;
  const { maxPlayers } = game.setup.houseRules;
  const offHour = hourWarning(game.setup.schedule, game.setup.settings);
  const remarks = [
    ...(maxPlayers > 0 && players > maxPlayers
      ? [`⚠️ Sign-ups close at ${maxPlayers}, by the \`maxPlayers\` rule.`]
      : []),
    ...(missing > 0 ? [`⛔ ${missing} more ${missing === 1 ? "player has" : "players have"} to join.`] : []),
    ...(missing <= 0 && players > joined
      ? [`⚠️ This cast is for ${players}. A start now would deal a different one, for the ${joined} who have joined.`]
      : []),
    ...problems.map(({ blocking, text }) => `${blocking ? "⛔" : "⚠️"} ${escapeText(text)}`),
    ...(offHour ? [`⚠️ ${offHour}`] : []),
  ];
  const fewest = Math.max(joined, theme.minPlayers);
  const sizes = Array.from({ length: MAX_PLAYERS - fewest + 1 }, (_, at) => String(fewest + at));
  const panelMenu = (name: string, placeholder: string, options: Named<string>[]): Menu =>
    pagedMenu(placeholder, ["setup", game.id, name], options, turned?.menu === name ? turned.page : 0);
  return {
    title: `Setup of game ${game.id}: ${escapeText(theme.name)}`,
    text: paragraphs(
      done && `✅ ${done}`,
      remarks.length > 0 ? remarks : "Ready to start.",
      setupLine(table),
      [
        `**Cast for ${players} players** (${joined} joined)`,
        ...(casts ? describeCasts(theme, casts) : describeCast(theme, overfull)),
        ...noteLines(table),
        `-# ${castNote(table)}`,
      ],
      assignmentLines(table, viewerId),
      ruleLines(table),
      ["**Schedule**", describeSchedule(game.setup.schedule, game.setup.settings)],
    ),
    controls: [
      ...(casts
        ? []
        : [
            panelMenu("add", "Add a role", roleOptions(theme)),
            panelMenu("remove", "Remove a role", rolesInCast(table, viewerId, overfull)),
          ]),
      panelMenu(
        "draw",
        "Draw a cast for this many players",
        sizes.map((size) => ({ value: size, label: `${size} players`, token: size })),
      ),
      panelMenu("rule", "Change a rule", ruleOptions(table)),
      button("Schedule", ["setup", game.id, "schedule"]),
      button("Balance", ["setup", game.id, "balance"]),
      ...(casts || namedCast(table) ? [] : [button("Suggest a cast", ["setup", game.id, "suggest"])]),
      button("Refresh", ["setup", game.id, "show"]),
      button("Start the game", ["start", game.id], "primary"),
    ],
  };
}

export function rulePanel(table: Table, rule: string): Post {
  const { id } = table.game;
  return {
    title: "Change a rule",
    text: ruleOptions(table).find((option) => option.value === rule)?.label ?? "",
    controls: [
      pagedMenu("Choose its value", ["setup", id, "value", rule], ruleValueOptions(table, rule)),
      button("Back", ["setup", id, "show"]),
    ],
  };
}

export function schedulePanel({ game }: Table): Post {
  return {
    title: "Schedule",
    text: describeSchedule(game.setup.schedule, game.setup.settings),
    controls: [
      pagedMenu("Choose a preset", ["setup", game.id, "preset"], PRESET_OPTIONS),
      button("Lengths, hour, zone and start…", ["times", game.id], "primary"),
      button("Back", ["setup", game.id, "show"]),
    ],
  };
}

function ruleLines(table: Table): string[] {
  const { name, about } = ruleSetOf(table.game.setup);
  const changes = departures(table);
  return [
    `**Rule set: ${name}**`,
    `${about}${changes.length > 0 ? ". This game differs in these ways:" : "."}`,
    ...changes.map((line) => `- ${line}`),
    "-# The lobby's **Rules** button lists every rule. `ruleSet`, the first in the menu of rules, offers other sets.",
  ];
}

function noteLines({ game, theme }: Table): string[] {
  const notes = [...new Set(pickedSeats(game.setup))].filter((ref) => hasNote(theme, ref));
  return notes.map((ref) => `Only its player will read this note: ${escapeText(ref)}`);
}

function castNote(table: Table): string {
  const { game } = table;
  if (namedCast(table)) return "`/setup paste` replaces this cast, and `/setup draw` goes back to an ordinary game.";
  if (game.setup.casts || game.setup.plan.exact)
    return "Plain townspeople take the seats that are left over. The `maxPlayers` rule closes sign-ups at a number.";
  const grows = "The cast follows the number who join, and keeps the roles that you added or removed.";
  return game.setup.settings.openCast
    ? grows
    : `${grows} It is closed, so any drawn roles are drawn again in secret at the start.`;
}

function assignmentLines(table: Table, viewerId: string): string[] {
  const { game } = table;
  const { assigned } = game.setup;
  if (assigned.length === 0) return [];
  if (!game.informedIds.includes(viewerId))
    return [`**Handed out:** ${assigned.length}, known only to whoever did it.`];
  const voice = voiceOf(table);
  const pairs = assigned.map(
    ({ userId, role }) => `${voice.name(requireSeat(game, userId))} is ${roleName(table, role)}`,
  );
  return [`**Handed out:** ${pairs.join(", ")}`];
}
