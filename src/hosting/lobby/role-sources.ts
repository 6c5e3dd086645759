import type { Settings } from "../../engine/index.js";
import type { ThemeEntry } from "../../store/index.js";
import type { Theme } from "../../themes/index.js";
import { inLine } from "../../workers/index.js";
import { type Caller, type Hosting, pick } from "../basics/index.js";
import { candidateGames } from "../game/index.js";
import { themeOptions } from "./lobby.js";
import { admitToTheme, ThemeCurtain } from "./secret-themes.js";

export interface RoleSource {
  theme: Theme;
  settings: Settings;
}

interface RoleSources {
  /** The themes of the caller's games. */
  own: RoleSource[];
  all: RoleSource[];
  /** The theme of one of their games is left out, as a secret. */
  withheld: boolean;
}

/** Where a person may look roles up: in every theme that is no secret from them, or in the one that they name. */
export async function roleSources(
  hosting: Hosting,
  caller: Caller,
  typedTheme: string | undefined,
  how: "asked" | "suggested",
): Promise<RoleSources> {
  const guildId = caller.member?.guildId;
  const options = await themeOptions(hosting, guildId);
  const named = typedTheme ? pick(options, typedTheme, "theme") : undefined;
  if (named && how === "asked") {
    await admitToTheme(hosting, caller, named);
    return { own: [], all: [await sourceOf(hosting, named)], withheld: false };
  }
  const curtain = await ThemeCurtain.in(hosting, guildId, caller.userId);
  const all: RoleSource[] = [];
  await inLine(`themes ${guildId}`, async () => {
    for (const entry of named ? [named] : options.map(({ value }) => value)) {
      // A secret theme may have taken a built-in one's place.
      const shown = (await curtain.hides(entry)) ? await builtInCalled(hosting, entry.key) : entry;
      if (shown) all.push(await sourceOf(hosting, shown));
    }
  });
  const tables = named ? [] : await candidateGames(hosting, caller, "anyone");
  const own: RoleSource[] = [];
  for (const table of tables) {
    // By DM, each game may be in another server.
    const its = guildId === undefined ? await ThemeCurtain.in(hosting, table.game.guildId, caller.userId) : curtain;
    if (!its.hidesThemeOf(table)) own.push({ theme: table.theme, settings: table.game.setup.settings });
  }
  return { own, all, withheld: own.length < tables.length };
}

async function builtInCalled({ themes }: Hosting, key: string): Promise<ThemeEntry | undefined> {
  return (await themes.list(undefined)).find((entry) => entry.key === key);
}

async function sourceOf({ themes }: Hosting, { id }: ThemeEntry): Promise<RoleSource> {
  const theme = await themes.load(id);
  return { theme, settings: theme.settings };
}
