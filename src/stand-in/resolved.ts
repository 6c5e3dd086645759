import type { ChannelType } from "discord.js";
import { refuse } from "./errors.js";
import { checkFileSize } from "./limits/message.js";
import { attachmentPayload, channelPayload, partialMemberPayload, rolePayload, userPayload } from "./payloads.js";
import { canView, channelPermissions } from "./permissions.js";
import type { ChannelState, Payload } from "./state.js";
import type { Upload } from "./types.js";
import type { World } from "./world.js";

/** Collects an interaction's `resolved` data, refusing whatever the person could not have picked. */
export class Resolved {
  data?: Record<string, Record<string, object>>;

  constructor(
    private readonly world: World,
    private readonly userId: string,
    private readonly place: ChannelState,
  ) {}

  user(id: string): string {
    this.add("users", id, userPayload(this.world, this.world.user(id)));
    const member = this.place.guild?.members.get(id);
    if (member) this.add("members", id, this.withPermissions(partialMemberPayload(member), this.place, id));
    return id;
  }

  role(id: string): string {
    const role = this.place.guild?.roles.get(id) ?? refuse(`${id} is not a role here`);
    return this.add("roles", id, rolePayload(this.world, role));
  }

  mentionable(id: string): string {
    return this.world.users.has(id) ? this.user(id) : this.role(id);
  }

  channel(id: string, types?: ChannelType[]): string {
    const channel = this.place.guild?.channels.get(id);
    if (!channel || !canView(channel, this.userId)) refuse(`${id} is not a channel that the user can see here`);
    if (types?.length && !types.includes(channel.type)) refuse(`#${channel.name} is the wrong type of channel`);
    const { permission_overwrites: _withheld, ...partial } = channelPayload(this.world, channel);
    return this.add("channels", id, this.withPermissions(partial, channel, this.userId));
  }

  attachment(upload: Upload): string {
    checkFileSize(upload);
    const file = this.world.addFile(upload);
    return this.add("attachments", file.id, { ...attachmentPayload(this.world, file), ephemeral: true });
  }

  private withPermissions(payload: Payload, channel: ChannelState, userId: string): Payload {
    return { ...payload, permissions: String(channelPermissions(channel, userId)) };
  }

  private add(kind: string, id: string, payload: object): string {
    this.data = { ...this.data, [kind]: { ...this.data?.[kind], [id]: payload } };
    return id;
  }
}
