import type { ThemeEntry } from "../../store/index.js";
import { findSetup, fold, type NamedSetup, type Theme, withSetup } from "../../themes/index.js";
import { inLine } from "../../workers/index.js";
import { type Caller, type Hosting, type Named, pick, quote, Refused } from "../basics/index.js";
import { type Change, requireMember } from "../game/index.js";
import { themeOptions } from "./lobby.js";
import { chooseNamedSetup, namedSetupOptions } from "./named-setups.js";
import { loadSaved, type SavedEntry, savedSetupsIn } from "./saved-setups.js";
import { admitToTheme, ThemeCurtain } from "./secret-themes.js";

/** One that a server has saved, or one that comes with a theme. */
export type SetupChoice = { themeKey: string } & ({ saved: SavedEntry } | { named: NamedSetup });

/**
 * What a new lobby could play, in any theme or in the one that was typed. The server's own come first. A
 * secret theme's setups are among them only for a host who has asked for that theme.
 */
export async function setupChoices(
  hosting: Hosting,
  caller: Caller,
  typedTheme?: string,
  how: "asked" | "suggested" = "suggested",
): Promise<Choices> {
  const { guildId } = requireMember(caller);
  const options = await themeOptions(hosting, guildId);
  const entries: ThemeEntry[] = typedTheme ? [pick(options, typedTheme, "theme")] : options.map(({ value }) => value);
  const asked = typedTheme !== undefined && how === "asked" ? entries[0] : undefined;
  if (asked) await admitToTheme(hosting, caller, asked);
  const curtain = await ThemeCurtain.in(hosting, guildId, caller.userId);
  const themes: Theme[] = [];
  await inLine(`themes ${guildId}`, async () => {
    // A theme that extends a built-in one inherits its setups, and must not take their names.
    for (const entry of entries.toSorted((a, b) => Number(b.builtIn) - Number(a.builtIn)))
      if (asked || !(await curtain.hides(entry))) themes.push(await hosting.themes.load(entry.id));
  });
  const saved = await savedSetupsIn(hosting.db, guildId);
  return new Choices(
    saved.filter(({ value }) => !typedTheme || value.themeKey === entries[0]?.key),
    themes,
  );
}

export class Choices {
  readonly options: Named<SetupChoice>[];

  constructor(
    saved: Named<SavedEntry>[],
    private readonly themes: Theme[],
  ) {
    const all: Named<SetupChoice>[] = [
      ...saved.map((it) => ({ ...it, value: { themeKey: it.value.themeKey, saved: it.value } })),
      ...themes.flatMap((theme) =>
        namedSetupOptions(theme).map((it) => ({ ...it, value: { themeKey: theme.id, named: it.value } })),
      ),
    ];
    const tokens = new Set<string>();
    this.options = all.filter(({ token }) => !tokens.has(token) && tokens.add(token));
  }

  /** A saved setup wins where a theme's has the same name. */
  pick(typed: string): SetupChoice {
    const saved = this.options.find(({ value }) => "saved" in value && value.saved.key === fold(typed));
    if (saved) return saved.value;
    for (const theme of this.themes) {
      const named = findSetup(theme, typed);
      if (named) return { themeKey: theme.id, named };
    }
    // Names are compared without their signs, but C9++ is not C9.
    if (typed.includes("+")) throw new Refused(`There is no setup called ${quote(typed)}.`);
    return pick(this.options, typed, this.options.some(({ value }) => "named" in value) ? "setup" : "saved setup");
  }
}

export async function applySetup(change: Change, caller: Caller, choice: SetupChoice): Promise<string> {
  return "saved" in choice ? loadSaved(change, caller, choice.saved) : chooseNamedSetup(change, choice.named);
}

export async function loadSetup(change: Change, caller: Caller, typed: string): Promise<string> {
  const saved = await savedSetupsIn(change.tx, change.game.guildId);
  return applySetup(change, caller, new Choices(saved, [withSetup(change.theme, undefined)]).pick(typed));
}
