import { describe, expect, it } from "vitest";
import {
  builtInThemes,
  canonicalRef,
  readRef,
  readThemeFile,
  roleChoices,
  roleRefName,
} from "../../src/themes/index.js";
import { dice } from "../engine/support/games.js";

const builtIn = (id) => builtInThemes().find((theme) => theme.id === id);
const [standard, classic] = [builtIn("standard"), builtIn("classic")];

describe("a seat as people type it", () => {
  it.each([
    ["VT", "vanilla"],
    ["Vanilla Townie", "vanilla"],
    ["townie", "vanilla"],
    ["Mafia Goon", "goon"],
    ["Mafia", "goon"],
    ["Werewolf", "vanilla@werewolf"],
    ["Town Doctor", "doctor"],
    ["Mafia Roleblocker", "roleblocker@mafia"],
    ["role blocker (Mafia)", "roleblocker@mafia"],
    ["  ROLEBLOCKER @ mafia ", "roleblocker@mafia"],
    ["Scum RB", "roleblocker@mafia"],
    ["JK", "jailkeeper"],
    ["**Jack of all Trades**", "jack-of-all-trades"],
    ["JOAT (Cop, Tracker)", "jack-of-all-trades(cop,tracker)"],
    ["Town 1-Shot Vigilante", "1-shot vigilante"],
    ["1-shot Mafia Strongman", "1-shot strongman"],
    ["two-shot cop", "2-shot cop"],
    ["2 shot cop", "2-shot cop"],
    ["2shot cop", "2-shot cop"],
    ["Vigilante (1–shot)", "1-shot vigilante"],
    ["Night 2 Cop", "night-2 cop"],
    ["Odd Night Cop & Doctor", "odd-night cop+doctor"],
    ["cop doctor", "cop+doctor"],
    ["goon cop", "goon-cop"],
    ["goon+cop", "goon+cop"],
    ["day cop", "day-cop"],
    ["daytime cop", "day-cop"],
    ["day role cop", "day role-cop"],
    ["SK 1-shot BP", "serial-killer+1-shot bulletproof"],
    ["cop+godfather", "cop+godfather"],
    ["cop+godfather@town", "cop+godfather@town"],
    ["Bulletproof Townie", "bulletproof"],
    ["Macho Townie", "macho vanilla"],
    ["Finder (Doc)", "finder(doctor)"],
    ["Mafia Cop Finder", "finder(cop)@mafia"],
    ["mason(1)", "mason"],
    ["Neighbour (group 2) (Mafia)", "neighbor(2)@mafia"],
    ["Mason (Mafia)", "mason@mafia"],
    ["informed(There are  2 Goons, ask @ann + co)", "informed(There are 2 Goons, ask @ann + co)"],
  ])("%s is %s", (typed, ref) => {
    expect(readRef(standard, typed)).toEqual({ ref });
    expect(canonicalRef(standard, ref)).toBe(ref);
  });

  it.each([
    ["Cop", "detective"],
    ["Vanilla Townie", "villager"],
    ["Mafia Goon", "mafia"],
    ["Mafia", "mafia"],
    ["mafia@mafia", "mafia"],
    ["Mafia Roleblocker", "thief@mafia"],
    ["Serial Killer", "wildcard"],
    ["Town Doctor", "doctor"],
    ["Mafia Godfather", "godfather"],
    ["Mafia Tracker", "tracker@mafia"],
  ])("%s is %s in the classic theme", (typed, ref) => {
    expect(readRef(classic, typed)).toEqual({ ref });
  });

  it.each([
    ["", "Name a role"],
    ["docter", 'There is no role called "docter". Did you mean "Doctor"?'],
    ["machoo cop", 'There is no role or modifier called "machoo". Did you mean "Macho"?'],
    ["cop@mafai", 'There is no team called "mafai". Did you mean "Mafia"?'],
    ["Mafia Jester", "Jester cannot be on the team Mafia, only on Solo."],
    ["Town Cop (Mafia)", "names both Town and Mafia"],
    ["cop/doctor", "join them with +"],
    ["cop+", "A role must follow the +."],
    ["macho", "A modifier needs a role after it."],
    ["0-shot cop", "must be from 1 to 99"],
    ["cop(doctor)", 'Cop cannot have "doctor" in brackets'],
    ["finder(cop", "Brackets must come in pairs"],
    ["finder(cop, doctor)", "takes one role"],
    ["mason(first)", "the number of a group"],
    ["executioner(bob)", "leave out the brackets"],
    ["cop doctor tracker watcher miller bomb", "at most 5 roles"],
    ["finder", "Finder needs a role in brackets after it, as in Finder (Cop)."],
    ["odd-night vanilla", "Odd-Night would change nothing for Vanilla. It needs an order that is given for the night"],
    ["cop+1-shot miller", "1-Shot would change nothing for Miller."],
    ["combined cop", "It needs two roles"],
    ["day doctor", "Day would change nothing for Doctor."],
    ["odd-night night-2 cop", "no night on which"],
    ["1-shot 2-shot cop", "repeats a modifier"],
    ["cop+day-cop", 'two abilities called "investigate"'],
    ["joat(miller)", "only roles that have an ability"],
    ["macho ".repeat(60), "at most 300 characters"],
  ])("is refused with the reason (%#)", (typed, reason) => {
    expect(readRef(standard, typed).problem).toContain(reason);
    expect(canonicalRef(standard, typed)).toBeUndefined();
  });

  it("prefers a theme's own role to an alias that it inherits, and reads names that are full of signs", () => {
    const roles = [
      { id: "cop", name: "Cop", team: "town" },
      { id: "pair", name: "Salt + Pepper (Mafia)", team: "town", alsoTeams: ["mafia"] },
      { id: "moon", name: "🌙", team: "town" },
    ];
    const { theme } = readThemeFile(Buffer.from(JSON.stringify({ id: "x", name: "X", extends: "classic", roles })));
    expect(
      ["COP", "salt + pepper (mafia)", "Salt + Pepper (Mafia) (Mafia)", "🌙"].map((typed) =>
        canonicalRef(theme, typed),
      ),
    ).toEqual(["cop", "pair", "pair@mafia", "moon"]);
  });
});

describe("a seat's name", () => {
  it.each([
    ["1-shot macho cop", "1-Shot Macho Cop"],
    ["cop+doctor", "Cop and Doctor"],
    ["night-3 tracker@werewolf", "Night-3 Tracker (Werewolves)"],
    ["serial-killer+1-shot bulletproof", "Serial Killer and 1-Shot Bulletproof"],
    ["finder(cop)", "Finder (Cop)"],
    ["mason(2)", "Mason (group 2)"],
    ["informed(a secret)", "Informed"],
  ])("of %s is %s", (ref, name) => {
    expect(roleRefName(standard, ref)).toBe(name);
  });

  it.each(builtInThemes())("reads back as the same seat for every role of $id", (theme) => {
    for (const { ref, name } of roleChoices(theme))
      expect([canonicalRef(theme, name), canonicalRef(theme, ref)]).toEqual([ref, ref]);
  });

  it("reads back as the same seat for whatever jumble of words is accepted", () => {
    const { one, below } = dice("jumble");
    const names = [...standard.roles, ...standard.modifiers, ...standard.teams].map(({ name }) =>
      name.replace(/\bN\b/, "2"),
    );
    const signs = [" ", " ", " ", " ", "+", "@", " and ", "(", ")", " (2) "];
    const refs = Array.from({ length: 1000 }, () =>
      canonicalRef(standard, Array.from({ length: 1 + below(3) }, () => one(names) + one(signs)).join("") + one(names)),
    ).filter(Boolean);
    expect(refs.length).toBeGreaterThan(50);
    for (const ref of refs) {
      expect(canonicalRef(standard, ref)).toBe(ref);
      if (!/informed\(|executioner\(/.test(ref)) expect(canonicalRef(standard, roleRefName(standard, ref))).toBe(ref);
    }
  });
});
