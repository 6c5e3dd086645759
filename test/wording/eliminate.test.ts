import { expect, it } from "vitest";
import { viewFor } from "../../src/engine/index.js";
import { gamePage } from "../../src/report/index.js";
import { builtInThemes, setupOf, withSetup, withVoteWord } from "../../src/themes/index.js";
import * as wording from "../../src/wording/index.js";
import { playGame, randomSetup, themeCalled, voiceFor } from "../engine/support/games.js";
import { recordOfPlayed } from "../report/support.js";

const OLD_WORD = /.{0,60}lynch.{0,60}/i;

/** Of a whole game, of every role whether dealt or not, and of every story whether told or not. */
function everythingSaid(theme) {
  const game = playGame(theme, randomSetup(theme, theme.id, 9), theme.id);
  const voice = voiceFor(theme);
  const view = (state) => viewFor(theme, state, { is: "public" });
  const stories = ({ scenes = [], ...general }) => [Object.values(general), scenes.map(({ texts }) => texts)];
  return JSON.stringify([
    wording.openingPost(voice, view(game.log[0].before), "draw"),
    wording.describeSettings(theme, game.setup.settings),
    game.log.map(({ state, events }) => [
      wording.announce(voice, view(state), events, "draw"),
      wording.tallyLines(voice, view(state)),
      events.map((event) => wording.tell(voice, event)),
    ]),
    game.refused.map(({ refusal }) => wording.explainRefusal(voice, refusal)),
    theme.roles.map(({ id }) => wording.describeRole(theme, theme.settings, id, "shown")),
    (theme.modifiers ?? []).map(({ id }) => wording.describeModifier(theme, id.replace(/\bn\b/, "2"))),
    (theme.setups ?? []).map(({ description }) => description),
    wording.shopLines(voice, view(game.state)),
    stories(theme.story),
    gamePage(recordOfPlayed(game)),
  ]);
}

it.each(builtInThemes())("$id never says “lynch” under the rule, and does without it", (theme) => {
  const said = everythingSaid(withVoteWord(theme, true));
  expect(said.match(OLD_WORD)?.[0]).toBeUndefined();
  expect(said).toContain("eliminated");
  expect(everythingSaid(withVoteWord(theme, false))).toContain("lynched");
});

it("is on by default in the standard theme alone", () => {
  const eliminating = builtInThemes().filter((theme) => wording.dialectOf(theme).lynched === "eliminated");
  expect(eliminating.map(({ id }) => id)).toEqual(["standard"]);
});

it("keeps a game's word and its named setup, whichever is chosen first", () => {
  const standard = themeCalled("standard");
  const [{ id }] = standard.setups;
  const played = withVoteWord(withSetup(standard, id), false);
  expect(withSetup(withVoteWord(standard, false), id)).toBe(played);
  expect(setupOf(played).id).toBe(id);
  expect(wording.dialectOf(withSetup(played, undefined)).lynched).toBe("lynched");
});
