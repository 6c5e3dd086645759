import { describe, expect, test } from "vitest";
import { commandDefinitions } from "../../src/discord/commands/index.js";
import { commandLineBreaks, slashBreaks } from "./breaks.js";
import { commandLine, settingsFrom } from "./capture/operating.js";
import { RELEASES } from "./releases.js";

const program = await commandLine();

describe.each(RELEASES)("what was written against $version", (release) => {
  test("finds every slash command and option, and needs no new one", () => {
    expect(slashBreaks(release.json("slash-commands.json"), commandDefinitions())).toEqual([]);
  });

  test("finds every command, argument and flag of the command line, and needs no new one", () => {
    expect(commandLineBreaks([release.json("command-line.json")], [program])).toEqual([]);
  });

  test("has its variables read as they were, with the same defaults, and needs no new one", () => {
    for (const { variables, settings } of release.json("environment.json"))
      expect(settingsFrom(variables)).toMatchObject(settings);
  });
});

describe("the comparison", () => {
  const first = RELEASES.find(({ version }) => version === "0.1.0");
  const named = (list, name) => list.find((it) => it.name === name);
  const drop = (list, name) => list.splice(list.indexOf(named(list, name)), 1);

  /** The breaks after `edit` has changed a copy of the command, subcommand or option at this path. */
  function afterSlashEdit(path, edit) {
    const options = first.json("slash-commands.json");
    edit(path.split(" ").reduce((it, name) => named(it.options, name), { options }));
    return slashBreaks(first.json("slash-commands.json"), options);
  }

  function afterCommandLineEdit(path, edit) {
    const edited = first.json("command-line.json");
    edit(path.split(" ").reduce((it, name) => named(it.commands, name), edited));
    return commandLineBreaks([first.json("command-line.json")], [edited]);
  }

  const set = (fields) => (it) => Object.assign(it, fields);

  test.each([
    ["host undo is gone", "host", (it) => drop(it.options, "undo")],
    ["act carrier is gone", "act", (it) => drop(it.options, "carrier")],
    ["vote player changed its type", "vote player", set({ type: 3 })],
    ["vote changed its default_member_permissions", "vote", set({ default_member_permissions: "8" })],
    ["act has fewer contexts", "act", set({ contexts: [0] })],
    ["report for has fewer choices", "report for", (it) => it.choices.pop()],
    ["act target has fewer choices", "act target", set({ choices: [{ value: "ann" }] })],
    ["act target no longer offers suggestions", "act target", set({ autocomplete: false })],
    ["give credits raised min_value", "give credits", set({ min_value: 5 })],
    ["say message lowered max_length", "say message", set({ max_length: 5 })],
    ["act ability is now required", "act ability", set({ required: true })],
    ["vote why is now required", "vote", (it) => it.options.push({ name: "why", type: 3, required: true })],
    ["unvote now needs a subcommand", "unvote", set({ options: [{ name: "all", type: 1 }] })],
  ])("finds that /%s", (found, path, edit) => {
    expect(afterSlashEdit(path, edit)).toEqual([found]);
  });

  test.each([
    ["theme export is gone", "theme", (it) => drop(it.commands, "export")],
    ["demo --record is gone", "demo", (it) => drop(it.flags, "--record")],
    ["demo --json changed its takesValue", "demo", (it) => set({ takesValue: true })(named(it.flags, "--json"))],
    ["demo --seed changed its default", "demo", (it) => set({ default: "2" })(named(it.flags, "--seed"))],
    ["scenario --through has fewer choices", "scenario", (it) => named(it.flags, "--through").choices.pop()],
    ["demo --yes is now required", "demo", (it) => it.flags.push({ name: "--yes", required: true })],
    ["backup argument 1 is gone", "backup", set({ arguments: [] })],
    ["backup argument 1 is now required", "backup", set({ arguments: [{ required: true }] })],
    ["scenario argument 1 takes only one value", "scenario", set({ arguments: [{ required: true }] })],
  ])("finds that nightfall %s", (found, path, edit) => {
    expect(afterCommandLineEdit(path, edit)).toEqual([`nightfall ${found}`]);
  });

  test("allows new words, new choices, a new optional option, and a required one that becomes optional", () => {
    expect(afterSlashEdit("vote player", set({ required: false, description: "Whom?" }))).toEqual([]);
    expect(afterSlashEdit("vote", (it) => it.options.push({ name: "why", type: 3 }))).toEqual([]);
    expect(afterSlashEdit("report for", (it) => it.choices.push({ value: "spam" }))).toEqual([]);
    expect(afterCommandLineEdit("verify", set({ arguments: [{}, {}], flags: [{ name: "--json" }] }))).toEqual([]);
  });
});
