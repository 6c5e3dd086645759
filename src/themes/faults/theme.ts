import { everyAbility } from "../../engine/index.js";
import type { Theme } from "../schema/theme.js";
import { settingsProblem } from "../settings.js";
import { storyFaults } from "../story-faults.js";
import type { Fault, Path } from "../yaml-file.js";
import { abilityFaults } from "./abilities.js";
import { conditionFaults } from "./conditions.js";
import { effectFaults } from "./effects.js";
import { idFaults, repeats } from "./ids.js";
import { modifierFaults } from "./modifiers.js";
import { passiveFaults } from "./passives.js";
import { roleFaults } from "./roles.js";

/** What a schema cannot see: ids that name nothing, ids used twice, and parts that contradict each other. */
export function* themeFaults(theme: Theme): Generator<Fault> {
  const { modifiers = [], statuses = [], wins } = theme;
  // A theme may drop a role of the one that it extends, and still inherit the measurements and most setups.
  yield* idFaults(
    theme,
    { ...theme, balance: undefined, setups: undefined, story: { endings: theme.story.endings } },
    [],
  );
  yield* repeats(theme.roles, ["roles"]);
  yield* repeats(theme.teams, ["teams"]);
  yield* repeats(theme.chats, ["chats"], theme.teams);
  yield* repeats(theme.readings, ["readings"], theme.teams);
  yield* repeats(theme.tags, ["tags"]);
  yield* repeats(modifiers, ["modifiers"]);
  yield* repeats(statuses, ["statuses"]);
  // "C9++" is another name than "C9".
  yield* repeats(
    (theme.setups ?? []).map(({ id, name }) => ({ id, name: name.replaceAll("+", "plus") })),
    ["setups"],
  );
  yield* repeats(theme.map?.places ?? [], ["map", "places"], [...theme.roles, ...theme.teams]);
  const items = theme.shop?.items ?? [];
  yield* repeats(items, ["shop", "items"], everyAbility({ roles: theme.roles, teams: theme.teams }));
  yield* teamFaults(theme);
  for (const [index, role] of theme.roles.entries()) yield* roleFaults(theme, role, ["roles", index]);
  yield* abilityFaults(theme);
  yield* passiveFaults(theme);
  yield* chatFaults(theme);
  for (const [index, modifier] of modifiers.entries()) yield* modifierFaults(theme, modifier, ["modifiers", index]);
  for (const [index, status] of statuses.entries())
    yield* effectFaults(theme, status.effects ?? [], ["statuses", index, "effects"], {
      owner: { is: "status", status },
    });
  yield* conditionFaults(wins, ["wins"], { hasTarget: false, seesTonight: false });
  yield* storyFaults(theme);
  const problem = settingsProblem(theme, theme.settings);
  if (problem) yield { path: ["settings", "win"], message: problem };
}

function* teamFaults(theme: Theme): Generator<Fault> {
  const { teams, roles } = theme;
  if (teams.filter(({ kind }) => kind === "town").length !== 1) {
    yield { path: ["teams"], message: "expected exactly one team of kind town" };
  }
  for (const [index, team] of teams.entries()) {
    const at = (field: string): Path => ["teams", index, field];
    const plain = roles.find(({ id }) => id === team.plain);
    if (team.kind === "town" && !team.plain) {
      yield { path: at("plain"), message: "missing; expected the role that fills the seats left over" };
    }
    if (plain && plain.team !== team.id)
      yield { path: at("plain"), message: `expected a role of the team "${team.id}"` };
    if (team.kind !== "mafia" && team.share)
      yield { path: at("share"), message: "only a team of kind mafia has a share" };
    if (team.share && team.share.members >= team.share.per)
      yield { path: at("share"), message: "expected fewer members than per, or nobody else would be dealt" };
    if (team.kind !== "mafia" && team.winsLastPair)
      yield { path: at("winsLastPair"), message: "only a team of kind mafia can win the last pair" };
    if (team.kind !== "mafia" && team.abilities.length > 0) {
      yield { path: at("abilities"), message: "only a team of kind mafia decides things together" };
    }
    yield* repeats(team.abilities, at("abilities"));
  }
}

function* chatFaults({ chats }: Theme): Generator<Fault> {
  for (const [index, { roles, opensLater, per, interrogation }] of chats.entries()) {
    const at = (field: string): Path => ["chats", index, field];
    const isOpenedByEffect = interrogation || per === "user" || per === "order";
    if (isOpenedByEffect && roles.length > 0)
      yield {
        path: at("roles"),
        message: "only the effect that opens such a chat puts players in it, so leave this out",
      };
    if (!isOpenedByEffect && roles.length === 0 && (!opensLater || per === "group"))
      yield { path: at("roles"), message: "missing; expected its members, or opensLater: true if an effect opens it" };
  }
}
