import { publicCast, type RoleRef, sum } from "../../engine/index.js";
import {
  counted,
  type NamedSetup,
  type PossibleCast,
  possibleCasts,
  roleRefName,
  setupOf,
  type Theme,
  withSetup,
} from "../../themes/index.js";
import { describeCast, describeSettings, escapeText } from "../../wording/index.js";
import { type Post, paragraphs, ruleSetOf } from "../basics/index.js";
import { expectedPlayers, namedCast, type Table, wholeCasts } from "../game/index.js";

// All of this is made from what a setup could deal. None of it looks at what a game was dealt.

/** With more, the roles are listed in place of the casts. */
const MOST_LISTED = 20;

/** A named setup, as anyone may look it up. */
export function namedSetupPost(theme: Theme, { id, name, description, seats }: NamedSetup): Post {
  const played = withSetup(theme, id);
  const casts = possibleCasts(theme, id);
  const usual = describeSettings(theme, theme.settings);
  const own = describeSettings(played, played.settings).filter((rule) => !usual.includes(rule));
  const file = casts.length > MOST_LISTED && Buffer.from(casts.map((it) => castAsText(played, it)).join("\n"));
  return {
    title: `${escapeText(name)}, for ${seats} players`,
    text: paragraphs(
      escapeText(description),
      describeCasts(played, casts),
      own.length > 0 && ["**Rules of its own**", ...own.map((rule) => `- ${rule}`)],
      `-# ${escapeText(theme.name)}. A host opens it with \`/game create setup:${id}\`.`,
    ),
    files: file ? [{ name: `${id}.txt`, base64: file.toString("base64") }] : undefined,
  };
}

/** Names the game's setup, if it has one. */
export function setupLine(table: Table): string | undefined {
  const setup = setupOf(table.theme);
  if (!setup) return undefined;
  const name = `**${escapeText(setup.name)}**`;
  if (!namedCast(table)) return `This game has the rules of ${name}, with a cast of the host's own.`;
  return `The setup is ${name}. ${escapeText(setup.description)}`.trim();
}

/** Names the game's rule set, unless it is the theme's own. */
export function ruleSetLine({ game: { setup } }: Table): string | undefined {
  return setup.ruleSet && `The rules are based on the **${ruleSetOf(setup).name}** set.`;
}

/** What players may know of the casts that this game could deal. It is empty unless there are `fewest` of them. */
export function publicCasts(table: Table, fewest = 1): string[] {
  const { scripted, settings } = table.game.setup;
  const casts = settings.openCast && !scripted ? (wholeCasts(table, expectedPlayers(table)) ?? []) : [];
  if (casts.length < fewest) return [];
  const id = casts.length > MOST_LISTED && namedCast(table)?.id;
  return [...describeCasts(table.theme, casts), ...(id ? [`\`/roles setup:${id}\` lists every cast.`] : [])];
}

export function describeCasts(theme: Theme, casts: PossibleCast[]): string[] {
  const [first] = casts;
  if (first && casts.length === 1) return describeCast(theme, publicCast(theme, first.cast));
  const heading = `The lot picks one of ${counted(casts.length, "cast")} in secret`;
  if (casts.length > MOST_LISTED) return [`${heading}. This is how often each role is dealt:`, roleOdds(theme, casts)];
  const isEven = casts.every(({ chance }) => Math.abs(chance * casts.length - 1) < 1e-9);
  return [
    `${heading}${isEven ? ", and each is as likely as the next" : ""}:`,
    ...casts.map(({ cast, chance }, at) => {
      const teams = describeCast(theme, publicCast(theme, cast)).join(". ");
      return `${at + 1}. ${teams}${isEven ? "" : ` (${odds(chance)})`}`;
    }),
  ];
}

function roleOdds(theme: Theme, casts: PossibleCast[]): string {
  const chances = new Map<RoleRef, number[]>();
  for (const { cast, chance } of casts) {
    for (const ref of new Set(publicCast(theme, cast).flat())) {
      if (!chances.has(ref)) chances.set(ref, []);
      chances.get(ref)?.push(chance);
    }
  }
  return [...chances]
    .map(([ref, each]) => ({ name: escapeText(roleRefName(theme, ref)), chance: sum(each) }))
    .sort((a, b) => b.chance - a.chance)
    .map(({ name, chance }) => `${name} ${odds(chance)}`)
    .join(", ");
}

function castAsText(theme: Theme, { cast, chance }: PossibleCast): string {
  const refs = publicCast(theme, cast).flat();
  const entries = [...new Set(refs)].map(
    (ref) => `${refs.filter((other) => other === ref).length} ${roleRefName(theme, ref)}`,
  );
  return `${odds(chance)}: ${entries.join(", ")}`;
}

/** Never rounded to a certainty, either way. */
function odds(chance: number): string {
  if (chance < 0.0001) return "under 0.01%";
  if (chance > 0.999 && chance < 1 - 1e-9) return "over 99.9%";
  return `${Number((chance * 100).toPrecision(3))}%`;
}
