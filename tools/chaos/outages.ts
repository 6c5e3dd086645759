import { setTimeout as sleep } from "node:timers/promises";
import { DM_SHARD, shardOf } from "../../src/hosting/basics/index.js";
import type { Arena } from "./arena.js";
import type { BotProcess } from "./bot-process.js";
import { real } from "./clock.js";
import type { Phase } from "./deadlines.js";
import { oneOf, type Scene } from "./scene.js";
import { eventually } from "./waiting.js";

/** Well over the 20 seconds from which the bot promises to count an outage, and past its wait for late commands. */
const SHORTEST = 35_000;
const PAST_THE_DEADLINE = 15_000;
const COMPLAINT_PATIENCE = 60_000;
const RECONNECTION_PATIENCE = 180_000;
const CHANCE_OF_SIGTERM = 0.2;

/** An outage that has begun. */
interface Cut {
  /** If that was before it was handed over. */
  since?: number;
  /** Whether this game's players could not act. Asked just before the end. */
  cutsOff(phase: Phase): boolean;
  /** Each has to say at /health that it is not working, or exit. */
  ailing: BotProcess[];
  mend(): unknown;
}

/** Begins shortly before the deadline of every open phase. Returns nothing if it could not strike. */
export type Outage = (scene: Omit<Scene, "ending">, deadline: number) => Promise<Cut | undefined>;

function needs({ bots }: Arena, { shard }: BotProcess): Cut["cutsOff"] {
  return ({ guildId }) => [DM_SHARD, shardOf(guildId, bots.length)].includes(shard);
}

/** A trigger refuses them as Postgres does on a full disk. */
async function refuseWrites(arena: Arena, which: "all" | "moves"): Promise<Cut["mend"]> {
  await arena.runSql(`UPDATE chaos.refused SET writes = '${which}'`);
  return () => arena.runSql("UPDATE chaos.refused SET writes = NULL");
}

/** Embedded Postgres meets it in its own files, and the bot may exit if it names the cause. */
function fillDisk({ bots }: Arena): Cut {
  for (const bot of bots) {
    bot.mayExitSaying = /disk|space/i;
    bot.alter({ diskIsFull: true });
  }
  const mend = (): void => {
    for (const bot of bots) {
      bot.alter({ diskIsFull: false });
      void bot.comesUp().then(() => (bot.mayExitSaying = undefined));
    }
  };
  return { cutsOff: () => true, ailing: bots, mend };
}

const LOGIN_REQUESTS = /^\/(gateway\/bot|(oauth2\/)?applications\/@me)$/;

export const OUTAGES = {
  async "a silent gateway"({ arena, random }): Promise<Cut | undefined> {
    const { discord } = arena;
    const bot = oneOf(arena.bots, random);
    if (!bot) return undefined;
    const { connections } = discord.gatewayCounts();
    const letThrough = discord.silenceGateway(bot.shard);
    // A new connection would otherwise end it before it counts as an outage.
    const admit = discord.refuseGateway("nothing");
    const hasTriedAnew = (): boolean => discord.gatewayCounts().connections > connections;
    const mend = async (): Promise<void> => {
      if (!(await eventually(hasTriedAnew, real(RECONNECTION_PATIENCE))))
        arena.findings.add("running", `${bot.name} never gave up a silent gateway`);
      admit();
      letThrough();
    };
    return { cutsOff: needs(arena, bot), ailing: [bot], mend };
  },

  async "a silent database"({ arena }): Promise<Cut | undefined> {
    const proxy = arena.server?.proxy;
    if (!proxy) return undefined;
    proxy.silence();
    proxy.isCut = true;
    return { cutsOff: () => true, ailing: arena.bots, mend: () => (proxy.isCut = false) };
  },

  async "failing writes"({ arena, matches, random }, deadline): Promise<Cut> {
    if (!arena.server) return fillDisk(arena);
    if (random() < 0.5) return { cutsOff: () => true, ailing: arena.bots, mend: await refuseWrites(arena, "all") };
    // The heartbeat and the resolution still go through, so the bot's only sign is that moves fail.
    const mend = await refuseWrites(arena, "moves");
    const from = arena.now();
    const cutsOff = ({ guildId }: Phase): boolean =>
      matches.some(
        (match) =>
          match.guildId === guildId &&
          match.moves.some(({ answer, sentAt }) => answer === "unknown" && sentAt > from && sentAt < deadline),
      );
    return { cutsOff, ailing: [], mend };
  },

  async "a failed login"({ arena, random }): Promise<Cut | undefined> {
    const { discord } = arena;
    const bot = oneOf(arena.bots, random);
    if (!bot) return undefined;
    const [{ connections }, known] = [discord.gatewayCounts(), discord.requests.length];
    const mend = oneOf(
      [
        () => discord.refuseGateway(502),
        () => discord.refuseGateway("nothing"),
        () => discord.fail({ path: LOGIN_REQUESTS, status: 502, times: Number.POSITIVE_INFINITY }),
      ],
      random,
    )?.();
    await bot.kill();
    const since = arena.now();
    const hasTried = (): boolean =>
      discord.gatewayCounts().connections > connections || discord.requests.slice(known).some((it) => it.injected);
    if (mend && (await eventually(hasTried, 60_000))) return { since, cutsOff: needs(arena, bot), ailing: [bot], mend };
    mend?.();
    return undefined;
  },
} satisfies Record<string, Outage>;

/**
 * Keeps an outage up past the deadline, with the players trying all along, and checks what the processes say of it.
 * Returns the phases whose players could not act, or nothing if it did not strike.
 */
export async function sitOut(
  scene: Omit<Scene, "ending">,
  outage: Outage,
  phases: Phase[],
): Promise<Phase[] | undefined> {
  const { arena, matches, random } = scene;
  const deadline = phases[0]?.deadline ?? 0;
  const cut = await outage(scene, deadline);
  if (!cut) return undefined;
  const { since = arena.now() } = cut;
  let isOver = false;
  const keepTrying = async (): Promise<void> => {
    while (!isOver) await Promise.all([...matches.map((match) => match.play(0.5, () => isOver)), sleep(1000)]);
  };
  const trying = keepTrying();
  const complaints = Promise.all(cut.ailing.map((bot) => checkComplains(arena, bot)));
  await arena.sleepUntil(Math.max(since + SHORTEST, deadline + PAST_THE_DEADLINE));
  const cutOff = since < deadline ? phases.filter(cut.cutsOff) : [];
  await complaints;
  if (random() < CHANCE_OF_SIGTERM || arena.plan.isSabotaged) await oneOf(cut.ailing, random)?.terminate();
  await cut.mend();
  isOver = true;
  await trying;
  return cutOff.length > 0 ? cutOff : undefined;
}

async function checkComplains(arena: Arena, bot: BotProcess): Promise<void> {
  const { name, exits } = bot;
  const complains = async (): Promise<boolean> => {
    const health = await bot.health();
    if (!health || health.isWell || health.says === "") return bot.exits > exits;
    arena.note(`${name} says at /health: ${health.says}`);
    return true;
  };
  if (!(await eventually(complains, real(COMPLAINT_PATIENCE))))
    arena.findings.add("health", `${name} was not working, and for ${COMPLAINT_PATIENCE / 1000} s did not say so`);
}
