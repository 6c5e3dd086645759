import type { AbilityView } from "../../engine/index.js";
import { abilityName, escapeText, phaseName, standing } from "../../wording/index.js";
import type { Named } from "../basics/index.js";
import { button, type Control, chunks, MENU_LENGTH, type Menu, menu, type Post, paragraphs } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { isGagged, type OwnView, playerOptions, voiceOf } from "../game/index.js";
import { markedDestinations, markedTargets } from "./perils.js";
import { readyButton, takesReady } from "./readiness.js";
import { among, isOrderable, legalTargets, targetNoun, targetOptions } from "./targets.js";

const ROWS = 5;
const BUTTONS_IN_ROW = 5;
// These leave room for rows of buttons.
const MENUS_IN_PANEL = 3;
const MENUS_IN_PICKER = 4;

/** Menus and buttons for all that a player can order now. They need no slash command, so they work in a locked channel. */
export function orderControls(table: Table, view: OwnView): Control[] {
  const gameId = table.game.id;
  const usable = view.self.abilities.filter(isOrderable);
  const travelMenus = menusOf("Travel to…", ["travel", gameId], markedDestinations(table, view));
  const short = usable.filter(
    ({ takes, copies, targets }) => takes !== "none" && !copies && targets.length <= MENU_LENGTH,
  );
  const direct = short.slice(0, MENUS_IN_PANEL - travelMenus.length);
  const room = (): number => (ROWS - travelMenus.length - direct.length) * BUTTONS_IN_ROW;
  // A menu takes a row that five buttons could share.
  while (direct.length > 0 && orderButtons(table, view, usable, direct).length > room()) direct.pop();
  return [
    ...travelMenus,
    ...direct.flatMap((ability) => targetMenus(table, ability, undefined, view)),
    ...orderButtons(table, view, usable, direct).slice(0, room()),
  ];
}

function orderButtons(table: Table, view: OwnView, usable: AbilityView[], withMenus: AbilityView[]): Control[] {
  const gameId = table.game.id;
  const name = (ability: AbilityView): string => abilityName(table.theme, ability.id, ability.role);
  return [
    // Without the right to post, Discord offers no slash command in the channel.
    ...(isGagged(view.seats[view.self.seat]) ? [button("Vote", ["ballot", gameId], "primary")] : []),
    ...(takesReady(table.game, view) && view.seats[view.self.seat]?.maySpeak ? [readyButton(table.game)] : []),
    ...(view.map?.here ? [button("Map", ["map", gameId])] : []),
    ...(view.self.wallet ? [button("Shop", ["shop", gameId])] : []),
    ...usable
      .filter((ability) => !withMenus.includes(ability))
      .map((it) =>
        it.takes === "none"
          ? button(name(it), ["draft", gameId, it.id], "primary")
          : button(`${name(it)}…`, ["aim", gameId, it.id], "primary"),
      ),
    ...usable
      .filter((it) => it.order && (it.carriers?.length ?? 0) > 1)
      .map((it) => button("Choose the carrier", ["carriers", gameId, it.id])),
    ...usable
      .filter((it) => it.order && !it.final)
      .map((it) => button(`Withdraw: ${name(it)}`, ["withdraw", gameId, it.id])),
  ];
}

export function ordersPanel(table: Table, view: OwnView, done?: string): Post {
  const lines = standing(voiceOf(table), view);
  return {
    title: `Your orders, ${phaseName(view.phase)}`,
    text: paragraphs(
      done,
      lines.length > 0 ? lines.filter((line) => !done?.includes(line)) : "You have nothing to order now.",
    ),
    controls: orderControls(table, view),
  };
}

export function targetPicker(table: Table, ability: AbilityView, as?: string, page = 0, view?: OwnView): Post {
  const gameId = table.game.id;
  const roles = as === undefined ? ability.copies?.map((copy) => copy.role) : undefined;
  const prompt = roles ? "Whose ability?" : `Which ${escapeText(targetNoun(table, ability.takes))}?`;
  const menus = roles
    ? menusOf("Copy…", ["aim", gameId, ability.id], among(targetOptions(table, "role"), roles))
    : targetMenus(table, ability, as, view);
  return pagedPicker(table, ability, prompt, menus, page, (to) => ["targets", gameId, ability.id, as ?? "", to]);
}

/** `pageId` gives the id of the button that turns to a page. */
export function pagedPicker(
  table: Table,
  ability: AbilityView,
  prompt: string,
  menus: Menu[],
  page: number,
  pageId: (page: number) => (string | number)[],
): Post {
  const pages = chunks(menus, MENUS_IN_PICKER);
  if (pages.length <= 1) return picker(table, ability, prompt, menus);
  const shown = Math.min(page, pages.length - 1);
  const turn = (label: string, to: number): Control[] => (pages[to] ? [button(label, pageId(to))] : []);
  return picker(table, ability, `${prompt} Page ${shown + 1} of ${pages.length}.`, [
    ...(pages[shown] ?? []),
    ...turn("◀ Previous page", shown - 1),
    ...turn("Next page ▶", shown + 1),
  ]);
}

export function carrierPicker(table: Table, ability: AbilityView): Post {
  const options = among(playerOptions(table.game), ability.carriers ?? []);
  const menus = menusOf("Carried out by…", ["carrier", table.game.id, ability.id], options);
  return picker(table, ability, "Who should carry it out? Only they can be blocked, tracked or struck back at.", menus);
}

/**
 * As many menus as the options need: players fill at most four, and roles up to twelve. Several are in alphabetical
 * order, as their placeholders promise. The last part of each id only keeps the ids apart.
 */
export function menusOf<T>(placeholder: string, id: (string | number)[], options: Named<T>[]): Menu[] {
  const pages = chunks(options.length > MENU_LENGTH ? alphabetical(options) : options, MENU_LENGTH);
  return pages.map((page, at) =>
    menu(
      pages.length > 1 ? `${placeholder} (${page[0]?.label} to ${page.at(-1)?.label})` : placeholder,
      [...id, at],
      page.map(({ label, token }) => ({ label, value: token })),
    ),
  );
}

export function alphabetical<T>(options: Named<T>[]): Named<T>[] {
  return options.toSorted((a, b) => a.label.localeCompare(b.label, "en"));
}

function targetMenus(table: Table, ability: AbilityView, as?: string, view?: OwnView): Menu[] {
  const legal = alphabetical(legalTargets(table, ability, as));
  const options = view ? markedTargets(table, view, [ability], legal) : legal;
  const note = ability.second ? " (first player)" : ability.final ? " (cannot be changed)" : "";
  const placeholder = `${abilityName(table.theme, ability.id, ability.role)}${ability.ahead ? " tonight" : ""}…${note}`;
  return menusOf(placeholder, ["order", table.game.id, ability.id, as ?? ""], options);
}

export function picker(table: Table, ability: AbilityView, prompt: string, controls: Control[]): Post {
  const title = escapeText(abilityName(table.theme, ability.id, ability.role));
  return { title, text: prompt, controls: [...controls, button("Back", ["act", table.game.id])] };
}
