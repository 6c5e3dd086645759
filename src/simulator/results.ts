/** Whole numbers only, so that adding up parts in any order gives the same result. */
export interface Results {
  games: number;
  wins: Map<string, number>;
  draws: number;
  /** How many games lasted each number of phases. */
  lengths: Map<number, number>;
}

export function emptyResults(): Results {
  return { games: 0, wins: new Map(), draws: 0, lengths: new Map() };
}

export function countGame(results: Results, team: string | undefined, phases: number): void {
  results.games += 1;
  if (team === undefined) results.draws += 1;
  else add(results.wins, team, 1);
  add(results.lengths, phases, 1);
}

export function addResults(results: Results, part: Results): void {
  results.games += part.games;
  results.draws += part.draws;
  for (const [team, count] of part.wins) add(results.wins, team, count);
  for (const [phases, count] of part.lengths) add(results.lengths, phases, count);
}

function add<T>(counts: Map<T, number>, key: T, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}
