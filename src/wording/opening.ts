import { hasPassive, parseRoleRef, type Slot, sum, type View } from "../engine/index.js";
import { listOf, settingSentence, type Theme } from "../themes/index.js";
import { mapRules } from "./map.js";
import { narrator } from "./narration.js";
import { describeCast, describeSettings } from "./setup.js";
import { shopRules } from "./shop.js";
import { escapeText, identityName, type Passage, paragraphs, teamName, type Voice } from "./voice.js";

export function openingPost(voice: Voice, view: View, draw: string): Passage {
  const { theme } = voice;
  const { settings, cast, teamSizes, seats } = view;
  // What the setting says of the cast does not hold for a setup that was drawn between several.
  const drawn = teamSizes.length === 0 || (settings.openCast && !cast);
  const rules = [...describeSettings(theme, settings), ...mapRules(theme), ...shopRules(theme)].filter(
    (sentence) => !drawn || sentence !== settingSentence(settings, "openCast"),
  );
  const secret = `The cast was drawn by lot from those that this setup allows. Which one it is stays secret${teamSizes.length === 0 ? ", and so do the sizes of the teams" : ""}.`;
  const confirmed = seats
    .filter(({ status, team }) => status === "alive" && team)
    .map((seat) => `**${voice.name(seat.seat)}** is confirmed as **${identityName(theme, seat)}**.`);
  return {
    title: escapeText(theme.name),
    text: paragraphs([
      narrator(draw)(theme.story.opening, "opening"),
      [...(drawn ? [secret] : []), ...sizeLines(theme, view), ...describeCast(theme, cast ?? []), ...confirmed].join(
        "\n",
      ),
      ["**Rules**", ...rules.map((sentence) => `- ${sentence}`)].join("\n"),
    ]),
  };
}

/** Left out when the open cast already shows every team's size. */
function sizeLines(theme: Theme, { cast, teamSizes, seats }: View): string[] {
  const sidesOf = (slot: Slot): number => new Set(slot.map((ref) => parseRoleRef(theme, ref).team)).size;
  if (teamSizes.length === 0 || cast?.every((slot) => sidesOf(slot) === 1)) return [];
  const town = theme.teams.find(({ kind }) => kind === "town")?.id;
  // In a closed cast, a count of those who play alone would give their roles away.
  const solos = cast || town === undefined ? [] : theme.teams.filter(({ kind }) => kind === "solo").map(({ id }) => id);
  const sizes = theme.teams.flatMap(({ id }) => {
    const size = sum(teamSizes.filter(({ team }) => (solos.includes(team) ? town : team) === id).map((it) => it.size));
    return size > 0 ? `${size} ${size === 1 ? "is" : "are"} ${teamName(theme, id)}` : [];
  });
  const hidden = [
    solos.length > 0 && "who plays alone",
    theme.roles.some(({ id }) => hasPassive(theme, { role: id }, "estranged")) &&
      `${solos.length > 0 ? "is " : ""}outside their own team's chat`,
  ].filter(Boolean);
  const note = hidden.length > 0 ? ` Anyone ${hidden.join(" or ")} is counted with the town.` : "";
  return [`Of the ${seats.length} players, ${listOf(sizes)}.${note}`];
}
