import { hasPassive, parseRoleRef, type Slot, sum, type View } from "../engine/index.js";
import { listOf, settingSentence, type Theme } from "../themes/index.js";
import { nameableTeams } from "./closed-game.js";
import { mapRules } from "./map.js";
import { narrator } from "./narration.js";
import { describeCast, describeMainSettings } from "./setup.js";
import { shopRules } from "./shop.js";
import { escapeText, identityName, type Passage, paragraphs, teamName, type Voice } from "./voice.js";

/** The same in every theme, so that it does not say which of these the theme has. */
const IN_A_CLOSED_GAME = "who plays alone, is on any other side or is outside their own team's chat";

export function openingPost(voice: Voice, view: View, draw: string): Passage {
  const { theme } = voice;
  const { settings, cast, teamSizes, seats } = view;
  // What the setting says of the cast does not hold for a setup that was drawn between several.
  const sizesAreRuledSecret = !settings.openCast && settings.openSizes === false;
  const drawn = !sizesAreRuledSecret && (teamSizes.length === 0 || (settings.openCast && !cast));
  const rules = [...describeMainSettings(theme, settings), ...mapRules(theme), ...shopRules(theme)].filter(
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
function sizeLines(theme: Theme, view: View): string[] {
  const { cast, teamSizes, seats, settings } = view;
  const sidesOf = (slot: Slot): number => new Set(slot.map((ref) => parseRoleRef(theme, ref).team)).size;
  if (teamSizes.length === 0 || cast?.every((slot) => sidesOf(slot) === 1)) return [];
  const town = theme.teams.find(({ kind }) => kind === "town")?.id;
  const hidden = town === undefined ? [] : hiddenTeams(theme, view);
  const sizes = theme.teams.flatMap(({ id }) => {
    const size = sum(teamSizes.filter(({ team }) => (hidden.includes(team) ? town : team) === id).map((it) => it.size));
    return size > 0 ? `${size} ${size === 1 ? "is" : "are"} ${teamName(theme, id)}` : [];
  });
  // With no Mafia to admit to, the count would say that everyone is town.
  if (!settings.openCast && sizes.length < 2) return ["The sides in this game are secret, and so are their sizes."];
  const whom = settings.openCast ? countedWithTown(theme, hidden.length > 0) : IN_A_CLOSED_GAME;
  return [`Of the ${seats.length} players, ${listOf(sizes)}.${whom && ` Anyone ${whom} is counted with the town.`}`];
}

/** The teams whose count would give them away. */
function hiddenTeams(theme: Theme, view: View): string[] {
  if (view.cast) return [];
  const nameable = nameableTeams(theme, view);
  const hidden = theme.teams.filter(({ id, kind }) =>
    view.settings.openCast ? kind === "solo" : !nameable.includes(id),
  );
  return hidden.map(({ id }) => id);
}

function countedWithTown(theme: Theme, solos: boolean): string {
  const estranged = theme.roles.some(({ id }) => hasPassive(theme, { role: id }, "estranged"));
  return [solos && "who plays alone", estranged && `${solos ? "is " : ""}outside their own team's chat`]
    .filter(Boolean)
    .join(" or ");
}
