import { everyAbility, hasEffect, isEverScheduled, isManual, type Passive, positionIn } from "../../engine/index.js";
import { everyPassive, placedAbilities } from "../powers.js";
import type { Role, Theme, ThemeAbility } from "../schema/theme.js";
import type { Fault, Path } from "../yaml-file.js";

/** Of several of one of these, the engine heeds the first that applies. */
const ONLY_THE_FIRST: Passive["type"][] = ["guards", "vote-weight", "reads-as", "ghost", "shows-as"];

/** Where a card would promise what the game does not do. Release 0.1.0 took such files, so they load, and play as they did. */
export function* themeWarnings(theme: Theme): Generator<Fault> {
  const reachesDeflector = everyAbility<ThemeAbility>(theme).find(
    (ability) => ability.undeflectable && hasEffect(ability, "block"),
  );
  const hasImmunity = everyPassive(theme).some(({ type }) => type === "immune");
  for (const { power: ability, path } of placedAbilities(theme)) {
    if (!isEverScheduled(ability.when))
      yield {
        path: [...path, "when"],
        message: "no phase fits this, so the ability can never be used. Change parity, from or until",
      };
    if (!hasEffect(ability, "deflect")) continue;
    const fix = "Write divert in place of deflect, unless that is what you want";
    if (reachesDeflector)
      yield {
        path: [...path, "effects"],
        message: `deflect comes before all else, so it works even when "${reachesDeflector.id}" blocks its user. ${fix}`,
      };
    if (hasImmunity)
      yield {
        path: [...path, "effects"],
        message: `deflect sends orders even to a player who is immune to it. ${fix}`,
      };
  }
  for (const [index, role] of theme.roles.entries()) yield* roleWarnings(theme, role, ["roles", index]);
  for (const [index, { roles, reveals, opensLater }] of theme.chats.entries()) {
    const twoFaced = roles.find((id) => theme.roles[positionIn(theme.roles, id)]?.alsoTeams.length);
    if (!twoFaced || reveals || opensLater) continue;
    const message = `its members learn each other's roles and teams, so "${twoFaced}" on another team is found out at once. Add reveals: nothing to prevent that, or reveals: roles to keep it`;
    yield { path: ["chats", index], message };
  }
}

function* roleWarnings({ teams }: Theme, { team, abilities, passives, dealt }: Role, path: Path): Generator<Fault> {
  if (dealt === "drawn" && abilities.some(isManual))
    yield {
      path: [...path, "dealt"],
      message:
        "a game with a manual ability needs a host without a seat, so the draw would decide whether a game can start. Write dealt: picked",
    };
  for (const [index, { type }] of passives.entries()) {
    const isHidden = passives
      .slice(0, index)
      .some((earlier) => earlier.type === type && !earlier.if && !earlier.during);
    if (isHidden && ONLY_THE_FIRST.includes(type))
      yield {
        path: [...path, "passives", index],
        message: `only a role's first ${type} counts, though the card shows both. Take one of them out`,
      };
  }
  const effects = [...abilities, ...passives].flatMap((power) => ("effects" in power ? power.effects : []));
  const hasOwnWay =
    passives.some(({ type }) => type === "wins-if-alive" || type === "wins-if-lynched") ||
    effects.some(({ type }) => type === "win" || type === "join" || type === "become" || type === "manual");
  const uncounted = passives.findIndex(({ type }) => type === "uncounted");
  if (uncounted >= 0 && !hasOwnWay && teams.some(({ id, kind }) => id === team && kind === "solo")) {
    const message =
      "a solo player who is not counted can never win, even as the last one alive. Add { type: wins-if-alive }";
    yield { path: [...path, "passives", uncounted], message };
  }
}
