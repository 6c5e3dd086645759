import { setTimeout as sleep } from "node:timers/promises";
import type { Arena } from "./arena.js";
import { CLOCK_FAULTS } from "./clock-faults.js";
import {
  awaitFate,
  bringDeadlines,
  checkExtended,
  checkNotEarly,
  checkNotFar,
  openPhases,
  type Phase,
} from "./deadlines.js";
import { intervene, publishResult } from "./interventions.js";
import type { Match } from "./match.js";
import { OUTAGES, sitOut } from "./outages.js";
import type { Fault, Scene } from "./scene.js";
import { FAULTS, type Hand, type Kind } from "./tally.js";
import { eventually } from "./waiting.js";

/** Late players type in this last stretch of a phase. */
const LAST_MOMENT = 4000;
const OUTAGE_LEAD = 12_000;
/** A fault may rightly get a phase extended, even just after it is over. So many deadlines come, the first amid faults. */
const DEADLINES = 8;

/** Faults that are under way. */
interface Barrage {
  /** Those still waiting for their moment give up. */
  end(): Promise<void>;
}

/** One phase of every game, with a hand of faults. */
export class Round {
  constructor(
    private readonly arena: Arena,
    private readonly matches: Match[],
    private readonly random: () => number,
    private readonly onStrike: (kind: Kind) => void,
  ) {}

  async play({ faults, clock, outage }: Hand): Promise<void> {
    const early = faults.filter((kind) => kind !== "kill -9 in a resolution" && this.random() < 0.5);
    const late = faults.filter((kind) => !early.includes(kind));
    const standing = await openPhases(this.arena);
    const wrongClock = this.launch(CLOCK_FAULTS, clock ? [clock] : []);
    const first = this.launch(FAULTS, early);
    await Promise.all(this.matches.map((match) => this.playOn(match, faults.length > 0)));
    // An outage has the stage to itself, or the bot could extend the phase for some other fault's sake.
    if (outage) await first.end();
    await this.checkStanding(standing);
    if (outage) await this.cutOff(outage);
    const second = this.launch(FAULTS, late);
    await this.turnPhases(async () => void (await Promise.all([first.end(), second.end()])));
    const turned = await openPhases(this.arena);
    await wrongClock.end();
    await this.checkStanding(turned);
  }

  private launch<K extends Kind>(table: Record<K, Fault>, kinds: K[]): Barrage {
    const { arena, matches, random } = this;
    let giveUp = (): void => {};
    const ending = new Promise<undefined>((resolve) => (giveUp = (): void => resolve(undefined)));
    const strikes = kinds.map(async (kind) => {
      if (kind !== "kill -9 in a resolution") await sleep(random() * 1000);
      arena.note(`Fault: ${kind}`);
      if (await table[kind]({ arena, matches, random, ending })) this.onStrike(kind);
    });
    return {
      async end(): Promise<void> {
        giveUp();
        await Promise.all(strikes);
      },
    };
  }

  private async playOn(match: Match, mayIntervene: boolean): Promise<void> {
    const { arena, random } = this;
    await match.open();
    await publishResult(arena, match, random);
    await match.fund();
    await Promise.all([match.play(0.8), mayIntervene && intervene(arena, match, random)]);
  }

  private async checkStanding(phases: Phase[]): Promise<void> {
    for (const phase of phases) await checkNotEarly(this.arena, phase);
    for (const phase of await openPhases(this.arena)) checkNotFar(this.arena, phase);
  }

  private async isInReach(): Promise<boolean> {
    const answers = async (): Promise<boolean> =>
      (await Promise.all(this.matches.map((match) => match.isInReach()))).every(Boolean);
    return (await this.arena.comesUp()) && eventually(answers, 30_000);
  }

  private async cutOff(kind: keyof typeof OUTAGES): Promise<void> {
    const { arena, matches, random } = this;
    if (!(await this.isInReach())) return;
    const phases = await bringDeadlines(arena, OUTAGE_LEAD);
    if (phases.length === 0) return;
    arena.note(`Outage: ${kind}`);
    const scene: Omit<Scene, "ending"> = { arena, matches, random };
    const cutOff = await sitOut(scene, OUTAGES[kind], phases);
    arena.note("The outage is over");
    const backAt = arena.now();
    await arena.comesUp();
    if (cutOff) this.onStrike(kind);
    await Promise.all((cutOff ?? []).map((phase) => checkExtended(arena, phase, backAt, kind)));
  }

  /** Brings each deadline until the clock ends its phase. */
  private async turnPhases(endFaults: () => Promise<void>): Promise<void> {
    const { arena, matches } = this;
    let open: Phase[] | undefined;
    for (let attempt = 0; attempt < DEADLINES && open?.length !== 0; attempt++) {
      if (attempt > 0) await endFaults().then(() => this.isInReach());
      const phases = await bringDeadlines(arena, LAST_MOMENT, open);
      await Promise.all(matches.map((match) => match.play(0.3)));
      const fates = await Promise.all(phases.map((phase) => awaitFate(arena, phase)));
      arena.note(
        `Deadline ${attempt + 1}: ${fates.map((fate, at) => `game ${phases[at]?.gameId} ${fate.is}`).join(", ")}`,
      );
      open = phases.filter((_, at) => fates[at]?.is === "open" || fates[at]?.is === "extended");
    }
    // For what a resolution posts.
    await sleep(500);
    await endFaults();
    for (const { gameId } of open ?? [])
      arena.findings.add("turning", `game ${gameId}: ${DEADLINES} deadlines in a row did not end its phase`);
  }
}
