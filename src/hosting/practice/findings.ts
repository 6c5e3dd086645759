import { createRequire } from "node:module";
import { button, type Control, menu, type Post, paragraphs } from "../basics/index.js";
import type { Change, Game } from "../game/index.js";
import { type Finding, humansOf, isOver } from "../game/index.js";

const { version } = createRequire(import.meta.url)("../../../package.json") as { version: string };

/** What a real game needs of Discord: its name in the list, and what is said if it was never tried. */
const FEATURES = {
  start: ["Starting a game", "The game was cancelled before it started."],
  role: ["Giving the players' role", ""],
  "day-lock": ["Opening the channel to players by day", "The game ended before I could look by day."],
  "night-lock": ["Closing it at night", "The game ended before I could look at night."],
  pins: ["Pinned posts", ""],
  thread: ["Private threads", ""],
  dm: ["DMs", ""],
  menu: ["Menus", "You have not used one. Try the one below."],
  form: ["Forms", "You have not sent one. Try the button below."],
  picture: ["Pictures", "No day with votes came to an end, so there was no chart to post."],
  file: ["Files", ""],
  cleanup: ["Giving the channel back", ""],
} as const;

export type Feature = keyof typeof FEATURES;
export type Findings = Partial<Record<Feature, Finding>>;

const NEVER_TRIED = "The game ended before I could try.";
const NEEDS_OTHERS =
  "That the lock stops an ordinary member, and that a private thread is hidden from one. I read back the settings, but seeing it takes a second account.";

/** Whether there is nothing more to learn. A failure is not tried again: it happened, and the list should say so. */
export function isSettled({ practice }: Game, feature: Feature): boolean {
  return (practice?.findings[feature]?.outcome ?? "unproven") !== "unproven";
}

export function noteFindings({ practice }: Game, findings: Findings): void {
  if (practice) Object.assign(practice.findings, findings);
}

export function trialControls({ id }: Game, features: Feature[]): Control[] {
  const answers = ["This menu opens", "I can pick this one too"].map((label, at) => ({ label, value: String(at) }));
  return [
    ...(features.includes("menu") ? [menu("Try this menu", ["try-menu", id], answers)] : []),
    ...(features.includes("form") ? [button("Try a form", ["try-form", id])] : []),
  ];
}

/** A menu or a form has come back from Discord. After the game, the answer is the list as it now stands. */
export function noteTrial({ game }: Change, feature: "menu" | "form"): Post {
  noteFindings(game, { [feature]: { outcome: "worked" } });
  return isOver(game) ? findingsPost(game) : { text: `That came through, so ${feature}s work here.` };
}

/** By DM too, since the channel may be what failed. */
export function publishFindings(change: Change): void {
  const post = findingsPost(change.game);
  change.announce(post);
  for (const { userId } of humansOf(change.game)) change.tell(userId, post);
}

/** It holds no id, name or secret, so that it can be pasted anywhere. */
export function findingsPost(game: Game): Post {
  const findings: Findings = game.practice?.findings ?? {};
  const neverStarted = findings.start?.outcome !== "worked";
  const features = (Object.keys(FEATURES) as Feature[]).filter((it) => !neverStarted || it === "start" || findings[it]);
  const having = (outcome: Finding["outcome"]): Feature[] =>
    features.filter((feature) => (findings[feature]?.outcome ?? "unproven") === outcome);
  const line = (feature: Feature): string => {
    const [name, untried] = FEATURES[feature];
    const finding = findings[feature];
    const note = finding ? finding.note : untried || NEVER_TRIED;
    return note ? `- ${name}. ${note}` : `- ${name}`;
  };
  const section = (heading: string, lines: string[]): string[] =>
    lines.length > 0 ? [`**${heading}**`, ...lines] : [];
  return {
    title: "What works in this server",
    text: paragraphs(
      section("❌ Failed, and how to fix it", having("failed").map(line)),
      section("✅ Worked", having("worked").map(line)),
      section("❔ Not proven", [
        ...having("unproven").map(line),
        neverStarted ? "- Everything else, which needs a running game." : `- ${NEEDS_OTHERS}`,
      ]),
      `-# Nightfall ${version} on Node.js ${process.versions.node}. This list holds nothing secret, so you can paste it into a bug report.`,
    ),
    controls: trialControls(game, having("unproven")),
  };
}
