import type {
  APIActionRowComponent,
  APIComponentInMessageActionRow,
  APIEmbed,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ChannelType,
  InteractionContextType,
  OverwriteType,
} from "discord.js";

export interface StandInOptions {
  /** Stamps ids and messages, and ages nonces. The interaction deadlines below use real time instead. */
  now?: () => number;
  openApiPath?: string;
  /** Whether the privileged Message Content intent is switched on for the application. Off by default. */
  messageContentIntent?: boolean;
  /** The shard count that the stand-in recommends. */
  shards?: number;
  firstResponseMs?: number;
  tokenLifetimeMs?: number;
  /** How long a person waits for a deferred answer before the outcome is `refused`. */
  deferredAnswerMs?: number;
}

export interface Upload {
  name: string;
  data: Buffer;
}

export type OptionValue = string | number | boolean | Upload;

export interface Choice {
  name: string;
  value: string | number;
}

export interface Mentions {
  users: string[];
  roles: string[];
  everyone: boolean;
}

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A snapshot: later edits do not change it. */
export interface Message {
  id: string;
  channelId: string;
  authorId: string;
  content: string;
  embeds: APIEmbed[];
  components: ActionRow[];
  attachments: Upload[];
  ephemeralFor?: string;
  pinned: boolean;
  pinged: Mentions;
  /** The users whose mentions every reader sees as names. Any other mention can show as a bare id. */
  namedUserIds: string[];
  editedAt?: number;
  /** Set while the message is the placeholder of a deferred reply. */
  loading?: boolean;
  /** Who caused this reply, and with which command. */
  answers?: { userId: string; command?: string; interactionId: string };
}

export interface Overwrite {
  id: string;
  type: OverwriteType;
  allow: bigint;
  deny: bigint;
}

export interface Channel {
  id: string;
  name: string;
  type: ChannelType;
  guildId?: string;
  parentId?: string;
  archived: boolean;
  locked: boolean;
  /** A thread's members or a DM's two ends, the bot included. */
  memberIds: string[];
  overwrites: Overwrite[];
}

export interface Role {
  id: string;
  name: string;
  memberIds: string[];
}

export interface ModalInput {
  customId: string;
  label: string;
  required: boolean;
  minLength: number;
  maxLength: number;
  /** The text that the input opens with. */
  value: string;
  /** Label-wrapped, as opposed to the older action-row wrapper. */
  labelled: boolean;
}

export interface Modal {
  customId: string;
  title: string;
  inputs: ModalInput[];
  userId: string;
  channelId: string;
  /** The message whose component opened the modal. */
  messageId?: string;
}

export interface Outcome {
  interactionId?: string;
  /** Real time until the first response. */
  acknowledgedAfterMs?: number;
  refused?: string;
  reply?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface CommandOption {
  type: ApplicationCommandOptionType;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: ChannelType[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface CommandDefinition {
  id: string;
  type: ApplicationCommandType;
  name: string;
  description: string;
  options?: CommandOption[];
  contexts?: InteractionContextType[] | null;
  dm_permission?: boolean | null;
  default_member_permissions?: string | null;
}

export type ChannelChange = "created" | "deleted" | "permissions" | "members" | "updated";

export type StandInEvent =
  | { kind: "message" | "edit" | "delete"; message: Message }
  | { kind: "channel"; channel: Channel; change: ChannelChange };

export interface RequestRecord {
  method: string;
  /** Decoded, without the `/api/v10` prefix or the query: `/channels/123/messages`. */
  path: string;
  status: number;
  code?: number;
  reason?: string;
  /** The error came from `fail`, not from a broken rule. */
  injected?: boolean;
}

export interface RequestPattern {
  method?: string;
  path: RegExp;
}

export interface FailRule extends RequestPattern {
  status: number;
  code?: number;
  times?: number;
  /** The request takes effect, and only its answer is an error. */
  afterEffect?: boolean;
  /** Seconds, for a 429. */
  retryAfter?: number;
  /** The answer is a web page with no code, as from a proxy in front of Discord. */
  html?: boolean;
}

export interface HoldRule extends RequestPattern {
  /** The request takes effect at once, and only its answer is parked. */
  afterEffect?: boolean;
  /** The request takes effect and the answer's headers arrive. Only its body is parked. */
  afterHeaders?: boolean;
}

export interface Hold {
  /** Resolves with the request's User-Agent, which can tell one client from another. */
  reached: Promise<string>;
  release(): void;
}
