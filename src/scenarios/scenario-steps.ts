import { chatKind, type Input } from "../engine/index.js";
import { fold, type Path } from "../themes/index.js";
import type { Names } from "./names.js";
import type { Expectation, ScenarioFile } from "./scenario-schema.js";

/** `refused` is true for any refusal, or words that the refusal must contain. */
export type Step = { line: number } & (
  | { input: Input; refused: boolean | string }
  | { next: number; refused: boolean | string }
  | { expect: Expectation }
);

type FileStep = ScenarioFile["steps"][number];

export function resolveStep(names: Names, step: FileStep, path: Path, line: number): Step {
  if (step.expect) return { line, expect: resolveExpectation(names, step.expect, [...path, "expect"]) };
  const refused = step.refused ?? false;
  const input = resolveInput(names, step, path);
  return input ? { line, input, refused } : { line, next: step.next ?? 1, refused };
}

function resolveInput(names: Names, step: FileStep, path: Path): Input | undefined {
  const kind = Object.keys(step).find((key) => key !== "refused") ?? "";
  const at = (field: string): Path => [...path, kind, field];
  const by = (fields: { by: string }): number => names.seat(fields.by, at("by"));
  const { vote, unvote, act, withdraw, remove, travel, buy, give, award } = step;
  if (travel) return { type: "travel", by: by(travel), to: names.place(travel.to, at("to")) };
  if (buy)
    return { type: "buy", by: by(buy), item: names.id("item", names.theme.shop?.items ?? [], buy.item, at("item")) };
  if (give) return { type: "give", by: by(give), to: names.seat(give.to, at("to")), credits: give.credits };
  if (award) return { type: "award", to: names.seat(award.to, at("to")), credits: award.credits };
  if (vote) {
    const target = fold(vote.target) === "nobody" ? "nobody" : names.seat(vote.target, at("target"));
    return { type: "vote", by: by(vote), target };
  }
  if (unvote) return { type: "unvote", by: by(unvote) };
  if (act) {
    return {
      type: "act",
      by: by(act),
      ability: names.ability(act.ability, at("ability")),
      ...(act.target !== undefined && { target: names.target(act.ability, act.target, at("target")) }),
      ...(act.targets && {
        target: names.seat(act.targets[0], [...at("targets"), 0]),
        second: names.seat(act.targets[1], [...at("targets"), 1]),
      }),
      ...(act.text !== undefined && { text: act.text }),
      ...(act.carrier !== undefined && { carrier: names.seat(act.carrier, at("carrier")) }),
      ...(act.as !== undefined && { as: names.role(act.as, at("as")) }),
    };
  }
  if (withdraw) return { type: "withdraw", by: by(withdraw), ability: names.ability(withdraw.ability, at("ability")) };
  if (remove) {
    return {
      type: "remove",
      seat: names.seat(remove.player, at("player")),
      ...(remove.misconduct && { misconduct: true }),
    };
  }
  return undefined;
}

/** The same expectation, with every player's name spelled as in the cast. */
function resolveExpectation(names: Names, expect: Expectation, path: Path): Expectation {
  const list = (players: string[], ...keys: string[]): string[] =>
    players.map((name, index) => names.player(name, [...path, ...keys, index]));
  const byPlayer = <T>(values: Record<string, T>, ...keys: string[]): Record<string, T> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        keys[0] === "counted" && name === "nobody" ? name : names.player(name, [...path, ...keys, name]),
        value,
      ]),
    );
  const each = <T>(values: Record<string, T>, change: (value: T, key: string) => T): Record<string, T> =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, change(value, key)]));
  const { dead, winners, told, notTold, heard, revealed, knows, chats, counted, at, credits, items, destroyed } =
    expect;
  const { theme } = names;
  for (const chat of Object.keys(chats ?? {}))
    names.id("chat", [...theme.teams, ...theme.chats], chatKind(chat), [...path, "chats", chat]);
  const addressed = (
    { to, ability }: { to: string; ability: string },
    ...keys: Path
  ): { to: string; ability: string } => ({
    to: names.player(to, [...path, ...keys, "to"]),
    ability: names.source(ability, [...path, ...keys, "ability"]),
  });
  return {
    ...expect,
    ...(dead && { dead: list(dead, "dead") }),
    ...(winners && { winners: list(winners, "winners") }),
    ...(notTold && {
      notTold: notTold.map((entry, index) =>
        typeof entry === "string"
          ? names.player(entry, [...path, "notTold", index])
          : addressed(entry, "notTold", index),
      ),
    }),
    ...(told && { told: told.map((entry, index) => ({ ...entry, ...addressed(entry, "told", index) })) }),
    ...(expect.roles && {
      roles: byPlayer(
        each(expect.roles, (typed, name) => names.identity(typed, [...path, "roles", name])),
        "roles",
      ),
    }),
    ...(at && { at: byPlayer(at, "at") }),
    ...(credits && { credits: byPlayer(credits, "credits") }),
    ...(items && { items: byPlayer(items, "items") }),
    ...(destroyed && { destroyed: destroyed.map((place, index) => names.place(place, [...path, "destroyed", index])) }),
    ...(heard && { heard: byPlayer(heard, "heard") }),
    ...(revealed && { revealed: byPlayer(revealed, "revealed") }),
    ...(counted && { counted: byPlayer(counted, "counted") }),
    ...(knows && {
      knows: byPlayer(
        each(knows, (known, name) => byPlayer(known, "knows", name)),
        "knows",
      ),
    }),
    ...(chats && { chats: each(chats, (members, chat) => list(members, "chats", chat)) }),
  };
}
