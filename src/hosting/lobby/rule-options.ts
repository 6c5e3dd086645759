import { ruleCalled, SETTINGS } from "../../themes/index.js";
import { inDialect } from "../../wording/index.js";
import type { Named } from "../basics/index.js";
import { HOUSE_RULES, RULE_SETS, ruleSetOf } from "../basics/index.js";
import type { Table } from "../game/index.js";
import { ruleKey, ruleName } from "./rule-names.js";

/** The size of the Mafia belongs to the cast, but hosts look for it among the rules. */
export const SPLIT = "split";
/** Sets many rules at once. */
export const RULE_SET = "ruleSet";

const RULES: { key: string; about: string; values: { value: string; about: string }[] }[] = [
  {
    key: RULE_SET,
    about: "A whole set of rules to begin from",
    values: RULE_SETS.map(({ id, about }) => ({ value: id, about })),
  },
  ...SETTINGS,
  {
    key: SPLIT,
    about: "How many Mafia there are",
    values: [
      { value: "default", about: "The theme's own share" },
      { value: "third", about: "A third of the players, rounded down" },
      ...[1, 2, 3, 4, 5, 6, 7, 8].map((count) => ({ value: String(count), about: `Exactly ${count}` })),
    ],
  },
  ...HOUSE_RULES,
];

export function ruleOptions({ game, theme }: Table): Named<string>[] {
  const { settings, houseRules, plan } = game.setup;
  const current: Record<string, unknown> = Object.fromEntries([
    ...SETTINGS.map(({ key, show }) => [key, show(settings[key])]),
    ...HOUSE_RULES.map(({ key, show }) => [key, show(houseRules[key])]),
    [RULE_SET, ruleSetOf(game.setup).id],
    [SPLIT, plan.split ?? "default"],
  ]);
  return RULES.map(({ key, about }) => ({
    value: ruleName(theme, key),
    label: `${ruleName(theme, key)} (${current[key]}): ${inDialect(theme, about)}`,
    token: ruleName(theme, key),
    aliases: [ruleName(theme, key), key],
  }));
}

export function ruleValueOptions({ theme }: Table, typedRule: string): Named<string>[] {
  const { key, values = [] } = ruleCalled(RULES, ruleKey(withoutLabels(typedRule, "")[0])) ?? {};
  return values.map(({ value, about }) => ({
    value,
    // The rule that chooses the word has to name both.
    label: `${value}: ${key === "eliminate" ? about : inDialect(theme, about)}`,
    token: value,
    aliases: [value],
  }));
}

/** Discord's client sometimes sends a suggestion's label in place of its value. These begin with the value. */
export function withoutLabels(name: string, value: string): [name: string, value: string] {
  return [name.replace(/ \([^()]*\): .*/s, ""), value.replace(/: .*/s, "")];
}
