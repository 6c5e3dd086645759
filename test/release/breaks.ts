// Each function lists what would stop working for someone who relies on the released thing. Additions break nothing.
import { ApplicationCommandOptionType } from "discord.js";

const { Subcommand, SubcommandGroup } = ApplicationCommandOptionType;

/** For slash commands, and in turn for their subcommands and options. */
export function slashBreaks(released, current, parent = "") {
  const kept = eachByName(released, current, parent, (old, now, name) => [
    ...["type", "default_member_permissions"].flatMap((key) => changed(name, key, old[key], now[key])),
    ...["contexts", "integration_types", "channel_types"].flatMap((key) => lost(name, key, old[key], now[key])),
    ...lost(name, "choices", old.choices?.map(valueOfChoice), now.choices?.map(valueOfChoice)),
    ...(old.autocomplete && !now.autocomplete ? [`${name} no longer offers suggestions`] : []),
    ...["min_value", "min_length"].flatMap((key) =>
      now[key] > (old[key] ?? -Infinity) ? `${name} raised ${key}` : [],
    ),
    ...["max_value", "max_length"].flatMap((key) =>
      now[key] < (old[key] ?? Infinity) ? `${name} lowered ${key}` : [],
    ),
    // Discord does not let anyone send a command that has subcommands without naming one.
    ...(!hasSubcommands(old) && hasSubcommands(now) ? [`${name} now needs a subcommand`] : []),
    ...slashBreaks(old.options ?? [], now.options ?? [], name),
  ]);
  return [...kept, ...newlyRequired(released, current, parent)];
}

/** For the commands of the command line, as `commandLine` describes them. */
export function commandLineBreaks(released, current, parent = "") {
  return eachByName(released, current, parent, (old, now, name) => [
    ...eachByName(old.flags, now.flags, name, (oldFlag, flag, flagName) => [
      ...changed(flagName, "takesValue", oldFlag.takesValue, flag.takesValue),
      ...(oldFlag.default === undefined ? [] : changed(flagName, "default", oldFlag.default, flag.default)),
      ...lost(flagName, "choices", oldFlag.choices, flag.choices),
    ]),
    ...newlyRequired(old.flags, now.flags, name),
    ...eachByName(numbered(old.arguments), numbered(now.arguments), name, (oldOne, one, argumentName) =>
      oldOne.variadic && !one.variadic ? [`${argumentName} takes only one value`] : [],
    ),
    ...newlyRequired(numbered(old.arguments), numbered(now.arguments), name),
    ...commandLineBreaks(old.commands, now.commands, name),
  ]);
}

function eachByName(released, current, parent, compare) {
  return released.flatMap((old) => {
    const name = `${parent} ${old.name}`.trim();
    const now = current.find((it) => it.name === old.name);
    return now ? compare(old, now, name) : `${name} is gone`;
  });
}

function newlyRequired(released, current, parent) {
  return current
    .filter(({ name, required }) => required && !released.find((old) => old.name === name)?.required)
    .map(({ name }) => `${parent} ${name} is now required`);
}

function changed(name, key, old, now) {
  return (old ?? null) === (now ?? null) ? [] : [`${name} changed its ${key}`];
}

/** A list that is absent allows anything. */
function lost(name, key, old, now) {
  return !now || old?.every((it) => now.includes(it)) ? [] : [`${name} has fewer ${key}`];
}

function valueOfChoice({ value }) {
  return value;
}

function hasSubcommands({ options = [] }) {
  return options.some(({ type }) => type === Subcommand || type === SubcommandGroup);
}

function numbered(list) {
  return list.map((it, at) => ({ ...it, name: `argument ${at + 1}` }));
}
