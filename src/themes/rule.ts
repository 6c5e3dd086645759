import { z } from "zod";
import { oneOf, whole, yesOrNo } from "./schema/fields.js";
import { fold, listOf } from "./text.js";

/** The values of all the rules in a table, for a sentence that depends on another. */
type Others = Readonly<Record<string, unknown>>;

/** Everything about one thing that a host can set with `/setup rule`. */
export interface Rule<T> {
  about: string;
  /** Reads a stored value, or one in a theme file. A missing one becomes the default, except in a `laterRule`. */
  schema: z.ZodType<T>;
  /** What is suggested. A number can have other values too. */
  values: { value: string; about: string }[];
  /** Finishes the sentence "It takes …". */
  takes: string;
  /** Undefined if the text is no value of this rule. */
  read(typed: string): T | undefined;
  /** As a host would type it. */
  show(value: T): string;
  /** What players are told, or false if there is nothing to tell. */
  sentence(value: T, others: Others): string | false;
}

interface Entry<T> {
  about: string;
  default: NoInfer<T>;
  /** Without it, players are told what the value's suggestion says. */
  sentence?: Rule<NoInfer<T>>["sentence"];
}

export type RuleTable = Record<string, Rule<unknown>>;
export type ValuesOf<Table> = { [Key in keyof Table]: Table[Key] extends Rule<infer T> ? T : never };
export type ListedRule<Key extends string> = Rule<unknown> & { key: Key };

const ON = ["on", "yes", "true"];
const OFF = ["off", "no", "false", "none", "never"];

/** Undefined for a word that means neither. */
export function readSwitch(typed: string): boolean | undefined {
  const word = fold(typed);
  return ON.includes(word) || (OFF.includes(word) ? false : undefined);
}

export function choiceRule<const T extends string>(entry: Entry<T> & { values: Record<T, string> }): Rule<T> {
  const words = Object.keys(entry.values) as [T, ...T[]];
  return ruleOf(entry, Object.entries(entry.values), {
    schema: oneOf(...words),
    takes: listOf(words, "or"),
    read: (typed) => words.find((word) => fold(word) === fold(typed)),
    show: String,
  });
}

export function switchRule(
  entry: Entry<boolean> & { values: Record<"on" | "off", string> | Record<"true" | "false", string> },
): Rule<boolean> {
  const [yes, no] = "on" in entry.values ? ["on", "off"] : ["true", "false"];
  return ruleOf(entry, Object.entries(entry.values), {
    schema: yesOrNo,
    takes: `${yes} or ${no}`,
    read: readSwitch,
    show: (value) => (value ? yes : no),
  });
}

/** Where `least` is 0, "off" means 0. */
export function countRule(
  entry: Entry<number> & { least: number; most: number; values: [value: string, about: string][]; unit?: RegExp },
): Rule<number> {
  const { least, most, values, unit } = entry;
  const offersOff = values.some(([value]) => value === "off");
  return ruleOf(entry, values, {
    schema: whole(least, most),
    takes: offersOff ? `a whole number from 1 to ${most}, or off` : `a whole number from ${least} to ${most}`,
    read(typed) {
      const bare = unit ? typed.trim().replace(unit, "") : typed;
      const count = readSwitch(typed) === false ? 0 : /^\s*\d+\s*$/.test(bare) ? Number(bare) : -1;
      return count >= least && count <= most ? count : undefined;
    },
    show: (count) => (count === 0 && offersOff ? "off" : String(count)),
  });
}

/** For a kind of rule of one's own. */
export function ruleOf<T>(
  entry: Entry<T>,
  values: [value: string, about: string][],
  kind: Pick<Rule<T>, "takes" | "read" | "show"> & { schema: z.ZodType<T> },
): Rule<T> {
  const suggested = (value: T): string | false => values.find(([word]) => word === kind.show(value))?.[1] ?? false;
  return {
    ...kind,
    about: entry.about,
    schema: kind.schema.default(entry.default as z.core.util.NoUndefined<T>),
    values: values.map(([value, about]) => ({ value, about })),
    sentence: entry.sentence ?? suggested,
  };
}

/**
 * A rule that older games and themes lack. A missing value stays missing, so that their hashes hold, and plays as the
 * default, which players are not told.
 */
export function laterRule<T>(rule: Rule<T>): Rule<T | undefined> {
  const usual = rule.schema.parse(undefined);
  return {
    ...rule,
    schema: (rule.schema as z.ZodDefault<z.ZodType<T>>).unwrap().optional(),
    show: (value = usual) => rule.show(value),
    sentence: (value = usual, others = {}) => value !== usual && rule.sentence(value, others),
  };
}

export function listRules<Table extends RuleTable>(table: Table): ListedRule<keyof Table & string>[] {
  return Object.entries(table).map(([key, rule]) => ({ ...rule, key }));
}

/** Any rule may be left out of a file. Only a `laterRule` is then left out of the result. */
type SchemaOf<T> = undefined extends T ? z.ZodOptional<z.ZodType<NonNullable<T>>> : z.ZodDefault<z.ZodType<T>>;
type ShapeOf<Table> = { [Key in keyof Table]: SchemaOf<ValuesOf<Table>[Key]> };

export function schemaOfRules<Table extends RuleTable>(table: Table): z.ZodObject<ShapeOf<Table>, z.core.$strict> {
  const shape = Object.fromEntries(Object.entries(table).map(([key, rule]) => [key, rule.schema]));
  return z.strictObject(shape as ShapeOf<Table>);
}

export function ruleCalled<Listed extends { key: string }>(rules: Listed[], typed: string): Listed | undefined {
  return rules.find(({ key }) => fold(key) === fold(typed));
}
