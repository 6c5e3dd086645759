import { createHash } from "node:crypto";
import { publicCast, type RoleRef } from "../../engine/index.js";
import {
  canonicalRef,
  changeSetting,
  fold,
  MAX_PLAYERS,
  roleRefName,
  ruleCalled,
  SETTINGS,
  suggestion,
} from "../../themes/index.js";
import { escapeText } from "../../wording/index.js";
import { type Caller, changeHouseRule, type Hosting, type HouseRules, pick, quote, Refused } from "../basics/index.js";
import {
  type Change,
  changeGame,
  markInformed,
  namedCast,
  playerAt,
  playerOptions,
  requireSetupAccess,
  seatOf,
  type Table,
  voiceOf,
} from "../game/index.js";
import { pickedSeats, previewCast, rolesInCast } from "./cast.js";
import { chooseRuleSet } from "./choose-rules.js";
import { idleRuleNotes } from "./idle-rules.js";
import { leaveNamedSetup, openCastToEdits } from "./named-setups.js";
import { ruleKey, ruleName } from "./rule-names.js";
import { RULE_SET, ruleOptions, ruleValueOptions, SPLIT, withoutLabels } from "./rule-options.js";
import { hasNote, pickSeat } from "./seat-options.js";
import { fillFreeSeats } from "./sign-ups.js";

export const BY_LOT = "by-lot";
export const BY_LOT_LABEL = "By lot, after all";

/** Runs a host's change to a lobby's setup. `edit` returns what it did, in a sentence. */
export function editSetup(
  hosting: Hosting,
  caller: Caller,
  gameId: number,
  edit: (change: Change) => string | Promise<string>,
): Promise<{ table: Table; done: string }> {
  return changeGame(hosting, gameId, caller, async (change) => {
    requireSetupAccess(change.game, caller);
    const done = await edit(change);
    fillFreeSeats(change);
    const { setup } = change.game;
    setup.hasNotes = pickedSeats(setup).some((ref) => hasNote(change.theme, ref)) || undefined;
    change.queue({ kind: "board", board: "lobby" });
    return { table: change, done };
  });
}

export function roleName({ theme }: Table, role: RoleRef): string {
  return escapeText(canonicalRef(theme, role) === role ? roleRefName(theme, role) : role);
}

/** Adds to the cast as the host sees it, or takes from it with a negative number. */
export function changeRoleCount(table: Table, viewerId: string, typedRole: string, by: number): string {
  openCastToEdits(table);
  const role = by < 0 ? seatToRemove(table, viewerId, typedRole) : pickSeat(table.theme, typedRole);
  const { plan } = table.game.setup;
  const shown = countIn(table, viewerId, role);
  if (by < 0 && shown === 0) {
    const slot = plan.oneOf.findLastIndex((roles) => roles.includes(role));
    if (slot < 0) throw new Refused(`The cast has no ${roleName(table, role)} to remove.`);
    plan.oneOf.splice(slot, 1);
    return `Removed the random slot that could be ${roleName(table, role)}.`;
  }
  const count = Math.max(0, shown + by);
  plan.counts = [...plan.counts.filter((entry) => entry.role !== role), { role, count }];
  // A count of 0 keeps a role out of the draw, which deals only bare roles.
  if (count === 0 && !table.theme.roles.some(({ id }) => id === role)) plan.counts.pop();
  requireRoom(table);
  if (by < 0 && countIn(table, viewerId, role) >= shown) {
    throw new Refused(
      `${roleName(table, role)} fills the seats that are left over. Add another role to take its place.`,
    );
  }
  return count === 0
    ? `${roleName(table, role)} is out of the cast.`
    : `The cast has ${count} × ${roleName(table, role)}.`;
}

/** A seat with a note can be named without it. */
function seatToRemove(table: Table, viewerId: string, typed: string): RoleRef {
  const present = rolesInCast(table, viewerId);
  const chosen = present.find(({ token }) => token === typed)?.value ?? pickSeat(table.theme, typed);
  const refs = present.map(({ value }) => value);
  const shown = publicCast(table.theme, [refs]).flat();
  return refs.includes(chosen) ? chosen : (refs[shown.indexOf(chosen)] ?? chosen);
}

export function addRandomSlots(table: Table, typedRoles: string[], count: number): string {
  openCastToEdits(table);
  const roles = [...new Set(typedRoles.map((typed) => pickSeat(table.theme, typed)))];
  if (roles.length < 2) throw new Refused("A random slot needs two or more different roles.");
  table.game.setup.plan.oneOf.push(...Array.from({ length: count }, () => roles));
  requireRoom(table);
  const names = roles.map((role) => roleName(table, role)).join(" or ");
  return `Added ${count === 1 ? "a seat" : `${count} seats`} that will be ${names}, by lot.`;
}

export function drawCast(table: Table, players: number | undefined): string {
  const { setup } = table.game;
  const fewest = Math.max(table.theme.minPlayers, table.game.players.length);
  if (players !== undefined && (players < fewest || players > MAX_PLAYERS)) {
    throw new Refused(`This game needs a cast for ${fewest} to ${MAX_PLAYERS} players.`);
  }
  leaveNamedSetup(table);
  setup.casts = undefined;
  setup.plannedPlayers = players ?? setup.plannedPlayers;
  setup.plan = { counts: [], oneOf: [], split: setup.plan.split };
  setup.draw = createHash("sha256").update(setup.draw).digest("hex").slice(0, 16);
  return `Drew a fresh cast for ${Math.max(fewest, setup.plannedPlayers ?? 0)} players.`;
}

export function assignRole(table: Table, caller: Caller, typedPlayer: string, typedRole: string): string {
  const { game, theme } = table;
  if (seatOf(game, caller.userId) !== undefined) {
    throw new Refused("Whoever hands out a role cannot play. `/leave` the game first, or let the lot deal.");
  }
  const seat = pick(playerOptions(game), typedPlayer, "player");
  const { userId } = playerAt(game, seat);
  const name = voiceOf(table).name(seat);
  const byLot = [BY_LOT, BY_LOT_LABEL].some((words) => fold(words) === fold(typedRole));
  const role = byLot ? undefined : pickSeat(theme, typedRole);
  game.setup.assigned = game.setup.assigned.filter((assignment) => assignment.userId !== userId);
  if (role === undefined) return `${name} gets a role by lot.`;
  game.setup.assigned.push({ userId, role });
  markInformed(game, caller.userId);
  return `${name} will be ${roleName(table, role)}. The opening post will say that a role was handed out, and you cannot play in this game.`;
}

export function setRule(table: Table, typedName: string, typedValue: string): string {
  const { game, theme } = table;
  const [name, value] = withoutLabels(typedName, typedValue);
  if (fold(name) === fold(RULE_SET)) return chooseRuleSet(table, value);
  if (fold(name) === SPLIT) {
    openCastToEdits(table);
    game.setup.plan.split = parseSplit(value);
    return "The size of the Mafia is changed.";
  }
  const houseRules = changeHouseRule(game.setup.houseRules, name, value);
  if (houseRules) {
    requireSoundLimit(table, houseRules);
    game.setup.houseRules = houseRules;
    return ruleChanged(table);
  }
  if (!ruleCalled(SETTINGS, ruleKey(name))) {
    const keys = ruleOptions({ game, theme }).map((option) => option.value);
    const [owner, ...others] = keys.filter((key) =>
      ruleValueOptions(table, key).some((it) => fold(it.value) === fold(name)),
    );
    const hint = owner && others.length === 0 ? `It is a value of \`${owner}\`.` : suggestion(name, keys, keys.length);
    throw new Refused(`There is no setting called ${quote(name)}. ${hint}`);
  }
  const changed = changeSetting(theme, game.setup.settings, ruleKey(name), value);
  // The problem begins with the rule's key, and goes on to quote the host.
  if ("problem" in changed)
    throw new Refused(escapeText(changed.problem.replace(/^\w+/, (key) => ruleName(theme, key))));
  const named = namedCast(table);
  if (named && game.setup.settings.openCast && !changed.settings.openCast) {
    throw new Refused(`Anyone can look up what ${escapeText(named.name)} deals, so its cast cannot be closed.`);
  }
  game.setup.settings = changed.settings;
  return ruleChanged(table);
}

function ruleChanged(table: Table): string {
  return ["The rule is changed.", ...idleRuleNotes(table)].join(" ");
}

function requireSoundLimit(table: Table, { maxPlayers }: HouseRules): void {
  const { game, theme } = table;
  if (maxPlayers === game.setup.houseRules.maxPlayers) return;
  const named = namedCast(table);
  if (named && maxPlayers !== named.seats)
    throw new Refused(`${escapeText(named.name)} is for exactly ${named.seats} players.`);
  if (maxPlayers === 0) return;
  if (maxPlayers < theme.minPlayers)
    throw new Refused(`${escapeText(theme.name)} needs at least ${theme.minPlayers} players.`);
  if (maxPlayers < game.players.length)
    throw new Refused(`${game.players.length} have joined already, so the limit cannot be lower than that.`);
}

function parseSplit(value: string): "three" | "third" | number | undefined {
  const typed = fold(value);
  if (["default", "auto"].includes(typed)) return undefined;
  if (typed === "three") return "three";
  if (["third", "athird"].includes(typed) || value.trim() === "1/3") return "third";
  const count = /^\s*\d+\s*$/.test(value) ? Number(value) : 0;
  if (count >= 1 && count < MAX_PLAYERS) return count;
  throw new Refused(`${quote(value)} is not a split. Use \`three\`, \`third\`, \`default\` or a number of Mafia.`);
}

function countIn(table: Table, viewerId: string, role: RoleRef): number {
  const { cast, overfull = cast } = previewCast(table, viewerId);
  const dealt = overfull.filter((slot) => slot.length === 1 && slot[0] === role).length;
  return Math.max(dealt, table.game.setup.plan.counts.find((entry) => entry.role === role)?.count ?? 0);
}

function requireRoom({ game }: Table): void {
  const { counts, oneOf } = game.setup.plan;
  if (counts.reduce((sum, { count }) => sum + count, oneOf.length) > MAX_PLAYERS) {
    throw new Refused(`A cast holds at most ${MAX_PLAYERS} roles.`);
  }
}
