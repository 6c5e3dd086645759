import { ButtonStyle, ComponentType, Routes, ApplicationCommandOptionType as Type } from "discord.js";
import { expect, test } from "vitest";
import { codeOf, createScene } from "./scene.js";

const letters = (count: number): string => "x".repeat(count);
const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
const button = (id: number | string): object => ({
  type: ComponentType.Button,
  style: ButtonStyle.Primary,
  label: "Go",
  custom_id: `${id}`,
});
const row = (...components: object[]): object => ({ type: ComponentType.ActionRow, components });
const select = (count: number): object => ({
  type: ComponentType.StringSelect,
  custom_id: "pick",
  options: times(count, (n) => ({ label: "A", value: `${n}` })),
});
const option = (name: string, fields: object = {}): object => ({
  type: Type.String,
  name,
  description: "d",
  ...fields,
});
const command = (...options: object[]): object => ({ name: "go", description: "d", options });

// The spec is left out of these, to show that the stand-in's own rules do the rejecting.
const WITHOUT_SPEC = { openApiPath: undefined };

test.each<[string, (size: number) => object, number]>([
  ["content", (size) => ({ content: letters(size) }), 2000],
  ["embeds", (size) => ({ embeds: times(size, () => ({ title: "x" })) }), 10],
  ["an embed's title", (size) => ({ embeds: [{ title: letters(size) }] }), 256],
  ["an embed's fields", (size) => ({ embeds: [{ fields: times(size, () => ({ name: "x", value: "x" })) }] }), 25],
  ["a field's value", (size) => ({ embeds: [{ fields: [{ name: "x", value: letters(size) }] }] }), 1024],
  [
    "text over all embeds",
    (size) => ({ embeds: [{ description: letters(4000) }, { description: letters(size - 4000) }] }),
    6000,
  ],
  ["rows", (size) => ({ components: times(size, (n) => row(button(n))) }), 5],
  ["buttons in a row", (size) => ({ components: [row(...times(size, button))] }), 5],
  ["uses of a custom_id", (size) => ({ components: times(size, () => row(button("same"))) }), 1],
  ["a custom_id", (size) => ({ components: [row(button(letters(size)))] }), 100],
  ["select options", (size) => ({ components: [row(select(size))] }), 25],
  ["a nonce", (size) => ({ content: "x", nonce: letters(size) }), 25],
  ["allowed users", (size) => ({ content: "x", allowed_mentions: { users: times(size, String) } }), 100],
  [
    "users beside parse",
    (size) => ({ content: "x", allowed_mentions: { parse: ["users"], users: times(size, String) } }),
    0,
  ],
])("the message limit on %s is exact", async (_, message, limit) => {
  const { send } = await createScene(WITHOUT_SPEC);
  expect([await codeOf(send(message(limit))), await codeOf(send(message(limit + 1)))]).toEqual(["accepted", 50035]);
});

test.each<[string, object[], number]>([
  ["a bad name", [{ name: "Bad Name", description: "d" }], 50035],
  ["a long description", [{ name: "go", description: letters(101) }], 50035],
  ["101 commands", times(101, (n) => ({ name: `c${n}`, description: "d" })), 30032],
  ["26 options", [command(...times(26, (n) => option(`o${n}`)))], 50035],
  ["a repeated option", [command(option("a"), option("a"))], 50035],
  ["required after optional", [command(option("a"), option("b", { required: true }))], 50035],
  [
    "choices with autocomplete",
    [command(option("a", { autocomplete: true, choices: [{ name: "x", value: "x" }] }))],
    50035,
  ],
  [
    "a subcommand in a subcommand",
    [command(option("a", { type: Type.Subcommand, options: [option("b", { type: Type.Subcommand })] }))],
    50035,
  ],
  [
    "over 8000 characters",
    [
      command(
        ...times(2, (n) => option(`o${n}`, { choices: times(25, () => ({ name: letters(99), value: letters(99) })) })),
      ),
    ],
    50035,
  ],
])("command definitions with %s are rejected", async (_, commands, code) => {
  const { register } = await createScene(WITHOUT_SPEC);
  expect(await codeOf(register(...commands))).toBe(code);
});

test("an empty message is rejected", async () => {
  expect(await codeOf((await createScene()).send({ content: " " }))).toBe(50006);
});

test("files arrive whole, within their limits", async () => {
  const { discord, rest, channel } = await createScene();
  const upload = (count: number, data: Buffer): Promise<unknown> =>
    codeOf(
      rest.post(Routes.channelMessages(channel), { body: {}, files: times(count, () => ({ name: "log.txt", data })) }),
    );
  expect(await upload(1, Buffer.from("hello"))).toBe("accepted");
  expect(discord.messages(channel)[0]?.attachments).toEqual([{ name: "log.txt", data: Buffer.from("hello") }]);
  expect(await upload(11, Buffer.from("x"))).toBe(30015);
  expect(await upload(1, Buffer.alloc(10 * 1024 * 1024 + 1))).toBe(40005);
});

test("an enforced nonce dedupes for five minutes of the injected clock", async () => {
  let time = Date.UTC(2030, 0, 1);
  const { send } = await createScene({ now: () => time });
  const body = { content: "x", nonce: "n1", enforce_nonce: true };
  const first = await send(body);
  time += 299_999;
  expect(await send(body)).toBe(first);
  time += 1;
  expect(await send(body)).not.toBe(first);
});

test("history is paged newest first", async () => {
  const { rest, send, channel } = await createScene();
  const ids: string[] = [];
  for (const content of "abcde") ids.push(await send({ content }));
  const page = async (query: string): Promise<string> => {
    const messages = await rest.get(Routes.channelMessages(channel), { query: new URLSearchParams(query) });
    return (messages as { content: string }[]).map(({ content }) => content).join("");
  };
  expect([await page("limit=2"), await page(`before=${ids[2]}`), await page(`limit=2&after=${ids[0]}`)]).toEqual([
    "ed",
    "ba",
    "cb",
  ]);
  expect(await codeOf(page("limit=101"))).toBe(50035);
});

test("pins, roles and channels run out, and names have a length", async () => {
  const { discord, rest, ann, guild, channel } = await createScene(WITHOUT_SPEC);
  for (const route of [Routes.guildRoles(guild), Routes.guildChannels(guild), Routes.threads(channel)]) {
    expect(await codeOf(rest.post(route, { body: { name: letters(101) } }))).toBe(50035);
  }
  const pin = (): Promise<unknown> =>
    rest.put(Routes.channelMessagesPin(channel, discord.post(ann, channel, "x").message?.id ?? ""));
  await Promise.all(times(250, pin));
  expect(await codeOf(pin())).toBe(30003);
  times(248, () => discord.createRole(guild, "filler"));
  expect(await codeOf(rest.post(Routes.guildRoles(guild), { body: { name: "x" } }))).toBe(30005);
  times(499, () => discord.createChannel(guild, "filler"));
  expect(await codeOf(rest.post(Routes.guildChannels(guild), { body: { name: "x" } }))).toBe(30013);
});

test.skipIf(!process.env.DISCORD_OPENAPI)(
  "the OpenAPI spec rejects what the stand-in's own rules overlook",
  async () => {
    const { discord, send } = await createScene();
    expect(await codeOf(send({ content: "x", tts: "loud" }))).toBe(50035);
    expect(discord.rejected()[0]?.reason).toMatch(/OpenAPI.*tts/);
  },
);
