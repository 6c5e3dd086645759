import { expect } from "vitest";
import { textOf } from "./table.js";

/**
 * Keeps everything that each person of a server could see: channels, threads, DMs, private answers, files, menus and
 * suggestions. A secret is a word, and every look checks that exactly those who were let in on it have met it.
 */
export class Witnesses {
  private readonly seen = new Map<string, Set<string>>();
  private readonly met = new Map<string, Set<string>>();
  private readonly knowers = new Map<string, Set<string>>();

  constructor(
    private readonly town,
    readonly names: string[],
    readonly secrets: string[],
  ) {
    for (const name of names) this.seen.set(name, new Set());
    for (const secret of secrets) for (const book of [this.met, this.knowers]) book.set(secret, new Set());
  }

  /**
   * Does something, and checks it. `learn` says who comes to know which secrets. With `reaches`, those people see
   * something new, and nobody else sees anything at all.
   */
  async step(what, action, { learn = [], reaches = undefined } = {}) {
    const before = new Map([...this.seen].map(([name, texts]) => [name, texts.size]));
    await action();
    for (const [names, secrets] of learn)
      for (const secret of secrets) for (const name of names) this.knowers.get(secret).add(name);
    this.look();
    const [leaked, untold] = [onlyIn(this.met, this.knowers), onlyIn(this.knowers, this.met)];
    expect({ leaked, untold }, `Secrets after: ${what}`).toEqual({ leaked: [], untold: [] });
    if (!reaches) return;
    const reached = this.names.filter((name) => this.seen.get(name).size > before.get(name));
    expect(reached.sort(), `Who saw anything of: ${what}`).toEqual(reaches.toSorted());
  }

  /** Call it while time passes too, since a message can be edited and a thread closed before the step ends. */
  look = () => {
    const { discord, guildId } = this.town;
    const places = discord.channels(guildId).map((it) => ({ ...it, messages: this.messagesIn(it.id) }));
    for (const name of this.names) {
      const userId = this.town.id(name);
      const inbox = { name: "", messages: this.messagesIn(discord.dmChannelId(userId)) };
      for (const place of [inbox, ...places.filter(({ id }) => discord.canView(userId, id))]) {
        this.show(name, place.name);
        for (const { text, ephemeralFor = userId } of place.messages)
          if (ephemeralFor === userId) this.show(name, text);
      }
    }
  };

  /** For what is no message, such as suggestions. */
  show(name, text) {
    if (this.seen.get(name).has(text)) return;
    this.seen.get(name).add(text);
    for (const secret of this.secrets)
      if (text.toLowerCase().includes(secret.toLowerCase())) this.met.get(secret).add(name);
  }

  private messagesIn(channelId) {
    return this.town.discord.messages(channelId).map((message) => {
      const files = message.attachments.map(({ name, data }) => (name.endsWith(".png") ? name : `${name} ${data}`));
      const text = [message.id, textOf(message), JSON.stringify(message.components), ...files].join("\n");
      return { text, ephemeralFor: message.ephemeralFor };
    });
  }
}

function onlyIn(book, other) {
  return [...book].flatMap(([secret, names]) => {
    const extra = [...names].filter((name) => !other.get(secret).has(name));
    return extra.length > 0 ? `${secret}: ${extra.join(", ")}` : [];
  });
}
