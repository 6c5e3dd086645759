import { createHash } from "node:crypto";
import { builtInThemes, parseStoredTheme, type Theme } from "../themes/index.js";
import { type Db, json, type Queries } from "./database.js";

const BUILT_IN = "";
/** Older versions stay only while a game points at them. */
const KEPT_VERSIONS = 20;
const CACHED_THEMES = 200;

export interface ThemeEntry {
  id: number;
  key: string;
  name: string;
  version: number;
  builtIn: boolean;
}

/** Themes as rows. A stored version never changes, so it can be cached. */
export class ThemeShelf {
  private readonly cache = new Map<number, Theme>();

  constructor(private readonly db: Db) {}

  async seed(): Promise<void> {
    for (const theme of builtInThemes()) await this.save(theme, BUILT_IN);
  }

  /** Stores the theme as a new version, unless it equals the latest. */
  save(theme: Theme, guildId: string): Promise<{ version: number; changed: boolean }> {
    const checksum = createHash("sha256").update(JSON.stringify(theme)).digest("hex");
    const { roles, ...definition } = theme;
    return this.db.$transaction(async (tx) => {
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`theme ${guildId} ${theme.id}`}))`;
      const latest = await tx.theme.findFirst({
        where: { guildId, key: theme.id },
        orderBy: { version: "desc" },
        select: { version: true, checksum: true, retired: true },
      });
      if (latest?.checksum === checksum && !latest.retired) return { version: latest.version, changed: false };
      const version = (latest?.version ?? 0) + 1;
      const data = roles.map((role, position) => ({ key: role.id, position, definition: json(role) }));
      await tx.theme.create({
        data: {
          guildId,
          key: theme.id,
          version,
          name: theme.name,
          checksum,
          definition: json(definition),
          roles: { createMany: { data } },
        },
        select: { id: true },
      });
      const stale = { lte: version - KEPT_VERSIONS };
      await tx.theme.deleteMany({ where: { guildId, key: theme.id, version: stale, games: { none: {} } } });
      return { version, changed: true };
    });
  }

  /** The latest version of every theme that a server can play. Its own takes the place of a built-in one with that id. */
  async list(guildId: string | undefined): Promise<ThemeEntry[]> {
    const rows = await this.db.theme.findMany({
      where: { guildId: { in: [BUILT_IN, guildId ?? BUILT_IN] }, retired: false },
      distinct: ["guildId", "key"],
      orderBy: [{ guildId: "asc" }, { key: "asc" }, { version: "desc" }],
      select: { id: true, guildId: true, key: true, name: true, version: true },
    });
    const entries = rows.map(({ guildId: owner, ...entry }) => ({ ...entry, builtIn: owner === BUILT_IN }));
    return [...new Map(entries.map((entry) => [entry.key, entry])).values()];
  }

  async retire(guildId: string, key: string): Promise<void> {
    await this.db.theme.updateMany({ where: { guildId, key }, data: { retired: true } });
  }

  async load(id: number, queries: Queries = this.db): Promise<Theme> {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const row = await queries.theme.findUniqueOrThrow({ where: { id } });
    const roles = await queries.roleDefinition.findMany({ where: { themeId: id }, orderBy: { position: "asc" } });
    const theme = parseStoredTheme({ ...(row.definition as object), roles: roles.map((role) => role.definition) });
    if (this.cache.size >= CACHED_THEMES) this.cache.clear();
    this.cache.set(id, theme);
    return theme;
  }
}
