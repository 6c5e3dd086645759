import { type Ask, type EffectOf, type OrderKind, readingOf } from "../../engine/index.js";
import { listOf, type Theme } from "../../themes/index.js";
import { fitText, oneFitsText } from "../conditions.js";
import { readingName, roleName } from "../voice.js";
import { type Clause, does, nowText, owned, type Party, type Telling } from "./telling.js";

export const ORDER_KINDS: Record<OrderKind, string> = {
  investigative: "investigative",
  protective: "protective",
  killing: "killing",
  blocking: "blocking",
  moving: "moving",
  other: "other",
};

export function askClause(telling: Telling, ask: EffectOf<"ask">, party: Party): Clause {
  const { theme, user } = telling;
  const learns = {
    user: does(user, "learn"),
    card: `${user.their} card tells ${user.them}`,
    everyone: "everyone is told",
  }[ask.tells ?? "user"];
  switch (ask.about) {
    case "reading":
      return readingClause(theme, learns, ask, party);
    case "team":
      if (ask.tells === "card" && ask.among?.teams?.length === 1) return `${user.their} card names ${party.them}`;
      return `${learns} which team ${does(party, "are")} on`;
    case "role":
      return [
        ask.form === "shortlist"
          ? `${learns} three roles: ${party.single ? owned(party, "role") : `${party.their} own`}, and two decoys`
          : `${learns} ${owned(party, "role")}, but not their team or modifiers`,
        ...plainNote(theme),
      ];
    case "identity":
      return `${learns} ${owned(party, "role and team")}`;
    case "whether": {
      if (!ask.who) return `${learns} only whether ${user.their} order went through`;
      const tonight = /"visit(ing|ed)"/.test(JSON.stringify(ask.who)) ? `, ${nowText(telling)},` : "";
      return `${learns} whether${tonight} ${party.they} ${(party.single ? oneFitsText : fitText)(theme, ask.who)}`;
    }
    case "visits":
    case "visitors":
      return visitsClause(telling, learns, ask, party);
    case "suspects":
      return `${learns} the names of three other living players, drawn by lot${ask.who ? `, at least one of whom ${oneFitsText(theme, ask.who)}` : ""}`;
  }
}

function readingClause(theme: Theme, learns: string, { form }: Ask, party: Party): Clause {
  const readings = [...new Set(theme.teams.map(readingOf))].map((id) => readingName(theme, id));
  const question =
    readings.length === 2
      ? `whether ${does(party, "read")} as ${listOf(readings, "or")}`
      : `which side ${does(party, "appear")} to be on`;
  if (form === "opposite") return `${learns} ${question}, but the answer is always the wrong way round`;
  if (form !== "compared") return [`${learns} ${question}`, ...readingsNote(theme, readings)];
  return [
    `${learns} whether ${does(party, "read")} the same as the last player on whom this worked`,
    "The first time, there is nobody to compare them with.",
    ...readingsNote(theme, readings),
  ];
}

function readingsNote(theme: Theme, readings: string[]): string[] {
  const town = theme.teams.find(({ kind }) => kind === "town");
  const alone = town && theme.teams.every((team) => team === town || readingOf(team) !== readingOf(town));
  return alone && readings.length === 2
    ? [`Only the town reads as ${readingName(theme, readingOf(town))}, though some roles can fool you.`]
    : [];
}

function plainNote(theme: Theme): string[] {
  const town = theme.teams.find(({ kind }) => kind === "town")?.plain;
  const others = [...new Set(theme.teams.flatMap(({ plain }) => (plain && plain !== town ? plain : [])))];
  if (town && !theme.settings.openCast) return [`The plain members of every team show as ${roleName(theme, town)}.`];
  if (!town || others.length === 0) return [];
  const named = listOf(others.map((id) => roleName(theme, id)));
  return [`${named} ${others.length > 1 ? "show" : "shows"} as ${roleName(theme, town)}.`];
}

function visitsClause(telling: Telling, learns: string, { about, form }: Ask, party: Party): Clause {
  const { they, them } = party;
  const now = nowText(telling);
  const made = about === "visits";
  const kinds = `The kinds are ${listOf(Object.values(ORDER_KINDS))}.`;
  switch (form) {
    case "any":
      return `${learns} whether ${made ? `${they} visited anyone` : `anyone else visited ${them}`} ${now}`;
    case "roles":
      return [
        `${learns} the roles of the players ${made ? `whom ${they} visited` : `who visited ${them}`} ${now}, but not their names`,
        ...plainNote(telling.theme),
      ];
    case "kinds":
      return made
        ? [`${learns} what kinds of action ${they} took ${now}, but not on whom`, kinds]
        : [`${learns} what kinds of action others took on ${them} ${now}, but not who took them`, kinds];
    case "abilities":
      return made
        ? `${learns} which abilities ${they} used ${now}, but not on whom`
        : `${learns} which abilities others used on ${them} ${now}, but not who used them`;
    default:
      return `${learns} ${made ? `whom ${they} visited` : `who else visited ${them}`} ${now}`;
  }
}
