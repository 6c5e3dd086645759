import type { GatewayFaults } from "./gateway.js";
import type {
  Channel,
  Choice,
  CommandDefinition,
  FailRule,
  Hold,
  HoldRule,
  Message,
  Modal,
  OptionValue,
  Outcome,
  Overwrite,
  RequestRecord,
  Role,
  StandInEvent,
} from "./types.js";

type Options = Record<string, OptionValue>;

/** Setting the scene. No permission is checked here, and an unknown id throws. */
export interface WorldControls {
  /** The next thing to be created gets this id, as when a stored game's server is rebuilt. */
  chooseNextId(id: string): void;
  createUser(username: string): string;
  createGuild(guild: { name: string; ownerId: string; botPermissions: bigint }): string;
  addMember(guildId: string, userId: string, member?: { nick?: string; permissions?: bigint }): void;
  setNick(guildId: string, userId: string, nick: string): void;
  setMemberPermissions(guildId: string, userId: string, permissions: bigint): void;
  createRole(guildId: string, name: string, permissions?: bigint): string;
  giveRole(guildId: string, userId: string, roleId: string): void;
  deleteRole(guildId: string, roleId: string): void;
  moveRoleAboveBot(guildId: string, roleId: string): void;
  createChannel(guildId: string, name: string, overwrites?: Overwrite[], categoryId?: string): string;
  createCategory(guildId: string, name: string, overwrites?: Overwrite[]): string;
  setOverwrite(channelId: string, overwrite: Overwrite): void;
  renameChannel(channelId: string, name: string): void;
  deleteChannel(channelId: string): void;
  setBotPermissions(guildId: string, permissions: bigint): void;
  removeBot(guildId: string): void;
  /** Invites it back. Its new role starts below all others, and is raised at once unless it is to stay `atBottom`. */
  addBot(guildId: string, permissions: bigint, role?: { atBottom?: boolean }): void;
  raiseBotRole(guildId: string): void;
  leaveGuild(guildId: string, userId: string): void;
  /** Unlike leaving, this makes an entry in the audit log. */
  kick(guildId: string, userId: string): void;
  leaveThread(threadId: string, userId: string): void;
  setDmsOpen(userId: string, open: boolean): void;
  /** As Discord's anti-spam does it: every DM is refused with 20026. */
  setBotQuarantined(quarantined: boolean): void;
  /** While on, a channel takes 3 edits in 6 seconds to messages over an hour old. The next gets a 429 with 30046. */
  setOldEditsCapped(capped: boolean): void;
  /** Everyone must be able to read these, and to write in five of them. */
  setOnboardingChannels(guildId: string, channelIds: string[]): void;
  archiveThread(threadId: string): void;
  dmChannelId(userId: string): string;
  deleteMessage(messageId: string): void;
  /** As a moderator's purge does it: one event for them all. */
  deleteInBulk(channelId: string, messageIds: string[]): void;
  /** Discord adds an embed to the post, which is an update but no edit. */
  previewLink(messageId: string): void;
}

/** What people do, each checked as Discord would check it. */
export interface People {
  command(userId: string, channelId: string, command: string, options?: Options): Promise<Outcome>;
  /** `focused` names the option being typed, and `options[focused]` is the text so far. Empty when refused. */
  suggest(userId: string, channelId: string, command: string, focused: string, options?: Options): Promise<Choice[]>;
  /** Like `suggest`, but tells a refusal from an empty list. */
  autocomplete(
    userId: string,
    channelId: string,
    command: string,
    focused: string,
    options?: Options,
  ): Promise<Outcome>;
  press(userId: string, messageId: string, customId: string): Promise<Outcome>;
  select(userId: string, messageId: string, customId: string, values: string[]): Promise<Outcome>;
  submitModal(userId: string, modal: Modal, values: Record<string, string>): Promise<Outcome>;
  post(userId: string, channelId: string, text: string): { refused?: string; message?: Message };
  editPost(userId: string, messageId: string, text: string): { refused?: string };
}

export interface Inspection {
  /** Oldest first, ephemeral ones included. */
  messages(channelId: string): Message[];
  message(messageId: string): Message | undefined;
  channels(guildId: string): Channel[];
  channel(channelId: string): Channel | undefined;
  roles(guildId: string): Role[];
  username(userId: string): string;
  displayName(guildId: string, userId: string): string;
  canView(userId: string, channelId: string): boolean;
  canPost(userId: string, channelId: string): boolean;
  /** The people who can see the message now; never the bot. */
  viewers(message: Message): string[];
  commands(): CommandDefinition[];
  onEvent(listener: (event: StandInEvent) => void): () => void;
}

export interface StandIn extends WorldControls, People, Inspection, GatewayFaults {
  apiUrl: string;
  token: string;
  /** Also the application id. */
  botId: string;
  close(): Promise<void>;
  requests: RequestRecord[];
  rejected(): RequestRecord[];
  /** Returns a function that withdraws the rule. */
  fail(rule: FailRule): () => void;
  hold(rule: HoldRule): Hold;
  redeliver(interactionId: string): void;
  /** Sends the event for a new post again. */
  repeatPost(messageId: string): void;
  /** A moderator pins it, which Discord reports as an update. */
  pinPost(messageId: string): void;
  /** Resolves once every connected client has read the events sent so far. */
  eventsDelivered(): Promise<void>;
  /** These two return how many shards they reached. */
  forceResume(): number;
  forceReidentify(): number;
}
