import { expect } from "vitest";

/** The plain statements of fact, which scenario files may quote. Stories and advice are free to change. */
const FACT =
  /^(Dusk of|Dawn after|Game over:|Winners:|Alive \(|Nobody (died|voted|was lynched)\.|(Day|Night) \d+$)|^\S+ (died\.|was lynched\.|\(\d+\):)/;

/** What a released line of `scenario --json` promises: all of it, but of the public posts only the facts. */
export function promisedOf(line) {
  if (!line.final?.announced) return line;
  // A team that a death reveals may since have been given a word for one member.
  const facts = line.final.announced
    .filter((it) => FACT.test(it))
    .map((it) => (/They were \w+\.$/.test(it) ? expect.stringContaining(it.replace(/\w+\.$/, "")) : it));
  // A theme that has come to tell causes says more to its players, and nothing less.
  const heard = Object.entries(line.final.heard).map(([name, lines]) => [
    name,
    line.final.deathStar ? expect.arrayContaining(lines) : lines,
  ]);
  return {
    ...line,
    final: { ...line.final, announced: expect.arrayContaining(facts), heard: Object.fromEntries(heard) },
  };
}
