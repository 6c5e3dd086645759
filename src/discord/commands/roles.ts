import {
  MENU_LENGTH,
  matches,
  type Named,
  type Post,
  paragraphs,
  pick,
  Refused,
  suggest,
} from "../../hosting/basics/index.js";
import {
  findSeat,
  namedSetupOptions,
  pickSeat,
  roleOptions,
  roleSources,
  type RoleSource as Source,
  seatSuggestions,
  themeOptions,
} from "../../hosting/lobby/index.js";
import { namedSetupPost } from "../../hosting/play/index.js";
import {
  byNearness,
  findSetup,
  fold,
  meaningOf,
  mentionsOn,
  modifierCalled,
  type NamedSetup,
  type Theme,
  withSetup,
} from "../../themes/index.js";
import { describeModifier, describeRole, escapeText, type Passage } from "../../wording/index.js";
import { inSlices, slicedMap } from "../../workers/index.js";
import { type Command, type CommandRequest, optional } from "../request.js";
import { playerCommand, suggested } from "./builders.js";

/** A longer card would run to dozens of messages. */
const MOST_MENTIONS = 2000;

const CLOSED_NOTE =
  "Your game's own roles are secret, so I explain only those of other themes, whose rules may differ. `/role` shows your own card.";

export const roles: Command = {
  definition: playerCommand("roles", "Have any role, modifier or named setup explained")
    .addStringOption(suggested("role", "Which role or modifier; leave it out for a list"))
    .addStringOption(suggested("theme", "Which theme, if not your game's"))
    .addStringOption(suggested("setup", "A named setup, to see all that it could deal")),

  run: async (request) => () => explain(request),

  async suggest(request) {
    const { hosting, caller, focused, typed } = request;
    if (focused === "theme") return suggest(await themeOptions(hosting, caller.member?.guildId), typed);
    const { own, all } = await roleSources(hosting, caller, optional(request, "theme"), "suggested");
    if (focused === "setup") return suggest(setupOptions([...own, ...all]), typed);
    const sources = own.length > 0 ? own : all;
    const options = (await inSlices(slicedMap(sources, ({ theme }) => likeliest(theme, typed)))).flat();
    const distinct = firstOfEach(options);
    const ranked = suggest(distinct, typed);
    const rest = distinct.filter(({ token }) => !ranked.some(({ value }) => value === token));
    return [...ranked, ...rest.map(({ label, token }) => ({ name: label, value: token }))];
  },
};

async function explain(request: CommandRequest): Promise<Post> {
  const { own, all, withheld } = await roleSources(
    request.hosting,
    request.caller,
    optional(request, "theme"),
    "asked",
  );
  const note = withheld && CLOSED_NOTE;
  try {
    const post = await lookUp(request, own, all);
    return { ...post, text: paragraphs(note, post.text) };
  } catch (error) {
    // Reworded in place, so that a question keeps its buttons.
    if (error instanceof Refused) error.message = paragraphs(error.message, note);
    throw error;
  }
}

async function lookUp(request: CommandRequest, own: Source[], all: Source[]): Promise<Post> {
  const [typed, typedSetup] = [optional(request, "role"), optional(request, "setup")];
  if (typed === undefined && typedSetup === undefined) {
    const lists = (own.length > 0 ? own : all).flatMap(({ theme }) => contents(theme));
    return { title: "Roles", text: paragraphs(...new Set(lists), "`/roles role:NAME` explains one.") };
  }
  const chosen = typedSetup === undefined ? undefined : setupCalled(typedSetup, [...own, ...all]);
  if (chosen && typed === undefined) return namedSetupPost(chosen.theme, chosen.setup);
  const played = chosen && withSetup(chosen.theme, chosen.setup.id);
  const { theme, settings } = played
    ? { theme: played, settings: played.settings }
    : await sourceOf(typed ?? "", own, byOwnName(typed ?? "", all));
  const { title, text } = explanation({ theme, settings }, typed ?? "");
  return { title, text: paragraphs(text, `-# ${escapeText(theme.name)}`) };
}

function explanation({ theme, settings }: Source, typed: string): Passage {
  const modifier = modifierCalled(theme, typed);
  if (modifier) return describeModifier(theme, modifier);
  const role = bareRole(theme, typed) ?? pickSeat(theme, typed);
  if (mentionsOn(theme, role) > MOST_MENTIONS) {
    throw new Refused("That role's rules are too long to show here. A host can read them with `/theme export`.");
  }
  return describeRole(theme, settings, role);
}

/** A role that cannot be dealt without an argument can still be explained. */
function bareRole(theme: Theme, typed: string): string | undefined {
  const { role } = meaningOf(theme, typed);
  return role?.argument === "role" ? role.id : undefined;
}

function contents({ name, roles, modifiers = [], setups = [] }: Theme): string[] {
  const line = (heading: string, entries: { name: string }[]): string[] =>
    entries.length > 0 ? [`**${escapeText(heading)}:** ${entries.map((it) => escapeText(it.name)).join(", ")}`] : [];
  return [...line(name, roles), ...line(`Modifiers of ${name}`, modifiers), ...line(`Setups of ${name}`, setups)];
}

function setupOptions(sources: Source[]): Named<{ theme: Theme; setup: NamedSetup }>[] {
  return firstOfEach(
    sources.flatMap((source) => {
      const theme = withSetup(source.theme, undefined);
      return namedSetupOptions(theme).map((option) => ({ ...option, value: { theme, setup: option.value } }));
    }),
  );
}

function setupCalled(typed: string, sources: Source[]): { theme: Theme; setup: NamedSetup } {
  for (const source of sources) {
    const setup = findSetup(source.theme, typed);
    if (setup) return { theme: withSetup(source.theme, undefined), setup };
  }
  // Names are compared without their signs, but C9++ is not C9.
  return pick(typed.includes("+") ? [] : setupOptions(sources), typed, "named setup");
}

function firstOfEach<T>(options: Named<T>[]): Named<T>[] {
  const tokens = new Set<string>();
  return options.filter(({ token }) => !tokens.has(token) && tokens.add(token));
}

/** A theme where this is a role's own name goes before one where it is an alias. */
function byOwnName(typed: string, sources: Source[]): Source[] {
  const isName = ({ theme }: Source): boolean => theme.roles.some(({ name }) => fold(name) === fold(typed));
  return [...sources.filter(isName), ...sources.filter((source) => !isName(source))];
}

/** The first theme that has such a role, or else the one with a role that it could be a slip for. */
async function sourceOf(typed: string, own: Source[], all: Source[]): Promise<Source> {
  const sources = [...own, ...all];
  const knows = ({ theme }: Source): boolean =>
    matches(roleOptions(theme), typed).length > 0 ||
    Boolean(modifierCalled(theme, typed) ?? bareRole(theme, typed)) ||
    "ref" in findSeat(theme, typed);
  const found = sources[(await inSlices(slicedMap(sources, knows))).indexOf(true)];
  if (found) return found;
  const near = byNearness(typed, sources, ({ theme }) => theme.roles.flatMap(({ id, name }) => [id, name]))
    .filter(({ isClose }) => isClose)
    .map(({ option }) => option);
  const source = near.find((it) => own.includes(it)) ?? near[0] ?? sources[0];
  if (!source) throw new Error("No theme is stored.");
  return source;
}

/** As many of a theme's seats and modifiers as could be suggested, so that the themes together are few enough to rank. */
function likeliest(theme: Theme, typed: string): Named<string>[] {
  const others = [...(theme.modifiers ?? []), ...theme.roles.filter(({ argument }) => argument === "role")].map(
    ({ id, name, aliases = [] }) => ({ value: id, label: name, token: id, aliases }),
  );
  const tokens = suggest(others, typed).map(({ value }) => value);
  return [
    ...seatSuggestions(theme, typed).slice(0, MENU_LENGTH),
    ...others.filter(({ token }) => tokens.includes(token)).slice(0, MENU_LENGTH),
  ];
}
