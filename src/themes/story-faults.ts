import type { StoryScene } from "./schema/story.js";
import type { Theme } from "./schema/theme.js";
import { listOf, suggestion } from "./text.js";
import type { Fault, Path } from "./yaml-file.js";

type Occasion = StoryScene["on"];
type Facts = StoryScene["if"];

const OF_DEATHS: (keyof Facts)[] = ["cause", "killers", "item", "place", "team", "count"];

/** What is known on each occasion, besides the stage of the game. */
const KNOWN: Record<Occasion, (keyof Facts)[]> = {
  nightfall: [],
  deaths: OF_DEATHS,
  sudden: OF_DEATHS,
  quietNight: [],
  saved: [],
  lynch: ["team", "day"],
  survived: ["day"],
  noLynch: ["day"],
  placeLost: ["place"],
  placeSaved: ["place"],
  weaponLost: [],
};

const CAUSES_WITH_A_PLACE = ["weapon", "last-stand", "patrol"];

export function* storyFaults(theme: Theme): Generator<Fault> {
  const { endings, scenes = [], ...lists } = theme.story;
  for (const [key, texts = []] of Object.entries(lists)) yield* strays(texts, blanksOf(key, {}), ["story", key]);
  for (const [index, { texts }] of endings.entries())
    yield* strays(texts, ["{names}"], ["story", "endings", index, "texts"]);
  for (const [index, scene] of scenes.entries()) {
    const at: Path = ["story", "scenes", index];
    yield* strays(scene.texts, blanksOf(scene.on, scene.if), [...at, "texts"]);
    yield* factFaults(theme, scene, [...at, "if"]);
  }
}

function blanksOf(occasion: string, { cause, place }: Facts): string[] {
  if (occasion === "placeLost" || occasion === "placeSaved") return ["{place}", "{names}"];
  if (!["deaths", "sudden", "lynch", "survived"].includes(occasion)) return [];
  const hasPlace = place || cause?.every((kind) => CAUSES_WITH_A_PLACE.includes(kind));
  return hasPlace ? ["{names}", "{place}"] : ["{names}"];
}

function* strays(texts: string[], blanks: string[], path: Path): Generator<Fault> {
  for (const [index, text] of texts.entries()) {
    const stray = text.match(/\{+ *\w* *\}+/g)?.find((blank) => !blanks.includes(blank));
    if (!stray) continue;
    const meant = listOf(
      blanks.map((blank) => `"${blank}"`),
      "or",
    );
    const expected = meant ? `Did you mean ${meant}?` : "This story has no names to fill in.";
    yield { path: [...path, index], message: `${stray} stands for nothing here. ${expected}` };
  }
}

function* factFaults({ teams, shop, map }: Theme, { on, if: facts }: StoryScene, path: Path): Generator<Fault> {
  const known: string[] = [...KNOWN[on], "stage"];
  for (const key of Object.keys(facts).filter((it) => !known.includes(it)))
    yield { path: [...path, key], message: `this is never known for ${on}, which goes by ${listOf(known, "or")}` };
  const named = [
    ["killers", "team", teams],
    ["team", "team", teams],
    ["item", "item", shop?.items ?? []],
    ["place", "place", map?.places ?? []],
  ] as const;
  for (const [key, noun, entries] of named) {
    const ids = entries.map(({ id }) => id);
    for (const [index, id] of facts[key]?.entries() ?? [])
      if (!ids.includes(id))
        yield { path: [...path, key, index], message: `there is no ${noun} "${id}". ${suggestion(id, ids)}` };
  }
}
