import { matches, select } from "../conditions.js";
import { kindOf } from "../effect-traits.js";
import { ascending, positionIn } from "../lists.js";
import { living, seatsOf } from "../lookup.js";
import { everyAbility, isPlainRole, parseRoleRef, roleOf, teamOf } from "../roles.js";
import type { Ask, Effect, OrderKind, Ruleset, TeamRules } from "../ruleset.js";
import type { Player, Result, Seat } from "../state.js";
import { inForce } from "../statuses.js";
import { type Action, affects, landed, type Night, sceneOf, visitsSeenBy } from "./night.js";

export type Finding = Pick<Result, "kind" | "result" | "tag" | "who">;

const KINDS: OrderKind[] = ["investigative", "protective", "killing", "blocking", "moving", "other"];
const SHORTLIST = 3;

/** Three older names are shorthand for questions. */
export function asAsk(effect: Effect): Ask | undefined {
  switch (effect.type) {
    case "ask":
      return effect;
    case "investigate":
      return { type: "ask", about: effect.trueTeam ? "team" : "reading" };
    case "track":
      return { type: "ask", about: "visits" };
    case "watch":
      return {
        type: "ask",
        about: "visitors",
        form: ({ whether: "any", abilities: "abilities", visitors: undefined } as const)[effect.learns],
      };
    default:
      return undefined;
  }
}

export function readingOf(team: TeamRules): string {
  return team.reads ?? team.id;
}

export function answerAsk(night: Night, action: Action, ask: Ask, seat: Seat): Finding {
  const { rules } = night.turn;
  const player = night.turn.player(seat);
  const { who = {} } = ask;
  switch (ask.about) {
    case "reading":
      return readingAnswer(night, action, ask, seat);
    case "team":
      return { kind: "reading", result: player.team };
    case "role":
      if (ask.form === "shortlist") return { kind: "shortlist", result: shortlist(night, action, player) };
      return { kind: "role", result: inspected(rules, player) };
    case "identity":
      return { kind: "identity", result: `${roleOf(rules, player).bare}@${player.team}` };
    case "whether":
      return {
        kind: "whether",
        who,
        result: matches(sceneOf(night, action), who, player, night.turn.player(action.by)),
      };
    case "suspects":
      return { kind: "suspects", who, result: suspects(night, action, ask) };
    case "visits":
    case "visitors":
      return visitsAnswer(night, action, ask, seat);
  }
}

export function apparentReading(night: Night, asker: Action, seat: Seat): string {
  const { turn } = night;
  const player = turn.player(seat);
  const frame = landed(night, "frame").find((each) => each.seat === seat && affects(each.action, asker));
  return frame?.effect.reads ?? inForce(turn, player, "reads-as")[0]?.reads ?? readingOf(teamOf(turn.rules, player));
}

function readingAnswer(night: Night, action: Action, { form }: Ask, seat: Seat): Finding {
  const { turn } = night;
  const reading = apparentReading(night, action, seat);
  if (form === "opposite") {
    const ofKind = (kind: TeamRules["kind"]): string[] =>
      turn.rules.teams.filter((team) => team.kind === kind).map(readingOf);
    const [town] = ofKind("town");
    const [hostile] = [...ofKind("mafia"), ...ofKind("solo")].filter((other) => other !== town);
    return { kind: "reading", result: (reading === town ? hostile : town) ?? reading };
  }
  if (form !== "compared") return { kind: "reading", result: reading };
  const { lastReading } = turn.player(action.by);
  turn.update(action.by, { lastReading: reading });
  return {
    kind: "compared",
    result: lastReading === undefined ? "first" : lastReading === reading ? "same" : "different",
  };
}

/** Every plain role looks like the town's. */
export function inspected(rules: Ruleset, player: Pick<Player, "role">): string {
  const plain = rules.teams.find(({ kind }) => kind === "town")?.plain;
  return roleOf(rules, player)
    .parts.map(({ role: { id } }) => (isPlainRole(rules, id) ? (plain ?? id) : id))
    .join("+");
}

/** In the theme's order, which points at no seat. */
function inThemeOrder(rules: Ruleset, roles: Iterable<string>): string[] {
  const key = (role: string): string => role.replace(/[^+]+/g, (id) => String(1000 + positionIn(rules.roles, id)));
  return [...new Set(roles)].sort((a, b) => (key(a) < key(b) ? -1 : 1));
}

/** The decoys are from what could have been dealt or, where that is too few, from the theme. */
function shortlist({ turn }: Night, action: Action, player: Player): string[] {
  const { rules, state } = turn;
  const drawn = (label: string, refs: string[]): string[] =>
    turn.shuffle(
      `${label} ${action.label}`,
      inThemeOrder(
        rules,
        refs.map((ref) => inspected(rules, parseRoleRef(rules, ref))),
      ),
    );
  const listed = new Set([inspected(rules, player), ...drawn("decoys", state.pool ?? state.cast.flat())]);
  const spare =
    listed.size < SHORTLIST
      ? drawn(
          "spare decoys",
          rules.roles.map(({ id }) => id),
        )
      : [];
  return inThemeOrder(rules, [...new Set([...listed, ...spare])].slice(0, SHORTLIST));
}

function suspects(night: Night, action: Action, { who = {} }: Ask): Seat[] {
  const { turn } = night;
  const others = (players: readonly Player[]): Seat[] => seatsOf(players).filter((seat) => seat !== action.by);
  const fitting = others(select(sceneOf(night, action), who, turn.player(action.by)));
  const sure = fitting.length > 0 ? [turn.pick(`suspect ${action.label}`, fitting)] : [];
  const rest = turn.shuffle(`suspects ${action.label}`, others(living(turn.state)));
  return ascending([...new Set([...sure, ...rest])].slice(0, SHORTLIST));
}

/** Actions are in seat order, which must not show in a list of anything but players. */
function visitsAnswer(night: Night, action: Action, { about, form }: Ask, seat: Seat): Finding {
  const { turn } = night;
  const made = about === "visits";
  const visits = visitsSeenBy(night, action).filter(({ by, targets }) =>
    made ? by === seat : by !== action.by && targets.includes(seat),
  );
  const parties = ascending(visits.flatMap(({ by, targets }) => (made ? targets : [by])));
  switch (form) {
    case "any":
      return { kind: made ? "has-visited" : "was-visited", result: visits.length > 0 };
    case "roles": {
      const roles = parties.map((party) => inspected(turn.rules, turn.player(party)));
      return { kind: made ? "visited-roles" : "visitor-roles", result: inThemeOrder(turn.rules, roles) };
    }
    case "kinds":
      return {
        kind: made ? "visit-kinds" : "visitor-kinds",
        result: KINDS.filter((kind) => visits.some(({ ability }) => kindOf(ability) === kind)),
      };
    case "abilities": {
      const ids = new Set(everyAbility(turn.rules).map(({ id }) => id));
      return {
        kind: made ? "visit-abilities" : "abilities",
        result: [...ids].filter((id) => visits.some(({ ability }) => ability.id === id)),
      };
    }
    default:
      return { kind: made ? "visited" : "visitors", result: parties };
  }
}
