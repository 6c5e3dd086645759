import {
  type APIMessage,
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayMessageCreateDispatchData as Message,
  SnowflakeUtil,
} from "discord.js";
import { MINUTE, type Post, type Shards } from "../../hosting/basics/index.js";
import { type Change, changeEachGame } from "../../hosting/game/index.js";
import {
  answerEditedVote,
  answerMissedVotes,
  answerStrayPost,
  expectVote,
  hasClearVote,
  type PostRequest,
  readPost,
  takePostedVote,
  unfinishedVotes,
} from "../../hosting/plain/index.js";
import { COMMANDS } from "../commands/index.js";
import { searchForVotes } from "../name-search.js";
import type { Request } from "../request.js";
import type { Intake } from "./intake.js";
import { isByPerson, senderOf } from "./message.js";

const COMMAND_NAMES = COMMANDS.map(({ definition }) => definition.name);

/** Finds the votes in a server's posts, and whatever else in them was meant for the bot. */
export class PostReader {
  constructor(
    private readonly client: Client,
    private readonly intake: Intake,
    private readonly shards: Shards,
  ) {}

  /** Returns a function that stops it. */
  watch(): () => void {
    const { ws } = this.client;
    const { run } = this.intake.parts;
    const onUpdate = (message: Message): void => void run("Reading an edit", this.takeEdit(message));
    const onLogin = (_data: unknown, shardId: number): void =>
      void run("Answering unfinished votes", this.answerUnfinished(shardId));
    ws.on(Dispatch.MessageUpdate, onUpdate).on(Dispatch.Ready, onLogin);
    return () => void ws.off(Dispatch.MessageUpdate, onUpdate).off(Dispatch.Ready, onLogin);
  }

  /** `noted` is the storing of the post itself, which comes first since a vote may end the day. */
  readonly onPost = (message: Message, noted: Promise<unknown>): void => {
    const { failures, run } = this.intake.parts;
    const post = this.read(message, message.guild_id);
    if (!post || !this.intake.isNew(message.id)) return;
    const work = async (request: Request): Promise<Post | undefined> => {
      const { hosting, caller } = request;
      await noted;
      await searchForVotes(request, post.votes);
      const outcome = post.votes.length > 0 ? await takePostedVote(hosting, caller, post) : "ignored";
      if (outcome === "counted") failures.noteSuccess();
      if (outcome !== "ignored") return undefined;
      const hint = await answerStrayPost(hosting, caller, post);
      const key = `${caller.channelId} ${caller.userId} ${Math.floor(caller.sentAt / MINUTE)} ${hint?.text}`;
      return hint && this.intake.isNew(key) ? hint : undefined;
    };
    run("Reading a post", this.intake.handle(message, hasClearVote(post.votes), work));
  };

  /** Part of the transaction that stores the post, after which catching up would pass over it. */
  readonly whileNoting = (change: Change, message: Message): void => {
    if (this.hasVote(message, message.guild_id)) expectVote(change, message.author.id, message.id);
  };

  readonly onMissed = (gameId: number, messages: APIMessage[]): Promise<void> => {
    const votes = messages.filter((message) => this.hasVote(message));
    const posts = votes.map(({ id, author }) => ({ userId: author.id, messageId: id }));
    return this.answerMissed(gameId, posts);
  };

  private async answerUnfinished(shardId: number): Promise<void> {
    const games = await unfinishedVotes(this.intake.parts.services.hosting, { ...this.shards, ids: [shardId] });
    for (const { id, posts, phaseStartedAt } of games) {
      const lost = posts.filter(
        ({ messageId }) => SnowflakeUtil.timestampFrom(messageId) > phaseStartedAt && this.intake.isNew(messageId),
      );
      await this.answerMissed(id, lost);
    }
  }

  private async answerMissed(id: number, posts: { userId: string; messageId: string }[]): Promise<void> {
    if (posts.length === 0) return;
    await changeEachGame(this.intake.parts.services.hosting, [{ id }], (change) => answerMissedVotes(change, posts));
  }

  private async takeEdit(message: Message): Promise<void> {
    const post = message.guild_id && message.edited_timestamp && this.read(message, message.guild_id);
    if (!post || !hasClearVote(post.votes) || !this.intake.newEdit(message)) return;
    await answerEditedVote(this.intake.parts.services.hosting, senderOf(message), post);
  }

  private hasVote(message: APIMessage, guildId?: string): boolean {
    return hasClearVote(this.read(message, guildId)?.votes ?? []);
  }

  private read(message: APIMessage, guildId = ""): PostRequest | undefined {
    if (!isByPerson(message)) return undefined;
    const { content, mentions, mention_roles: roleIds } = message;
    const { botId, services } = this.intake.parts;
    const roles = this.client.guilds.cache.get(guildId)?.roles.cache;
    // `mention_roles` lists my role only if the writer may ping it, so the text is searched for it too.
    const roleId = roles?.find(({ tags }) => tags?.botId === botId)?.id;
    // Over REST, Discord may show more than the operator has asked me to read.
    if (!services.hosting.readsPosts && !mentions.some(({ id }) => id === botId))
      return roleId && roleIds.includes(roleId) ? { votes: [], isToBot: true, stray: { is: "unreadable" } } : undefined;
    const text = content.replace(new RegExp(`<@(?:!?${botId}|&${roleId})>`, "g"), " ");
    return readPost(text, text !== content, COMMAND_NAMES);
  }
}
