import { sum } from "../../src/engine/index.js";

export interface Sample {
  won: boolean;
  /** The town's log-odds under the fit so far. */
  odds: number;
}

/** One unknown of the fit, the games that it bears on, and how strongly it is held to a first guess. */
export interface Term {
  value: number;
  guess: number;
  stiffness: number;
  samples: { sample: Sample; times: number }[];
}

const SWEEPS = 300;

export function newTerm(stiffness: number, guess = 0): Term {
  return { value: 0, guess, stiffness, samples: [] };
}

/** A logistic regression, which sets each term's value. */
export function regress(terms: Term[]): void {
  for (const term of terms) move(term, term.guess);
  for (let sweep = 0; sweep < SWEEPS; sweep++) for (const term of terms) improve(term);
}

export function logOdds(chance: number): number {
  return Math.log(chance / (1 - chance));
}

export function short(value: number): number {
  return Number(value.toFixed(2));
}

export function mean(numbers: number[]): number {
  return sum(numbers) / numbers.length;
}

/** One step of Newton's method for this term alone, kept short so that it cannot overshoot. */
function improve(term: Term): void {
  let slope = -term.stiffness * (term.value - term.guess);
  let curve = term.stiffness;
  for (const { sample, times } of term.samples) {
    const chance = 1 / (1 + Math.exp(-sample.odds));
    slope += times * (Number(sample.won) - chance);
    curve += times ** 2 * chance * (1 - chance);
  }
  move(term, Math.max(-1, Math.min(1, slope / curve)));
}

function move(term: Term, by: number): void {
  term.value += by;
  for (const { sample, times } of term.samples) sample.odds += by * times;
}
