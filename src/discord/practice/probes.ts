import {
  type APIGuildMember,
  type APIMessage,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes as Code,
  Routes,
} from "discord.js";
import { type Finding, humansOf, isFloorOpen, requireSeat, speakingSeats } from "../../hosting/game/index.js";
import { type Feature, triedPosts } from "../../hosting/practice/index.js";
import { hasTrouble, inboxOf } from "../../hosting/upkeep/index.js";
import { gameRoleId, gameRoleName } from "../delivery/game-role.js";
import { fetchChannel, fetchGuild, fetchMember, type Job, leftByEarlierTry, unless } from "../delivery/job.js";
import { recordedLock } from "../delivery/lock.js";
import { permissionsOf } from "../permissions.js";
import { probeThread } from "./thread-probe.js";

/** Undefined while there is nothing to read yet. */
export type Probe = (job: Job) => Promise<Finding | undefined>;
type Probes = Partial<Record<Feature, Probe>>;

const ROLE_FIX = "Give me Manage Roles, and keep my role above the game's in the server's list of roles.";

const atAnyTime: Probes = {
  dm: probeDm,
  picture: (job) => probeAttachment(job, "picture"),
};

export const whileItRuns: Probes = {
  role: probeRole,
  "day-lock": (job) => probeLock(job, true),
  "night-lock": (job) => probeLock(job, false),
  pins: probePins,
  thread: probeThread,
  ...atAnyTime,
};

export const afterTheGame: Probes = {
  ...atAnyTime,
  file: (job) => probeAttachment(job, "file"),
  cleanup: probeCleanup,
};

function verdict(worked: boolean, fix: string): Finding {
  return worked ? { outcome: "worked" } : { outcome: "failed", note: fix };
}

async function probeRole(job: Job): Promise<Finding | undefined> {
  const [person] = humansOf(job.game);
  if (!person || !speakingSeats(job).includes(requireSeat(job.game, person.userId))) return undefined;
  const [roleId, member] = await Promise.all([gameRoleId(job), fetchMember(job, person.userId)]);
  return (
    member &&
    verdict(
      member.roles.some((id) => id === roleId),
      `You do not hold the game's role. ${ROLE_FIX}`,
    )
  );
}

/** The person hosts, so the lock lets them through. This works out what it does to a player, and to an onlooker. */
async function probeLock(job: Job, open: boolean): Promise<Finding | undefined> {
  const fix = `The channel's permissions are not what the game needs. ${ROLE_FIX} Check too that no other bot changes them, and that @everyone is not an Administrator.`;
  if (hasTrouble(job.game, "access")) return isFloorOpen(job.game) === open ? verdict(false, fix) : undefined;
  if ((await recordedLock(job)) !== open) return undefined;
  const [guild, channel, roleId = ""] = await Promise.all([fetchGuild(job), fetchChannel(job), gameRoleId(job)]);
  const mayPost = (roles: string[]): boolean => {
    const member = { user: { id: "" }, roles } as APIGuildMember;
    return (permissionsOf(guild, member, channel.permission_overwrites) & Can.SendMessages) !== 0n;
  };
  return verdict(mayPost([roleId]) === open && !mayPost([]), fix);
}

async function probePins(job: Job): Promise<Finding | undefined> {
  const fix =
    "The tally and the private buttons are not both pinned. Give me Pin Messages and Read Message History here.";
  for (const board of ["tally", "controls"]) {
    if (hasTrouble(job.game, `board ${board}`)) return verdict(false, fix);
    const shown = await job.fixtures.get<{ pinned?: boolean }>(board);
    if (!shown?.data.pinned) return undefined;
    if (!(await readMessage(job, job.game.channelId, shown.discordId))?.pinned) return verdict(false, fix);
  }
  return { outcome: "worked" };
}

async function probeDm(job: Job): Promise<Finding | undefined> {
  const [person] = humansOf(job.game);
  const { dm } = await triedPosts(job.hosting, job.game);
  if (!person || !dm || dm.isWaiting) return undefined;
  const channelId = (await inboxOf(job.hosting, person.userId))?.channelId;
  const message = channelId && dm.messageId && (await readMessage(job, channelId, dm.messageId));
  return verdict(
    Boolean(message),
    "Your role card did not reach your DMs. Allow DMs from this server in its Privacy Settings. If they are allowed already, Discord may be blocking this bot's DMs, and its log says so. The pinned buttons work without DMs.",
  );
}

async function probeAttachment(job: Job, kind: "picture" | "file"): Promise<Finding | undefined> {
  const post = (await triedPosts(job.hosting, job.game))[kind];
  if (!post || post.isWaiting) return undefined;
  const message = post.messageId ? await readMessage(job, job.game.channelId, post.messageId) : undefined;
  const arrived = message?.attachments.some(({ size }) => size > 0);
  return verdict(
    arrived === true,
    `The post arrived without its ${kind}. Give me Attach Files here. If I have that already, the cause is in my log.`,
  );
}

async function probeCleanup(job: Job): Promise<Finding> {
  const role = leftByEarlierTry(job, (await fetchGuild(job)).roles, gameRoleName(job));
  const isLocked = (await job.fixtures.get("lock")) !== undefined;
  return verdict(!role && !isLocked, `The game's role or its lock is still there. ${ROLE_FIX} I will keep trying.`);
}

function readMessage({ rest }: Job, channelId: string, messageId: string): Promise<APIMessage | undefined> {
  return unless([Code.UnknownMessage], rest.get(Routes.channelMessage(channelId, messageId)) as Promise<APIMessage>);
}
