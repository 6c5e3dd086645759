import { type ListedRule, SETTINGS, setupOf, withSetup } from "../../themes/index.js";
import { inDialect } from "../../wording/index.js";
import {
  HOUSE_RULES,
  houseRulesSchema,
  type Named,
  pick,
  RULE_SETS,
  type RuleSet,
  ruleSetOf,
  THEME_RULES,
} from "../basics/index.js";
import { namedCast, type Setup, type Table } from "../game/index.js";
import { ruleName } from "./rule-names.js";

export const RULE_SET_OPTIONS: Named<RuleSet>[] = RULE_SETS.map((set) => ({
  value: set,
  label: set.name,
  token: set.id,
  aliases: [set.id],
}));

/** Every rule as a set has it in this game's theme. */
export function rulesUnder({ theme }: Table, set: RuleSet): Pick<Setup, "settings" | "houseRules"> {
  return {
    settings: { ...withSetup(theme, undefined).settings, ...set.settings },
    houseRules: houseRulesSchema.parse(set.houseRules),
  };
}

/** Changes only the rules that some set has a view on. A named setup's own rules stay, and so do lengths that the host chose. */
export function chooseRuleSet(table: Table, typed: string): string {
  const { setup } = table.game;
  const [before, set] = [ruleSetOf(setup), pick(RULE_SET_OPTIONS, typed, "rule set")];
  const { settings, houseRules } = rulesUnder(table, set);
  setup.settings = { ...setup.settings, ...governed("settings", { ...settings, ...setupOf(table.theme)?.settings }) };
  setup.houseRules = { ...setup.houseRules, ...governed("houseRules", houseRules) };
  setup.ruleSet = set === THEME_RULES ? undefined : set.id;
  const { dayMinutes, nightMinutes } = setup.schedule;
  const ownLengths = dayMinutes !== before.lengths.dayMinutes || nightMinutes !== before.lengths.nightMinutes;
  if (!ownLengths) setup.schedule = { ...setup.schedule, ...set.lengths };
  return `The rule set is now **${set.name}**.${ownLengths ? " Your own lengths of day and night stay." : ""}`;
}

function governed<Rules extends object>(kind: "settings" | "houseRules", rules: Rules): Partial<Rules> {
  const keys = RULE_SETS.flatMap((set) => Object.keys(set[kind])) as (keyof Rules)[];
  return Object.fromEntries(keys.map((key) => [key, rules[key]])) as Partial<Rules>;
}

/** One line for each rule in which a game differs from its rule set. */
export function departures(table: Table): string[] {
  const { setup } = table.game;
  const usual = rulesUnder(table, ruleSetOf(setup));
  const houseRules = HOUSE_RULES.filter(({ key }) => key !== "maxPlayers" || !namedCast(table));
  return [
    ...differing(SETTINGS, { ...setup.settings }, { ...usual.settings }),
    ...differing(houseRules, setup.houseRules, usual.houseRules),
  ].map(({ key, meaning }) => `${inDialect(table.theme, meaning)} (\`${ruleName(table.theme, key)}\`)`);
}

function differing(
  rules: ListedRule<string>[],
  now: Record<string, unknown>,
  usual: Record<string, unknown>,
): { key: string; meaning: string }[] {
  return rules.flatMap(({ key, about, show, sentence, values }) => {
    const value = show(now[key]);
    if (value === show(usual[key])) return [];
    const offered = values.find((it) => it.value === value)?.about ?? "";
    const meaning = sentence(now[key], now) || (offered.endsWith(".") ? offered : `${about}: ${value}.`);
    return { key, meaning };
  });
}
