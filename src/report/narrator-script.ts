import {
  type Ability,
  asAsk,
  byId,
  drawOne,
  type Effect,
  hasPassive,
  hasRole,
  parseRoleRef,
  passivesOf,
  type RoleRef,
  roleOf,
} from "../engine/index.js";
import {
  bulkProblem,
  counted,
  listOf,
  planCast,
  roleRefName,
  settingSentence,
  type Theme,
  type ThemeAbility,
} from "../themes/index.js";
import {
  abilityName,
  describeCast,
  describeRole,
  dialectOf,
  escapeText,
  inDialect,
  type Passage,
} from "../wording/index.js";
import { placeRules } from "../wording/map.js";
import { describeAbility } from "../wording/powers/abilities.js";
import { scheduleText } from "../wording/powers/schedule.js";
import { describeItem, rewardLines } from "../wording/shop.js";
import { credits, roleName } from "../wording/voice.js";
import { atOnce, inSlices, type Sliced, slicedMap } from "../workers/index.js";

/** Whatever could change an answer is collected before the questions, so that those can be answered on the spot. */
const CALLED_FIRST: Effect["type"][] = [
  "deflect",
  "block",
  "frame",
  "stop",
  "empower",
  "swap",
  "redirect",
  "divert",
  "attract",
];
const ANSWERS: Partial<Record<Effect["type"], string>> = {
  ask: "Show them the answer on a slip of paper.",
  investigate: "Show them the answer on a slip of paper.",
  identify: "Show them the answer on a slip of paper.",
  detect: "Nod or shake your head.",
  search: "Nod or shake your head.",
  sense: "Nod or shake your head.",
  track: "Point at whoever was visited, or shake your head.",
  watch: "Show them the answer on a slip of paper.",
};
const PURPOSES: Partial<Record<Effect["type"], string>> = {
  attack: "is to die",
  protect: "you will keep safe",
  guard: "you will guard",
  block: "you will keep busy",
  frame: "you will frame",
  silence: "you will silence",
  "double-vote": "gets a second vote",
  defend: "you will defend tomorrow",
  investigate: "you want to know about",
  identify: "you want to know about",
  ask: "you want to know about",
  sense: "you want to know about",
  detect: "you will reach out to",
  deflect: "takes whatever is aimed at you",
  track: "you will follow",
  watch: "you will watch over",
};

const REVEALS = {
  none: "Their cards stay face down.",
  team: "Say which side they were on.",
  role: "Turn up their cards.",
};

export interface ScriptOptions {
  players: number;
  /** Any text. It picks the cast of a theme that has more roles than seats. */
  draw: string;
  secrets: "shown" | "hidden";
}

interface Dealt {
  ref: RoleRef;
  role: string;
  team: string;
}

interface Call {
  name: string;
  abilities: ThemeAbility[];
  together: boolean;
}

/** The deal and a narrator's words, for a game round a table. */
export function narratorScript(theme: Theme, options: ScriptOptions): Passage[] {
  return atOnce(writeScript(theme, options));
}

/** The same, for a process that has other work to do meanwhile. */
export function narratorScriptInSlices(theme: Theme, options: ScriptOptions): Promise<Passage[]> {
  return inSlices(writeScript(theme, options));
}

function* writeScript(theme: Theme, { players, draw, secrets }: ScriptOptions): Sliced<Passage[]> {
  const { cast } = planCast(theme, theme.settings, { counts: [], oneOf: [] }, players, { draw });
  const tooLong = bulkProblem(theme, cast);
  if (tooLong) return [{ title: `There is no script for ${counted(players, "player")}`, text: tooLong }];
  const refs = cast.map((slot, seat) => drawOne(draw, `table ${seat}`, slot));
  const dealt = [...new Set(refs)].map((ref) => ({ ref, ...parseRoleRef(theme, ref) }));
  const cards = yield* slicedMap(dealt, ({ ref }) => {
    const { title, text } = describeRole(theme, theme.settings, ref, secrets);
    return `**${title}**\n${text.replace(/\n+/g, "\n")}`;
  });
  const night = { title: "Every night", text: yield* nightText(theme, dealt, secrets) };
  const day = { title: "Every day", text: dayText(theme, dealt) };
  const deal = [
    ...describeCast(
      theme,
      refs.map((ref) => [ref]),
    ),
    "",
    `Write each role on a card, ${players} in all, shuffle, and hand them out face down. The narrator takes none, and notes who has which. The game opens with a ${theme.settings.firstPhase}.`,
  ];
  return [
    { title: `${escapeText(theme.name)} for ${counted(players, "player")}: the deal`, text: deal.join("\n") },
    { title: "Once, before play", text: meetingText(theme, dealt, secrets) },
    ...(theme.settings.nights === false ? [day] : theme.settings.firstPhase === "night" ? [night, day] : [day, night]),
    ...mapAndShop(theme),
    { title: "The end", text: endText(theme) },
    { title: "The cards", text: cards.join("\n\n") },
  ];
}

function say(words: string): string {
  return `“${words}”`;
}

function meetingText(theme: Theme, dealt: Dealt[], secrets: ScriptOptions["secrets"]): string {
  const named = (id: string): string => roleName(theme, id);
  const groups = [
    ...theme.teams
      .filter(({ id, kind }) => kind === "mafia" && hasMembers(theme, dealt, id))
      .map(({ name }) => escapeText(name)),
    ...theme.chats
      .map(({ roles, per }) => ({
        per,
        roles: roles.filter((id) => dealt.some((holder) => hasRole(theme, holder, id))),
      }))
      .filter(({ roles, per }) => roles.length > (per === "group" ? 0 : 1))
      .map(({ roles, per }) => `${per === "group" ? "Every " : ""}${listOf(roles.map(named))}`),
  ];
  const informed = dealt
    .filter(({ role }) => secrets === "shown" || !roleOf(theme, { role }).passives.some(({ secret }) => secret))
    .flatMap((holder) =>
      passivesOf(theme, holder, "knows-team").map(({ team = holder.team }) => {
        const [name, known] = [named(holder.role), escapeText(byId(theme.teams, team).name)];
        return `${known}, stay asleep and raise a hand. ${name}, look up and remember them. Hands down, and sleep.`;
      }),
    );
  const meetings = groups.map((name) => `${name}, look up and learn each other's faces. Now sleep.`);
  return ["Learn your card and put it away. Eyes shut, all of you.", ...meetings, ...informed].map(say).join("\n");
}

function hasMembers(theme: Theme, dealt: Dealt[], team: string): boolean {
  return dealt.some((holder) => holder.team === team && !hasPassive(theme, holder, "estranged"));
}

function* nightText(theme: Theme, dealt: Dealt[], secrets: ScriptOptions["secrets"]): Sliced<string> {
  const call = ({ name, abilities }: { name: string; abilities: ThemeAbility[] }, together: boolean): Call => ({
    name: escapeText(name),
    abilities: abilities.filter(({ when, secret }) => when.phase !== "day" && (secrets === "shown" || !secret)),
    together,
  });
  const teams = theme.teams.filter(({ id }) => hasMembers(theme, dealt, id)).map((team) => call(team, true));
  const place = (role: string): number => theme.roles.findIndex(({ id }) => hasRole(theme, { role }, id));
  const roles = [...new Set(dealt.map(({ role }) => role))]
    .sort((a, b) => place(a) - place(b))
    .map((role) => call({ name: roleRefName(theme, role), abilities: roleOf(theme, { role }).abilities }, false));
  const waking = [...teams, ...roles].filter(({ abilities }) => abilities.length > 0).sort((a, b) => turn(a) - turn(b));
  const sleeping = roles.filter(({ name }) => !waking.some((other) => other.name === name));
  return [
    "Make every call on every night, even for a role that is dead or has the night off, and give each the same ten seconds. A gap would tell the table who is gone.",
    say("The lamps are out. Eyes shut, all of you, and keep still."),
    ...(yield* slicedMap(waking, (it, index) => callText(theme, it, index + 1))),
    sleeping.length > 0 &&
      say(`${listOf(sleeping.map(({ name }) => name))}: you have no errand of your own. Sleep on.`),
    `Work out the night from your notes: blocks first, then protection, then ${dialectOf(theme).attack}s.`,
    `${say("The sky is getting light. Wake up, everybody.")} Name the dead, but not how they died, or say: ${say("Every chair is still filled.")} ${REVEALS[theme.settings.revealKilled]}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function turn({ abilities }: Call): number {
  const types = abilities.flatMap(({ effects }) => effects.map(({ type }) => type));
  if (types.some((type) => CALLED_FIRST.includes(type))) return 0;
  const asks = abilities.flatMap(({ effects }) => effects.map((effect) => asAsk(effect)?.about));
  if (asks.includes("visits") || asks.includes("visitors")) return 3;
  return types.some((type) => type in ANSWERS) ? 2 : 1;
}

function callText(theme: Theme, { name, abilities, together }: Call, number: number): string {
  const orders = abilities.flatMap((ability) => {
    const { when, target, effects }: Ability = ability;
    const type = effects[0]?.type;
    const schedule = scheduleText(when);
    const only = schedule.startsWith("every") && !when.from && !when.until ? "" : ` (${schedule})`;
    const purpose = type && effects[0]?.on !== "self" && PURPOSES[type];
    const ask =
      target.kind === "none"
        ? `nod if you use ${escapeText(abilityName(theme, ability.id))}`
        : target.kind === "player" && purpose
          ? `show me who ${purpose}`
          : `write down your choice for ${escapeText(abilityName(theme, ability.id))}`;
    const words = together ? `Without a sound, agree, and ${ask}` : `Now ${ask}`;
    const then = (type && ANSWERS[type]) ?? "Note it down.";
    return [`${say(`${words}${only}.`)} ${then}`, `-# ${describeAbility(theme, ability)}`];
  });
  const kills = together && abilities.some(({ effects }) => effects.some(({ type }) => type === "attack"));
  const agreement = kills ? [`-# ${settingSentence(theme.settings, "teamKill")}`] : [];
  return [`**${number}. ${name}**`, say(`${name}, wake.`), ...orders, ...agreement, say(`${name}, sleep.`)].join("\n");
}

function dayText(theme: Theme, dealt: Dealt[]): string {
  const { settings, map, shop } = theme;
  const roles = dealt.map((holder) => roleOf(theme, holder));
  const byDay = map || shop || roles.some(({ abilities }) => abilities.some(({ when }) => when.phase === "day"));
  return [
    `${say("Somebody at this table is lying. You have five minutes to find out who.")} The dead may listen, and no more.`,
    `${say("Time is up. When I drop my hand, point at the one you accuse.")} Count the fingers, apply any power on the cards that changes a vote, and name who is out.`,
    (["tie", "revealLynched"] as const).map((key) => inDialect(theme, settingSentence(settings, key))).join(" "),
    byDay &&
      "Orders for the day are passed to you on folded notes before the vote. Have everyone pass one, blank or not.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function mapAndShop(theme: Theme): Passage[] {
  const { map, shop } = theme;
  const places = map?.places.map(
    ({ id, name }) => `- **${escapeText(name)}:** ${placeRules(theme, id) || "No special rule."}`,
  );
  const items = shop?.items.map(
    ({ id, name, price }) => `- **${escapeText(name)}** (${credits(theme, price)}): ${describeItem(theme, id)}`,
  );
  const travel =
    "Draw each player's starting place by lot, tell them in private, and keep track on paper. Travel orders come on the day's notes, and everyone moves before the vote is counted.";
  const trade = "Keep each purse on paper. Purchases and item orders come on the day's notes, and are used that night.";
  return [
    ...(places ? [{ title: "The map", text: [travel, ...places].join("\n") }] : []),
    ...(items ? [{ title: "The shop", text: [trade, ...rewardLines(theme), ...items].join("\n") }] : []),
  ];
}

function endText({ settings }: Theme): string {
  return `After each vote and each dawn, see whether a side has won; each card says how. ${settingSentence(settings, "win")}\n${say("It is over. Turn up your cards.")}`;
}
