import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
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
});

const starWars = themeCalled("star-wars");
const galaxy = saved("galaxy.html", recordOfPlayed(playGame(starWars, randomSetup(starWars, 1, 12), 1), HOSTILE_NAMES));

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
  await page.evaluate(() => {
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
  for (const _ of await page.locator("article").all()) {
    await check((await shown(page))[0]);
    await page.keyboard.press("ArrowRight");
  }
}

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
    for (let presses = 0; presses < 20 && !(await focused()); presses++) await page.keyboard.press("Tab");
    expect(await focused()).toBe(true);
    expect(await page.evaluate(() => getComputedStyle(document.activeElement).outlineStyle)).toBe("solid");
  };
  await tabTo("#next");
  await page.keyboard.press("Enter");
  expect(await shown(page)).toEqual(["Day 1"]);
  await tabTo("#spoilers");
  await page.keyboard.press("Space");
  expect(await page.isChecked("#spoilers")).toBe(true);
  await tabTo("summary");
  await page.keyboard.press("Enter");
  expect(await page.locator("details ol li:visible").count()).toBe(6);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  const seen = [];
  await eachStep(page, (step) => seen.push(step));
  expect(seen).toEqual(STEPS);
  expect(await page.getByRole("status").innerText()).toContain("step 7 of 7");
});

test.each([320, 375])("no step is wider than a phone of %i pixels", async (width) => {
  const page = await open(hostile, { viewport: { width, height: 700 } });
  await page.check("#spoilers");
  await eachStep(page, async (step) => {
    expect(await page.evaluate(() => document.documentElement.scrollWidth), step).toBe(width);
  });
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

test("without scripts the page is one long read", async () => {
  const page = await open(hostile, { javaScriptEnabled: false });
  expect(await shown(page)).toEqual(STEPS);
  expect(await page.locator(".card:visible").count()).toBe(12);
});
