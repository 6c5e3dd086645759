import { randomUUID } from "node:crypto";
import { RESTJSONErrorCodes as Code } from "discord.js";
import { notFound } from "./errors.js";
import { snowflakeSource } from "./snowflakes.js";
import type {
  ChannelState,
  Dispatch,
  FileState,
  GuildState,
  MemberState,
  MessageState,
  RoleState,
  UserState,
} from "./state.js";
import type { CommandDefinition, StandInEvent, StandInOptions, Upload } from "./types.js";

/** Everything that exists, indexed by id, and the two streams on which changes are announced. */
export class World {
  readonly token = `stand-in.${randomUUID()}`;
  readonly now: () => number;
  readonly nextId: () => string;
  readonly bot: UserState;
  readonly users = new Map<string, UserState>();
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, ChannelState>();
  readonly messages = new Map<string, MessageState>();
  readonly files = new Map<string, FileState>();
  readonly nonces = new Map<string, { message: MessageState; sentAt: number }>();
  readonly observers = new Set<(event: StandInEvent) => void>();
  readonly gateways = new Set<(dispatch: Dispatch) => void>();
  readonly chosenIds: string[] = [];
  commands: CommandDefinition[] = [];
  botQuarantined = false;
  capsOldEdits = false;

  constructor(
    readonly address: string,
    readonly options: StandInOptions,
  ) {
    this.now = options.now ?? Date.now;
    const freshId = snowflakeSource(this.now);
    this.nextId = (): string => this.chosenIds.shift() ?? freshId();
    this.bot = this.addUser("Bot");
  }

  addUser(username: string): UserState {
    const user = { id: this.nextId(), username, dmsOpen: true };
    this.users.set(user.id, user);
    return user;
  }

  addFile(upload: Upload): FileState {
    const file = { id: this.nextId(), name: upload.name, data: upload.data };
    this.files.set(file.id, file);
    return file;
  }

  user(id: string): UserState {
    return this.users.get(id) ?? notFound(Code.UnknownUser, `User ${id}`);
  }

  guild(id: string): GuildState {
    return this.guilds.get(id) ?? notFound(Code.UnknownGuild, `Guild ${id}`);
  }

  channel(id: string): ChannelState {
    return this.channels.get(id) ?? notFound(Code.UnknownChannel, `Channel ${id}`);
  }

  message(id: string): MessageState {
    return this.messages.get(id) ?? notFound(Code.UnknownMessage, `Message ${id}`);
  }

  sharesGuildWithBot(userId: string): boolean {
    for (const guild of this.guilds.values()) {
      if (guild.members.has(userId) && guild.members.has(this.bot.id)) return true;
    }
    return false;
  }

  announce(event: StandInEvent): void {
    for (const observer of this.observers) observer(event);
  }

  /** Tells the bot, unless the event belongs to a guild that it is not in. */
  dispatch(dispatch: Dispatch): void {
    if (dispatch.guildId && !this.guild(dispatch.guildId).members.has(this.bot.id)) return;
    for (const gateway of this.gateways) gateway(dispatch);
  }
}

export function memberOf(guild: GuildState, userId: string): MemberState {
  return guild.members.get(userId) ?? notFound(Code.UnknownMember, `Member ${userId}`);
}

export function roleOf(guild: GuildState, roleId: string): RoleState {
  return guild.roles.get(roleId) ?? notFound(Code.UnknownRole, `Role ${roleId}`);
}
