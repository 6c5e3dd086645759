import { addToChat } from "../chats.js";
import { isLasting, isQuestion } from "../effect-traits.js";
import { grantsOf, usesLeft } from "../grants.js";
import { gathered } from "../lists.js";
import { hasEffect, roleOf } from "../roles.js";
import type { Ask, Effect, EffectOf } from "../ruleset.js";
import type { Result, Seat, Target } from "../state.js";
import { deciders, sharersOf } from "../teams.js";
import type { Turn } from "../turn.js";
import { type Action, landed, type Night, reach } from "./night.js";
import { answerAsk, apparentReading, asAsk, type Finding, readingOf } from "./questions.js";
import { keepResult } from "./results.js";

type Answered = Finding & { target?: Target };

const NO_RESULT: Finding = { kind: "no-result", result: "no-result" };

export function deliverInformation(night: Night): void {
  const { turn } = night;
  for (const { action, seat } of landed(night, "frame")) turn.trace("framed", { by: action.by, target: seat });
  for (const action of night.actions) {
    for (const finding of findingsOf(night, action)) deliver(turn, action, finding);
  }
  const { settings, phase } = turn.state;
  if (settings.announceDetective && phase.kind === "night" && !night.moment) reportInvestigations(night);
}

function findingsOf(night: Night, action: Action): Answered[] {
  if (action.absent && !action.blocked) return [{ kind: "absent", result: "absent" }];
  const answers = gathered(action.effects.filter(isQuestion), (question) => answersTo(night, action, question));
  if (answers.length > 0 || action.origin !== "order") return answers;
  const isOwed = (effect: Effect): boolean =>
    isQuestion(effect) && !(effect.type === "ask" && (effect.quiet || effect.tells));
  if (action.ability.effects.some(isOwed)) return [NO_RESULT];
  if (!hasEffect(action.grant.ability, "mimic")) return [];
  return [action.effects.length > 0 ? { kind: "worked", result: true } : NO_RESULT];
}

function answersTo(night: Night, action: Action, question: Effect): Answered[] {
  const { turn } = night;
  const { order, targets } = action;
  if (question.type === "search") return [{ kind: "weapon", result: order.target === turn.state.map?.weapon?.at }];
  const ask = asAsk(question);
  if (ask?.about === "suspects") {
    return reach(night, action, { ...question, on: "self" }).map((seat) => answerAsk(night, action, ask, seat));
  }
  return gathered(reach(night, action, question), (seat): Answered[] => {
    if (ask?.tells) {
      makeKnown(turn, action, ask, seat);
      return [];
    }
    // Nobody is told that an order moved, so an answer bears the name that was given.
    const asNamed = question.on === undefined || question.on === "target";
    const target = (asNamed ? [order.target, order.second][targets.indexOf(seat)] : undefined) ?? seat;
    return [
      Object.assign(
        { target },
        ask ? answerAsk(night, action, ask, seat) : answerByRole(night, action, question, seat),
      ),
    ];
  });
}

function makeKnown(turn: Turn, { by }: Action, { about, tells }: Ask, seat: Seat): void {
  const player = turn.player(seat);
  const identity = { ...(about !== "team" && { role: roleOf(turn.rules, player).bare }), team: player.team };
  if (tells === "card") {
    turn.learn(by, [{ seat, ...identity }]);
    return;
  }
  turn.update(seat, { disclosed: { ...player.disclosed, ...identity } });
  turn.announce({ type: "disclosed", seat, ...identity });
}

function deliver(turn: Turn, { by, order, grant, ability: { id } }: Action, finding: Answered): void {
  const { rules, state } = turn;
  const { target, as } = order;
  const heading: Partial<Result> = { ability: grant.ability.combinedWith ? id : order.ability, phase: state.phase };
  if (target !== undefined) heading.target = target;
  if (as !== undefined) heading.as = as;
  const result = Object.assign(heading, finding) as Result;
  const isTeams = grant.source === "team";
  const owners = isTeams
    ? deciders(rules, state, turn.player(by).team)
    : sharersOf(rules, state, turn.player(by), grant.ability);
  for (const seat of owners) keepResult(turn, seat, result);
  const news = Object.assign({ type: "result" } as const, result);
  for (const seat of isTeams ? owners : [by]) turn.tell(seat, news);
  const { sharedWith } = grant.ability;
  if (sharedWith !== undefined && owners.length > 1) turn.tellChat(sharedWith, news);
}

/** The questions that go by what a role's own definition says. */
function answerByRole(night: Night, action: Action, question: Effect, seat: Seat): Finding {
  const { turn } = night;
  const player = turn.player(seat);
  switch (question.type) {
    case "identify": {
      const sought = !question.only || (!action.moved && question.only.includes(roleOf(turn.rules, player).bare));
      return { kind: "role", result: sought && recognize(turn, action, seat) };
    }
    case "detect":
      return detect(turn, action, question, seat);
    case "sense": {
      const ready = grantsOf(turn.rules, turn.state, player).some(
        ({ ability }) => ability.when.phase !== "day" && !isLasting(ability) && usesLeft(player, ability) !== 0,
      );
      // An order spent tonight was still there to give.
      const acted = night.actions.some(({ order, origin }) => origin === "order" && order.by === seat);
      return { kind: "acts", result: ready || (acted && turn.state.phase.kind === "night") };
    }
    default:
      return NO_RESULT;
  }
}

/** Returns the player's role, which the asker remembers if it was that player whom they named. */
function recognize(turn: Turn, { by, order }: Action, seat: Seat): string {
  const role = roleOf(turn.rules, turn.player(seat)).bare;
  const known = turn.player(by).learned?.some((fact) => fact.seat === seat && fact.role);
  if (order.target === seat && !known) turn.learn(by, [{ seat, role }]);
  return role;
}

function detect(turn: Turn, action: Action, { tag, names, opens }: EffectOf<"detect">, seat: Seat): Finding {
  const { bare, tags } = roleOf(turn.rules, turn.player(seat));
  if (action.moved || !names?.includes(bare)) return { kind: "tag", tag, result: tags.includes(tag) };
  if (opens !== undefined) addToChat(turn, opens, [action.by, seat]);
  return { kind: "role", result: recognize(turn, action, seat) };
}

/** Made every dawn, so that it does not show whether an investigator still lives. */
function reportInvestigations(night: Night): void {
  const guilty = night.turn.rules.teams.filter(({ kind }) => kind === "mafia").map(readingOf);
  const found = [...landed(night, "investigate"), ...landed(night, "ask")].some(
    ({ action, effect, seat }) =>
      asAsk(effect)?.about === "reading" && guilty.includes(apparentReading(night, action, seat)),
  );
  night.reports.push({ type: "investigation-report", found });
}
