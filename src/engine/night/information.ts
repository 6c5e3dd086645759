import { grantsOf, usesLeft } from "../grants.js";
import { everyAbility, hasEffect, passivesOf, roleOf, teamOf } from "../lookup.js";
import type { Effect, EffectOf, TeamRules } from "../ruleset.js";
import type { Result, Seat } from "../state.js";
import { addToChat, deciders, sharersOf } from "../teams.js";
import type { Turn } from "../turn.js";
import { type Action, landed, type Night } from "./night.js";

type Finding = Pick<Result, "kind" | "result" | "tag">;

const QUESTIONS = ["investigate", "identify", "detect", "track", "watch", "sense", "search"] as const;
type Question = EffectOf<(typeof QUESTIONS)[number]>;

/** For each player. Four entries of a list count as one more. */
const RESULTS_KEPT = 150;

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
  const answers = action.effects.filter(isQuestion).map((question) => answer(night, action, question));
  if (answers.length > 0) return answers;
  if (action.ability.effects.some(isQuestion)) return [NO_RESULT];
  if (!hasEffect(action.grant.ability, "mimic")) return [];
  return [action.effects.length > 0 ? { kind: "worked", result: true } : NO_RESULT];
}

function deliver(turn: Turn, { by, order, grant }: Action, finding: Finding): void {
  const { rules, state } = turn;
  const { ability, target, as } = order;
  const result: Result = { ability, phase: state.phase, target, ...(as !== undefined && { as }), ...finding };
  const isTeams = grant.source === "team";
  const owners = isTeams
    ? deciders(rules, state, turn.player(by).team)
    : sharersOf(rules, state, turn.player(by), grant.ability);
  for (const seat of owners) turn.update(seat, { results: latest([...(turn.player(seat).results ?? []), result]) });
  for (const seat of isTeams ? owners : [by]) turn.tell(seat, { type: "result", ...result });
  const { sharedWith } = grant.ability;
  if (sharedWith !== undefined && owners.length > 1) turn.tellChat(sharedWith, { type: "result", ...result });
}

/** Every command reads and writes the whole state, so it must not grow for ever. No rule looks back at a result. */
function latest(results: Result[]): Result[] {
  let room = RESULTS_KEPT;
  const overflow = results.findLastIndex(({ result }) => {
    room -= 1 + (Array.isArray(result) ? result.length / 4 : 0);
    return room < 0;
  });
  return overflow < 0 ? results : results.slice(Math.min(overflow + 1, results.length - 1));
}

function answer(night: Night, action: Action, question: Question): Finding {
  const { turn } = night;
  const { target } = action;
  if (question.type === "search") return { kind: "weapon", result: action.order.target === turn.state.map?.weapon?.at };
  if (target === undefined) return NO_RESULT;
  const player = turn.player(target);
  switch (question.type) {
    case "investigate":
      return { kind: "reading", result: question.trueTeam ? player.team : apparentReading(night, target) };
    case "identify": {
      const sought = !question.only || (!action.deflected && question.only.includes(player.role));
      return { kind: "role", result: sought && recognize(turn, action, target) };
    }
    case "detect":
      return detect(turn, action, question, target);
    case "track": {
      const visited = visits(night).flatMap((visit) => (visit.by === target ? (visit.target ?? []) : []));
      return { kind: "visited", result: ascending(visited) };
    }
    case "watch":
      return watch(night, action, question, target);
    case "sense": {
      const ready = grantsOf(turn.rules, turn.state, player).some(
        ({ ability }) => ability.when.phase !== "day" && usesLeft(player, ability) !== 0,
      );
      // An order spent tonight was still there to give.
      const acted = turn.state.phase.kind === "night" && night.actions.some(({ order }) => order.by === target);
      return { kind: "acts", result: ready || acted };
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

function detect(turn: Turn, action: Action, { tag, names, opens }: EffectOf<"detect">, seat: Seat): Finding {
  const role = roleOf(turn.rules, turn.player(seat));
  if (action.deflected || !names?.includes(role.id)) return { kind: "tag", tag, result: role.tags.includes(tag) };
  if (opens !== undefined) addToChat(turn, opens, [action.by, seat]);
  return { kind: "role", result: recognize(turn, action, seat) };
}

function watch(night: Night, { by }: Action, { learns }: EffectOf<"watch">, target: Seat): Finding {
  const seen = visits(night).filter((visit) => visit.target === target && visit.by !== by);
  if (learns === "whether") return { kind: "was-visited", result: seen.length > 0 };
  if (learns === "visitors") return { kind: "visitors", result: ascending(seen.map((visit) => visit.by)) };
  // Actions are in seat order, which must not show.
  const used = new Set(seen.map(({ ability }) => ability.id));
  return {
    kind: "abilities",
    result: [...new Set(everyAbility(night.turn.rules).map(({ id }) => id))].filter((id) => used.has(id)),
  };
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
