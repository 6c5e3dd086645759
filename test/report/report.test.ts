import { describe, expect, test, vi } from "vitest";
import { script } from "../../src/cli/script.js";
import { viewFor } from "../../src/engine/index.js";
import { gamePage, narratorScript, plainText, voteDays } from "../../src/report/index.js";
import { drawable, drawableNames } from "../../src/report/lettering.js";
import { inlineHtml } from "../../src/report/markdown.js";
import { markup } from "../../src/report/markup.js";
import { wagonPicture, wagonSvg } from "../../src/report/wagon-picture.js";
import { wagonLanes } from "../../src/report/wagons.js";
import { builtInThemes, planCast } from "../../src/themes/index.js";
import { escapeText } from "../../src/wording/index.js";
import { randomGames, themeCalled } from "../engine/support/games.js";
import { act, HOSTILE_NAMES, orderCards, recordOf, recordOfPlayed, setupOf, textOf, vote } from "./support.js";

const classic = themeCalled("classic");
const games = builtInThemes().flatMap((theme) => randomGames(() => theme, 6));

const daysOf = ({ theme, state, log }) => voteDays(theme, state, log);

describe("the chart", () => {
  const setup = setupOf(classic, ["mafia", ...Array(11).fill("villager")]);

  test("a vote's bar ends when it moves, is withdrawn or is voided, and its row is used again", () => {
    const unvote = { type: "unvote", by: 2 };
    const inputs = [vote(1, 0), vote(2, 0), vote(1, 0), unvote, vote(3, 0), vote(4, 5), { type: "remove", seat: 5 }];
    const [day] = daysOf(recordOf(classic, setup, inputs));
    expect(day.moves.map(({ kind, count }) => `${kind} ${count}`).join()).toBe(
      "vote 1,vote 2,vote 2,unvote 1,vote 2,vote 1,void 0",
    );
    const rides = wagonLanes(day).map(({ rides }) => rides.map(({ by, row, stands }) => `${by} ${row} ${stands}`));
    expect(rides).toEqual([["1 0 true", "2 1 false", "3 1 true"], ["4 0 false"]]);
  });

  test("in random games, the bars that stand are the wagons that the engine counted", () => {
    let compared = 0;
    for (const record of games.map((game) => recordOfPlayed(game))) {
      const { log } = record;
      const days = daysOf(record);
      for (const { phase, wagons } of log.flatMap(({ events }) => events).filter(({ type }) => type === "day-ended")) {
        const lanes = wagonLanes(days.find(({ number }) => number === phase.number)).filter(({ final }) => final > 0);
        const charted = lanes.map(({ target, rides }) => [target, rides.filter((it) => it.stands).map(({ by }) => by)]);
        expect(new Map(charted)).toEqual(new Map(wagons.map(({ target, voters }) => [target, voters])));
        compared += wagons.length;
      }
    }
    expect(compared).toBeGreaterThan(50);
  });

  test("a name that the fonts lack gives way to the username, and then to the seat", () => {
    const people = ["Zoë 🔪:zoe", "山田:yamada", "🔪:太郎", "𝓯𝓪𝓷𝓬𝔂:f", "Ann🌸:ann1", "ann:ann2", "Ярик:y"].map((it) => {
      const [name, username] = it.split(":");
      return { name, username };
    });
    expect(drawableNames(people)).toEqual(["Zoë", "yamada", "Seat 3", "fancy", "ann1", "ann2", "Ярик"]);
    expect(drawable("a\u0000\u202e\ud83db")).toBe("ab");
  });

  test("hostile names are drawn as text", async () => {
    const [day] = daysOf(
      recordOf(
        classic,
        setup,
        [...HOSTILE_NAMES.keys()].map((seat) => vote(seat, seat % 3)),
      ),
    );
    const people = HOSTILE_NAMES.map((name, seat) => ({ name, username: `user${seat}` }));
    expect(wagonSvg(day, people).source).toContain("&lt;img src=x onerror=alert(1)&gt;");
    expect((await wagonPicture(day, people)).subarray(1, 4).toString()).toBe("PNG");
  });
});

describe("the page", () => {
  test("escaped text comes back from Markdown as it was, even in bold", () => {
    for (const text of [...HOSTILE_NAMES, "*", "a**", "- 1. # > _x_"]) {
      expect(plainText(`**${escapeText(text)}** and _${escapeText(text)}_`)).toBe(`${text} and ${text}`);
      expect(markup`${inlineHtml(`**${escapeText(text)}**`, () => markup`FORGED`)}`).toEqual(
        markup`<strong>${text}</strong>`,
      );
    }
  });

  test("each order says whether it worked, and why", () => {
    const roles = ["mafia", "doctor", "thief", "detective", "vigilante", "doctor", "bomb", "villager", "villager"];
    const night = [act(0, "kill", 7), act(1, "protect", 7), act(2, "block", 3), act(3, "investigate", 0)];
    const inputs = [...night, act(4, "kill", 6), act(5, "protect", 8), "next", vote(1, 0), vote(2, 0), "next"];
    const page = gamePage(recordOf(classic, setupOf(classic, roles, { firstPhase: "night" }), inputs));
    const card = (seat) => orderCards(page).find((it) => it.trim().startsWith(`P${seat}`));
    expect(card(0)).toMatch(/Failed.*P1's protection saves P7/s);
    expect(card(1)).toMatch(/Worked.*saves P7 from P0/s);
    expect(card(2)).toMatch(/Worked.*blocked by P2/s);
    expect(card(3)).toMatch(/Failed.*blocked by P2/s);
    expect(card(4)).toMatch(/Worked.*P4 kills P6/s);
    expect(card(5)).toMatch(/Went through.*stopped no attack/s);
    expect(textOf(page)).toMatch(/P6 strikes back at P4.*P6 kills P4/s);
  });

  test("in random games, it has every phase and every order, and no stray mark", () => {
    for (const record of games.map((game) => recordOfPlayed(game))) {
      const page = gamePage(record);
      const events = record.log.flatMap((entry) => entry.events);
      expect(page.match(/data-set="steps"/g)).toHaveLength(
        events.filter(({ type }) => type === "phase-began").length + 2,
      );
      expect(orderCards(page)).toHaveLength(events.filter(({ what }) => what === "ordered").length);
      expect(textOf(page.slice(page.indexOf("<body"), page.indexOf("<script")))).not.toMatch(/undefined|seat:|\*|\\/);
    }
  });

  test("a game that is still running has none", () => {
    const record = recordOf(classic, setupOf(classic, ["mafia", "villager", "villager", "villager"]), []);
    expect(viewFor(classic, record.state, { is: "public" }).outcome).toBeUndefined();
    expect(() => gamePage(record)).toThrow(/finished/);
  });
});

describe("the narrator's script", () => {
  const part = (theme, players, title, secrets = "shown") =>
    plainText(narratorScript(theme, { players, draw: "1", secrets }).find((it) => it.title.includes(title)).text);

  test("the party deal has one Mafia member for every four players", () => {
    const party = themeCalled("party");
    expect(part(party, 7, "the deal")).toMatch(/Villager ×4, Doctor, Detective\nMafia \(1\)/);
    expect(part(party, 12, "the deal")).toMatch(/Villager ×7, Doctor, Detective\nMafia \(3\)/);
    expect(part(party, 7, "Every night")).toMatch(/Mafia, wake.*Doctor, wake.*Detective, wake/s);
  });

  test("in every theme, the night's spoken lines call each role that was dealt", () => {
    for (const theme of builtInThemes()) {
      for (const players of [theme.minPlayers, 16, 40]) {
        const spoken = part(theme, players, "Every night").match(/“.*?”/g).join();
        expect(part(theme, players, "The cards")).not.toMatch(/[*_\\]/);
        const { cast } = planCast(theme, theme.settings, { counts: [], oneOf: [] }, players, { draw: "1" });
        for (const [ref] of cast) expect(spoken).toContain(theme.roles.find(({ id }) => id === ref.split("@")[0]).name);
      }
    }
  });

  test("the command line takes a theme file", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    script({ theme: "docs/examples/harbour.yaml", players: "7", seed: "1" });
    const [[printed]] = log.mock.calls;
    log.mockRestore();
    expect(printed).toContain("Saltmarsh Harbour for 7 players");
  });

  test("secret abilities can be left out", () => {
    const theme = structuredClone(themeCalled("party"));
    theme.roles.find(({ id }) => id === "doctor").abilities[0].secret = true;
    const script = (secrets) => JSON.stringify(narratorScript(theme, { players: 6, draw: "1", secrets }));
    expect(script("shown")).toContain("Protect");
    expect(script("hidden")).not.toMatch(/Protect|Doctor, wake/);
  });
});
