import { z } from "zod";
import { type Details, detailsSchema } from "./details.js";

type Stored = Record<string, unknown>;

/** The first turns version 1 into version 2, and so on. A released step never changes. */
const UPGRADES: ((stored: Stored) => Stored)[] = [splitWarnings, keepLooseHour];

export const DETAILS_VERSION = UPGRADES.length + 1;

const versionedSchema = z.looseObject({ version: z.int().min(1) });
/** Every command checks a game's details twice. */
const compiledSchema = z.compile(detailsSchema, { strict: true });

/** Details of any released version, as they are today. The row itself follows at the game's next change. */
export function readDetails(gameId: number, stored: unknown): Details {
  const versioned = versionedSchema.safeParse(stored).data;
  if (!versioned) throw new Error(`Game ${gameId} is stored without a format version.`);
  const { version } = versioned;
  if (version > DETAILS_VERSION) throw new Error(`Game ${gameId} was stored by a newer Nightfall (format ${version}).`);
  return checked(
    gameId,
    UPGRADES.slice(version - 1).reduce((details: Stored, upgrade) => upgrade(details), versioned),
  );
}

/** Checked on the way in too: a change that fails is rolled back, but a row that cannot be read stops its game. */
export function storedDetails(gameId: number, details: Details): Details & { version: number } {
  return { version: DETAILS_VERSION, ...checked(gameId, details) };
}

function checked(gameId: number, details: unknown): Details {
  const { data, error } = compiledSchema.safeParse(details);
  if (data) return data;
  // Paths only, since the values are secrets.
  const paths = error.issues.map(({ path }) => path.join("."));
  throw new Error(`The details of game ${gameId} are not valid at: ${paths.join(", ")}.`);
}

/** Version 1 kept five kinds of mark in `warnings`, where an erasure could take a word of one for a name. */
function splitWarnings({ warnings, ...details }: Stored): Stored {
  let rest = z.array(z.string()).default([]).parse(warnings);
  const take = (pattern: RegExp): string[] => {
    const found = rest.flatMap((mark) => pattern.exec(mark)?.[1] ?? []);
    rest = rest.filter((mark) => !pattern.test(mark));
    return [...new Set(found)];
  };
  return {
    ...details,
    sawSetupIds: take(/^(?:saw|Erased player) (?:setup|Erased player) (\d+)$/),
    lookedIds: take(/^looked (\d+)$/),
    troubles: take(/^trouble (.+)$/),
    announcedOffTopicId: take(/^off-topic (\d+)$/).at(-1),
    noticeKeys: [
      ...take(/^Discord refused one of my updates there \((.*)\)\. The game goes on\.$/s).map(
        (why) => `refusal ${why}`,
      ),
      ...rest,
    ],
  };
}

/** Version 2 let a night be the phase that ends at the host's hour. A game under way keeps the rhythm that it has. */
function keepLooseHour(details: Stored): Stored {
  const { setup } =
    z.object({ setup: z.looseObject({ schedule: z.looseObject({ endsAt: z.number() }) }) }).safeParse(details).data ??
    {};
  if (!setup || details.timing === undefined) return details;
  return { ...details, setup: { ...setup, schedule: { ...setup.schedule, looseHour: true } } };
}
