import type { Modifier, Theme } from "../schema/theme.js";
import { NUMBER_SLOT } from "../seats/lexicon.js";
import type { Fault, Path } from "../yaml-file.js";
import { conditionFaults } from "./conditions.js";
import { effectFaults } from "./effects.js";
import { repeats } from "./ids.js";
import { SPENT_PASSIVES } from "./passives.js";

export function* modifierFaults(theme: Theme, modifier: Modifier, path: Path): Generator<Fault> {
  const fault = (message: string, ...field: Path): Fault => ({ path: [...path, ...field], message });
  const { id, name, abilities = {}, passives = {}, adds = {}, combines } = modifier;
  const { fits: _fits, except: _except, ...ofAbilities } = abilities;
  const { types, ...ofPassives } = passives;
  const added = [...(adds.abilities ?? []), ...(adds.passives ?? [])];
  if (!combines && added.length === 0 && Object.keys({ ...ofAbilities, ...ofPassives }).length === 0)
    yield fault("it changes nothing; expected changes under abilities or passives, adds, or combines: true");

  const numbers = id.split("-").filter((word) => word === "n").length;
  const usesNumber = [abilities, passives].some(({ uses, nights }) =>
    [uses, nights?.from, nights?.until].includes("N"),
  );
  if (numbers > 1) yield fault("only one n can stand for a number", "id");
  else if (usesNumber && numbers === 0)
    yield fault("N stands for a number in the id, so the id needs an n, as n-shot has", "id");
  else if (numbers === 1 && !NUMBER_SLOT.test(name))
    yield fault('expected an N where the number goes, as in "N-Shot"', "name");

  if (passives.uses !== undefined && !types?.every((type) => SPENT_PASSIVES.includes(type)))
    yield fault(
      `only some passives are used up; list those under types, from ${SPENT_PASSIVES.join(", ")}`,
      "passives",
      "uses",
    );
  yield* repeats(
    adds.abilities ?? [],
    [...path, "adds", "abilities"],
    theme.teams.flatMap((team) => team.abilities),
  );

  const owner = { is: "modifier", modifier } as const;
  const before = { owner, hasTarget: false, seesTonight: false };
  yield* conditionFaults({ abilities: { requires: abilities.requires }, passives: { if: passives.if } }, path, before);
  yield* conditionFaults(abilities.fails, [...path, "abilities", "fails"], { ...before, hasTarget: true });
  yield* effectFaults(theme, abilities.effects ?? [], [...path, "abilities", "effects"], { owner });
}
