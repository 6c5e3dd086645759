import { byId, type Condition, type Who } from "../engine/index.js";
import { listOf, type Theme } from "../themes/index.js";
import { escapeText, placeName, roleNames, teamName, withArticle, withThe } from "./voice.js";

export function tagName(theme: Theme, tag: string): string {
  return withArticle(escapeText(byId(theme.tags, tag).name));
}

export function sideText(theme: Theme, teams: string[]): string {
  return `on the side of ${listOf(
    teams.map((team) => withThe(teamName(theme, team))),
    "or",
  )}`;
}

/** Completes "you are ..." or "anyone who is ...". */
export function whoText(theme: Theme, { teams, roles, tags, places, with: company, is }: Who): string {
  const alone = teams?.every((team) => byId(theme.teams, team).kind === "solo");
  const parts = [
    is && (is === "ghost" ? "a ghost" : "alive"),
    roles && roleNames(theme, roles, "or"),
    tags &&
      listOf(
        tags.map((tag) => tagName(theme, tag)),
        "or",
      ),
    teams && (alone ? "playing alone" : sideText(theme, teams)),
    places &&
      `on ${listOf(
        places.map((place) => placeName(theme, place)),
        "or",
      )}`,
    company && `in the same place as a living ${roleNames(theme, company, "or")}`,
  ];
  return listOf(parts.flatMap((part) => part ?? []));
}

/** Completes "if ..." or "only while ...". */
export function conditionText(
  theme: Theme,
  { parity, user, aimedAt, gone, found, foundDead }: Condition,
  unit = "night",
): string {
  const are = (roles: string[]): string => (roles.length > 1 ? "are" : "is");
  const parts = [
    parity && `it is an ${parity} ${unit}`,
    user && `you are ${whoText(theme, user)}`,
    aimedAt && `they are ${whoText(theme, aimedAt)}`,
    gone && `${roleNames(theme, gone, "and")} ${are(gone)} dead or not dealt`,
    found && `you have found ${roleNames(theme, found, "and")}`,
    foundDead && `${roleNames(theme, foundDead, "and")}, whom you have found, ${are(foundDead)} dead`,
  ];
  return listOf(parts.flatMap((part) => part ?? []));
}
