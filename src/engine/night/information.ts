import { deciders, grantsOf, usesLeft } from "../grants.js";
import { passivesOf, teamOf } from "../lookup.js";
import type { Effect, EffectOf, TeamRules } from "../ruleset.js";
import type { Result, Seat } from "../state.js";
import type { Turn } from "../turn.js";
import { type Action, landed, type Night } from "./night.js";

type Finding = Pick<Result, "kind" | "result">;

const QUESTIONS = ["investigate", "identify", "track", "watch", "sense"] as const;
type Question = EffectOf<(typeof QUESTIONS)[number]>;

const NO_RESULT: Finding = { kind: "no-result", result: "no-result" };

export function isQuestion(effect: Effect): effect is Question {
  return QUESTIONS.some((type) => type === effect.type);
}

export function readingOf(team: TeamRules): string {
  return team.reads ?? team.id;
}

export function deliverInformation(night: Night): void {
  const { turn } = night;
  for (const { action, seat } of landed(night, "frame")) turn.trace("framed", { by: action.by, target: seat });
  for (const action of night.actions) {
    for (const finding of findingsOf(night, action)) deliver(turn, action, finding);
  }
  if (turn.state.settings.announceDetective && turn.state.phase.kind === "night") reportInvestigations(night);
}

function findingsOf(night: Night, action: Action): Finding[] {
  if (action.absent && !action.blocked) return [{ kind: "absent", result: "absent" }];
  const { target } = action;
  const questions = action.effects.filter(isQuestion);
  if (target !== undefined && questions.length > 0)
    return questions.map((question) => answer(night, action, question, target));
  return action.grant.ability.effects.some(isQuestion) ? [NO_RESULT] : [];
}

function deliver(turn: Turn, { by, order, grant }: Action, finding: Finding): void {
  const { ability, target, as } = order;
  const result: Result = { ability, phase: turn.state.phase, target, ...(as !== undefined && { as }), ...finding };
  for (const seat of grant.source === "team" ? deciders(turn.state, turn.player(by).team) : [by]) {
    turn.update(seat, { results: [...(turn.player(seat).results ?? []), result] });
    turn.tell(seat, { type: "result", ...result });
  }
}

function answer(night: Night, action: Action, question: Question, target: Seat): Finding {
  const { turn } = night;
  const player = turn.player(target);
  switch (question.type) {
    case "investigate":
      return { kind: "reading", result: question.trueTeam ? player.team : apparentReading(night, target) };
    case "identify":
      return {
        kind: "role",
        result: (question.only?.includes(player.role) ?? true) && recognize(turn, action, target),
      };
    case "track":
      return {
        kind: "visited",
        result: ascending(visits(night).flatMap((visit) => (visit.by === target ? (visit.target ?? []) : []))),
      };
    case "watch":
      return watch(night, action, question, target);
    case "sense": {
      const grants = grantsOf(turn.rules, turn.state, player);
      // An order spent tonight was still there to give.
      const acted = night.actions.some(({ order }) => order.by === target);
      return {
        kind: "acts",
        result: acted || grants.some(({ ability }) => ability.when.phase !== "day" && usesLeft(player, ability) !== 0),
      };
    }
  }
}

function apparentReading(night: Night, seat: Seat): string {
  const { rules } = night.turn;
  const player = night.turn.player(seat);
  const frame = landed(night, "frame").find((effect) => effect.seat === seat);
  return frame?.effect.reads ?? passivesOf(rules, player, "reads-as")[0]?.reads ?? readingOf(teamOf(rules, player));
}

/** Returns the player's role, which the asker remembers if it was that player whom they named. */
function recognize(turn: Turn, { by, order }: Action, seat: Seat): string {
  const { role } = turn.player(seat);
  const { learned = [] } = turn.player(by);
  if (order.target === seat && !learned.some((fact) => fact.seat === seat && fact.role)) {
    turn.update(by, { learned: [...learned, { seat, role }] });
  }
  return role;
}

function watch(night: Night, { by }: Action, { learns }: EffectOf<"watch">, target: Seat): Finding {
  const seen = visits(night).filter((visit) => visit.target === target && visit.by !== by);
  if (learns === "whether") return { kind: "was-visited", result: seen.length > 0 };
  if (learns === "visitors") return { kind: "visitors", result: ascending(seen.map((visit) => visit.by)) };
  // Actions are in seat order, which must not show.
  const abilities = new Set(seen.map(({ order }) => order.ability));
  const { roles, teams } = night.turn.rules;
  const inThemeOrder = new Set([...roles, ...teams].flatMap((owner) => owner.abilities.map(({ id }) => id)));
  return { kind: "abilities", result: [...inThemeOrder].filter((id) => abilities.has(id)) };
}

function visits({ actions }: Night): Action[] {
  return actions.filter(({ blocked, target }) => !blocked && target !== undefined);
}

function ascending(seats: Seat[]): Seat[] {
  return [...new Set(seats)].sort((a, b) => a - b);
}

/** Made every dawn, so that it does not show whether an investigator still lives. */
function reportInvestigations(night: Night): void {
  const guilty = night.turn.rules.teams.filter(({ kind }) => kind === "mafia").map(readingOf);
  const found = landed(night, "investigate").some(
    ({ effect, seat }) => !effect.trueTeam && guilty.includes(apparentReading(night, seat)),
  );
  night.reports.push({ type: "investigation-report", found });
}
