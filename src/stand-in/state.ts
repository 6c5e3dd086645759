import { type APIEmbed, ChannelType, type GatewayDispatchEvents, type GatewayIntentBits } from "discord.js";
import type { ActionRow, Mentions, Overwrite, Upload } from "./types.js";

export type Payload = Record<string, unknown>;

export interface UserState {
  id: string;
  username: string;
  dmsOpen: boolean;
  dm?: ChannelState;
}

export interface RoleState {
  id: string;
  name: string;
  permissions: bigint;
  position: number;
  color: number;
  hoist: boolean;
  managed: boolean;
  mentionable: boolean;
}

export interface MemberState {
  user: UserState;
  nick?: string;
  roleIds: Set<string>;
  /** The role that carries permissions granted to this member alone. */
  ownRoleId?: string;
  joinedAt: string;
}

export interface GuildState {
  id: string;
  name: string;
  ownerId: string;
  roles: Map<string, RoleState>;
  members: Map<string, MemberState>;
  /** Threads too. */
  channels: Map<string, ChannelState>;
  /** Onboarding's default channels. */
  onboardingIds?: string[];
}

export interface ChannelState {
  id: string;
  type: ChannelType;
  name: string;
  topic?: string;
  /** Absent for a DM. */
  guild?: GuildState;
  parent?: ChannelState;
  recipient?: UserState;
  ownerId?: string;
  overwrites: Map<string, Overwrite>;
  memberIds: Set<string>;
  archived: boolean;
  locked: boolean;
  invitable: boolean;
  autoArchiveMinutes: number;
  /** Ordered by id. */
  messages: MessageState[];
  pinnedIds: Set<string>;
  /** When the bot lately edited messages here that were over an hour old. */
  oldEditTimes?: number[];
}

export interface FileState extends Upload {
  id: string;
}

export interface InteractionOrigin {
  id: string;
  type: number;
  userId: string;
  command?: string;
}

export interface MessageState {
  id: string;
  channel: ChannelState;
  authorId: string;
  content: string;
  embeds: APIEmbed[];
  components: ActionRow[];
  files: FileState[];
  flags: number;
  /** What the current text mentions; `pinged` is who was notified when it was first posted. */
  mentioned: Mentions;
  pinged: Mentions;
  ephemeralFor?: string;
  editedAt?: number;
  replyToId?: string;
  origin?: InteractionOrigin;
  /** What each person's app still shows as chosen in each menu. An edit clears it. */
  picks?: Map<string, string>;
}

export interface Dispatch {
  event: GatewayDispatchEvents;
  data: Payload;
  guildId?: string;
  intent?: GatewayIntentBits;
  /** Sent in place of `data` to a connection without the Message Content intent. */
  redacted?: Payload;
}

export function isThread(channel: ChannelState): boolean {
  return channel.type === ChannelType.PublicThread || channel.type === ChannelType.PrivateThread;
}
