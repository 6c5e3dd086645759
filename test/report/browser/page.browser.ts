import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { demoPeople } from "../../../src/rehearsal/demo-people.js";
import { gamePage } from "../../../src/report/index.js";
import { playGame, randomSetup, themeCalled } from "../../engine/support/games.js";
import { act, HOSTILE_NAMES, recordOf, recordOfPlayed, setupOf, vote } from "../support.js";
import { launchChromium } from "./chromium.js";

const classic = themeCalled("classic");
const ROLES = ["godfather", "doctor", "detective", "thief", "wildcard", ...Array(7).fill("villager")];
const INPUTS = [
  ...[vote(6, 0), vote(7, 5), vote(8, 5), vote(6, 5), vote(0, 5), vote(3, 9), "next"],
  ...[act(0, "kill", 6), act(1, "protect", 6), act(2, "investigate", 0), act(3, "block", 2), "next"],
  ...[vote(1, 4), vote(2, 4), "next", act(0, "kill", 9), "next", vote(1, 0), vote(2, 0), "next"],
];
const STEPS = ["Opening", "Day 1", "Night 1", "Day 2", "Night 2", "Day 3", "The end"];
const folder = mkdtempSync(join(tmpdir(), "nightfall-page-"));
const trouble = [];
let browser;

function saved(name, record) {
  writeFileSync(join(folder, name), gamePage(record));
  return pathToFileURL(join(folder, name)).href;
}

const hostile = saved("hostile.html", {
  ...recordOf(classic, setupOf(classic, ROLES), INPUTS, HOSTILE_NAMES),
  title: `</title><img src=x onerror=alert(4)>${"M".repeat(24)}`,
  wills: [{ seat: 5, text: HOSTILE_NAMES.join("\n") }],
  chats: {
    cutShort: false,
    chats: [
      {
        name: HOSTILE_NAMES[0],
        lines: HOSTILE_NAMES.map((name, seat) => ({
          at: seat,
          phase: `Night ${1 + (seat > 5)}`,
          name,
          seat,
          text: name,
        })),
      },
    ],
  },
});

const NICKNAMES = demoPeople(12).map(({ nickname }) => nickname);
const wavering = [...NICKNAMES.keys()].flatMap((seat) => [
  vote(seat, seat % 2 ? 10 : 11),
  { type: "unvote", by: seat },
]);
const realistic = saved(
  "realistic.html",
  recordOf(classic, setupOf(classic, ROLES), [...wavering, ...INPUTS], NICKNAMES),
);

const starWars = themeCalled("star-wars");
const galaxy = saved(
  "galaxy.html",
  recordOfPlayed(
    playGame(starWars, { ...randomSetup(starWars, 1, 12), settings: starWars.settings }, 1),
    HOSTILE_NAMES,
  ),
);

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  expect(trouble.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Any request but the file's own, any dialog and any error fails the test. */
async function open(url, options = {}) {
  const page = await browser.newPage(options);
  page.on("request", (request) => url.startsWith(request.url()) || trouble.push(request.url()));
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss());
  await page.goto(url);
  return page;
}

const shown = (page) => page.locator("article:visible h2").allInnerTexts();

async function eachStep(page, check) {
  await unfold(page);
  for (const _ of await page.locator("#steps a").all()) {
    await check((await shown(page))[0]);
    await page.keyboard.press("ArrowRight");
  }
}

/** The steps, the players and the chats. */
async function eachView(page, check, only = /./) {
  await unfold(page);
  const ids = await page.locator("article").evaluateAll((all) => all.map(({ id }) => id));
  for (const id of ids.filter((it) => only.test(it))) {
    await page.evaluate((it) => location.assign(`#${it}`), id);
    await page.locator(`#${id}`).waitFor();
    await check(id);
  }
}

function unfold(page) {
  return page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
}

const PHONE = { viewport: { width: 360, height: 700 } };
const widthOf = (page) => page.evaluate(() => document.documentElement.scrollWidth);
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

// The policy is off here, so that it cannot cover for bad escaping or for something that the page tries to load.
test("hostile and non-Latin nicknames stay text, and the page requests nothing", async () => {
  const page = await open(hostile, { bypassCSP: true });
  await page.check("#spoilers");
  await eachStep(page, async () => expect(await page.locator(".card:visible").count()).toBe(12));
  const names = await page.locator(".card:visible .who").allTextContents();
  expect(names).toEqual(HOSTILE_NAMES.with(5, "evil").with(9, "Z\u0351\u036b\u0343"));
  expect(await page.locator("img, [onerror], [onmouseover]").count()).toBe(0);
  expect(await page.locator("script").count()).toBe(1);
  expect(await page.title()).toContain("</title><img");
});

test("with spoilers off, a step shows only what the players knew by then", async () => {
  const page = await open(`${hostile}#night-1`);
  const text = await page.locator("body").innerText();
  expect(text).toContain("Nobody died.");
  expect(text).not.toMatch(/Godfather|Doctor|Wildcard|blocked|victory|died Day 2/);
  const colours = await page.locator(".who:visible").evaluateAll((all) => all.map((it) => getComputedStyle(it).color));
  expect(new Set(colours).size).toBe(1);
  await page.getByText("Turn spoilers on").filter({ visible: true }).click();
  expect(await page.locator(".card:visible").first().innerText()).toContain("Godfather · Mafia");
  const orders = await page.locator(".orders > li:visible").allInnerTexts();
  expect(orders.find((order) => order.includes("Godfather"))).toMatch(/Failed.*protection saves/s);
  expect(orders.find((order) => order.includes("Detective"))).toMatch(/Failed.*blocked by 山田太郎/s);
  await page.uncheck("#spoilers");
  await page.getByRole("link", { name: "The end" }).click();
  expect(await page.locator("body").innerText()).toMatch(/victory for Town.*Godfather · Mafia/s);
});

test("the keyboard alone steps through the game, turns spoilers on and opens the votes", async () => {
  const page = await open(hostile);
  const tabTo = async (selector) => {
    const focused = () => page.evaluate((it) => document.activeElement.matches(it), selector);
    for (let presses = 0; presses < 6 && !(await focused()); presses++) await page.keyboard.press("Tab");
    expect(await focused()).toBe(true);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
  };
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  expect(await page.isChecked("#spoilers")).toBe(true);
  await tabTo("#next");
  await page.keyboard.press("Enter");
  expect(await shown(page)).toEqual(["Day 1"]);
  await tabTo("summary");
  await page.keyboard.press("Enter");
  expect(await page.locator("details ol li:visible").count()).toBe(6);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  const seen = [];
  await eachStep(page, (step) => seen.push(step));
  expect(seen).toEqual(STEPS);
  expect(await page.getByRole("status").innerText()).toContain("step 7 of 7");
});

test.each([320, 375])("no view is wider than a phone of %i pixels", async (width) => {
  const page = await open(hostile, { viewport: { width, height: 700 } });
  await page.check("#spoilers");
  await eachView(page, async (id) => expect(await widthOf(page), id).toBe(width));
});

/** The lightness of the page, and the worst contrast (as WCAG defines it) of any text below the header. */
function measureColours() {
  const luminance = (colour) => {
    const [r, g, b] = colour.match(/[\d.]+/g).map((part) => {
      const value = part / 255;
      return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
    });
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const ground = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === "rgba(0, 0, 0, 0)" ? ground(element.parentElement) : luminance(backgroundColor);
  };
  const contrasts = [...document.querySelectorAll("nav *, .columns *, footer")]
    .filter((it) => it.checkVisibility() && [...it.childNodes].some((node) => node.nodeValue?.trim()))
    .map((it) => [luminance(getComputedStyle(it).color) + 0.05, ground(it) + 0.05])
    .map((pair) => Math.max(...pair) / Math.min(...pair));
  return { lightness: ground(document.body), worst: Math.min(...contrasts), texts: contrasts.length };
}

test.each(["light", "dark"])("all text has a contrast of 4.5 or more in %s", async (colorScheme) => {
  const page = await open(hostile, { colorScheme });
  await eachStep(page, async (step) => {
    for (const spoilers of [true, false]) {
      await page.setChecked("#spoilers", spoilers);
      const { lightness, worst, texts } = await page.evaluate(measureColours);
      expect(lightness > 0.5).toBe(colorScheme === "light");
      expect(texts).toBeGreaterThan(30);
      expect(worst, step).toBeGreaterThanOrEqual(4.5);
    }
  });
});

test("a game with a map keeps whereabouts behind the spoiler switch, and fits a phone", async () => {
  const page = await open(galaxy, { viewport: { width: 320, height: 700 }, bypassCSP: true });
  expect(await page.locator(".places .who:visible").count()).toBe(0);
  await page.check("#spoilers");
  expect(await page.locator(".places .who:visible").count()).toBe(12);
  await eachStep(page, async (step) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth), step).toBe(320);
    expect((await page.evaluate(measureColours)).worst, step).toBeGreaterThanOrEqual(4.5);
  });
});

test("without scripts the page is one long read, whose cast spoils nothing and whose switch and links work", async () => {
  const page = await open(realistic, { javaScriptEnabled: false });
  expect(await shown(page)).toEqual([...STEPS, ...NICKNAMES]);
  expect(await page.locator(".card:visible").count()).toBe(12);
  expect(await page.locator("aside").innerText()).not.toMatch(/Godfather|Town|won|died/);
  await page.check("#spoilers");
  expect(await page.locator("aside").innerText()).toContain("Godfather");
  await follow(page, "Result");
  const { y } = await page.locator("#the-end h2").boundingBox();
  expect(y).toBeGreaterThan((await page.locator("nav").boundingBox()).height);
  expect(y).toBeLessThan(200);
});

test("the result is one tap away on a phone, and a player two", async () => {
  const page = await open(realistic, PHONE);
  const inSight = async (locator) => (await locator.boundingBox()).y < PHONE.viewport.height;
  expect(await inSight(page.getByRole("link", { name: "Result" }))).toBe(true);
  await follow(page, "Result");
  expect(await inSight(page.getByText("victory for Town"))).toBe(true);
  await follow(page, "Players");
  expect(await inSight(page.locator(".card:visible").first())).toBe(true);
  await page.locator(".card:visible", { hasText: "GrumpyGus1987" }).click();
  expect(await shown(page)).toEqual(["GrumpyGus1987"]);
  expect(await inSight(page.locator("#player-7 h2"))).toBe(true);
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe("GrumpyGus1987");
  const text = await page.locator("main").innerText();
  expect(text).toMatch(/Their votes\s+Day 1\s+Definitely Not Lee, then Annika_92, then Fayçal/);
  expect(text).not.toMatch(/Villager|Protect|won/);
});

test("Back and Forward retrace the reader's way, and a reload keeps the place and the switch", async () => {
  const page = await open(realistic);
  await follow(page, "Day 2");
  await page.click("#next");
  await page.check("#spoilers");
  await follow(page, "Annika_92");
  await page.reload();
  expect([await shown(page), await page.isChecked("#spoilers")]).toEqual([["Annika_92"], true]);
  const seen = [];
  for (const move of ["goBack", "goBack", "goBack", "goForward"]) {
    await page[move]();
    seen.push(...(await shown(page)));
  }
  expect(seen).toEqual(["Night 2", "Day 2", "Opening", "Day 2"]);
  expect(await page.isChecked("#spoilers")).toBe(true);
  const friend = await open(page.url());
  expect([await shown(friend), await friend.isChecked("#spoilers")]).toEqual([["Day 2"], false]);
  expect(await shown(await open(`${realistic}#nowhere`))).toEqual(["Opening"]);
});

test("the chats wait for spoilers, and a step leads to what was said during it", async () => {
  const page = await open(`${hostile}#night-2`);
  await follow(page, "Chats");
  expect(await page.locator(".chat:visible").count()).toBe(0);
  await page.goBack();
  await page.check("#spoilers");
  await page.locator(".links a:visible").click();
  expect(await page.evaluate(() => document.activeElement.id)).toBe("chat-1-night-2");
  expect(await page.locator(".written:visible").first().innerText()).toBe(HOSTILE_NAMES[0]);
});

test("on a phone, every bar has its voter's whole name beside it, however soon the vote moved", async () => {
  const page = await open(`${realistic}#day-1`, PHONE);
  const rides = await page.locator(".ride:not(.idle):visible").evaluateAll((all) =>
    all.map((ride) => {
      const name = ride.querySelector(".who");
      const [label, bar] = [name, ride.querySelector("i")].map((it) => it.getBoundingClientRect());
      return { name: name.textContent, clear: label.left >= 0 && label.right <= bar.left && bar.width >= 6 };
    }),
  );
  expect(new Set(rides.map(({ name }) => name))).toEqual(new Set(NICKNAMES));
  expect(rides.filter(({ clear }) => !clear)).toEqual([]);
});

test("a reader who is looking at the map stays on it from step to step", async () => {
  const page = await open(`${galaxy}#day-1`, PHONE);
  await page.check("#spoilers");
  const map = page.locator(".map:visible");
  await map.evaluate((it) => it.scrollIntoView());
  const { y } = await map.boundingBox();
  for (const step of ["Night 1", "Day 2"]) {
    await page.keyboard.press("ArrowRight");
    expect(await shown(page)).toEqual([step]);
    expect(Math.abs((await map.boundingBox()).y - y)).toBeLessThan(2);
  }
});

test.each([
  ["hostile names", hostile],
  ["a map", galaxy],
])("with text at twice its size, a game with %s still fits a phone", async (_, url) => {
  const page = await open(url, PHONE);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  await page.check("#spoilers");
  await eachView(page, async (id) => expect(await widthOf(page), id).toBe(360));
  expect(await page.locator("nav").evaluate((it) => getComputedStyle(it).position)).toBe("static");
});

test("in forced colours, solid and hollow bars both show, and differ", async () => {
  const page = await open(`${realistic}#day-1`, { forcedColors: "active" });
  const [ground] = await page
    .locator(".panel")
    .evaluateAll((all) => all.map((it) => getComputedStyle(it).backgroundColor));
  const paintOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => [getComputedStyle(it).borderTopColor, getComputedStyle(it).backgroundColor]);
  const inked = async (selector) => (await paintOf(selector)).map((colour) => colour !== ground);
  expect(await inked(".track .stands")).toEqual([true, true]);
  expect(await inked(".track i:not(.stands)")).toEqual([true, false]);
});

test("print has every view unfolded, in dark ink, and follows the switch", async () => {
  const page = await open(`${realistic}#day-2`, { colorScheme: "dark" });
  await page.emulateMedia({ media: "print" });
  expect(await shown(page)).toEqual([...STEPS, ...NICKNAMES]);
  expect(
    await page
      .locator("#day-1 details li")
      .first()
      .evaluate((it) => it.checkVisibility()),
  ).toBe(true);
  expect(await page.locator("nav:visible, .orders:visible").count()).toBe(0);
  expect((await page.evaluate(measureColours)).lightness).toBe(1);
  const sheets = (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g);
  expect(sheets.length).toBeGreaterThan(4);
});

test.each([
  ["light", "on a phone", realistic, PHONE],
  ["dark", "with chats", hostile, {}],
  ["light", "with a map", galaxy, {}],
])("axe finds no fault in %s, %s", async (colorScheme, _, url, options) => {
  const page = await open(url, { ...options, colorScheme, bypassCSP: true });
  await page.evaluate(axe.source);
  const check = async (id) => {
    const { violations, passes } = await page.evaluate(() =>
      globalThis.axe.run({ rules: { "target-size": { enabled: true } } }),
    );
    expect(violations.map((it) => `${id} ${it.id}: ${it.nodes[0].html} ${it.nodes[0].failureSummary}`)).toEqual([]);
    expect(passes.length).toBeGreaterThan(20);
  };
  await eachView(page, check, /^(opening|day-1|player-1)$/);
  await page.check("#spoilers");
  await eachView(page, check, /^(opening|day-1|night-2|the-end|player-1|chats)$/);
});
