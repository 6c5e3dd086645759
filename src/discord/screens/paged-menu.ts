import type { Named } from "../../hosting/basics/index.js";
import { MENU_LENGTH, type Menu, menu } from "../../hosting/basics/index.js";

const PAGE = /^page (\d+)$/;
const PER_PAGE = MENU_LENGTH - 2;

/** A menu for any number of options: past Discord's 25, it gets entries that turn the page. */
export function pagedMenu<T>(placeholder: string, id: (string | number)[], options: Named<T>[], page = 0): Menu {
  const all = options.map(({ label, token }) => ({ label, value: token }));
  if (all.length <= MENU_LENGTH) return menu(placeholder, id, all);
  const pages = Math.ceil(all.length / PER_PAGE);
  const shown = Math.min(page, pages - 1);
  return menu(`${placeholder} (page ${shown + 1} of ${pages})`, id, [
    ...(shown > 0 ? [{ label: "◀ Previous page", value: `page ${shown - 1}` }] : []),
    ...all.slice(shown * PER_PAGE, (shown + 1) * PER_PAGE),
    ...(shown < pages - 1 ? [{ label: "Next page ▶", value: `page ${shown + 1}` }] : []),
  ]);
}

export function pageAskedFor(value: string | undefined): number | undefined {
  const [, page] = PAGE.exec(value ?? "") ?? [];
  return page === undefined ? undefined : Number(page);
}
