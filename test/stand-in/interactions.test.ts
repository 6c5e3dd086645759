import {
  ButtonStyle,
  type ChatInputCommandInteraction,
  type Client,
  ComponentType,
  PermissionFlagsBits as Flag,
  InteractionContextType,
  MessageFlags,
  OverwriteType,
  Routes,
  SnowflakeUtil,
  TextInputStyle,
  ApplicationCommandOptionType as Type,
} from "discord.js";
import { expect, test } from "vitest";
import type { Outcome, StandInOptions } from "../../src/stand-in/index.js";
import { codeOf, createScene, nextInteraction, type Scene } from "./scene.js";

const description = "Described";
const COMMANDS = [
  { name: "ping", description },
  {
    name: "admin",
    description,
    default_member_permissions: String(Flag.ManageGuild),
    contexts: [InteractionContextType.Guild],
  },
  {
    name: "game",
    description,
    options: [
      {
        type: Type.Subcommand,
        name: "create",
        description,
        options: [
          { type: Type.Integer, name: "size", description, required: true, min_value: 3, max_value: 9 },
          { type: Type.String, name: "pace", description, choices: [{ name: "Slow", value: "slow" }] },
          { type: Type.String, name: "theme", description, autocomplete: true },
          { type: Type.User, name: "host", description },
          { type: Type.Role, name: "role", description },
          { type: Type.Channel, name: "where", description },
          { type: Type.Attachment, name: "setup", description },
        ],
      },
    ],
  },
];
const ROWS = [
  {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.Button, style: ButtonStyle.Primary, label: "Go", custom_id: "go" }],
  },
  {
    type: ComponentType.ActionRow,
    components: [{ type: ComponentType.StringSelect, custom_id: "pick", options: [{ label: "A", value: "a" }] }],
  },
];

interface BotScene extends Scene {
  client: Client;
  ping(): Promise<{ outcome: Promise<Outcome>; interaction: ChatInputCommandInteraction }>;
}

async function withBot(options?: StandInOptions): Promise<BotScene> {
  const scene = await createScene(options);
  await scene.register(...COMMANDS);
  const client = await scene.logIn();
  return {
    ...scene,
    client,
    ping: async () => ({
      outcome: scene.discord.command(scene.ann, scene.channel, "ping"),
      interaction: await nextInteraction(client, (next) => next.isChatInputCommand()),
    }),
  };
}

test("a command arrives with its options resolved and the time of the call", async () => {
  let time = Date.UTC(2030, 0, 1);
  const { discord, client, ann, owner, guild, channel } = await withBot({ now: () => time });
  const setup = { name: "my setup.txt", data: Buffer.from("roles") };
  const outcome = discord.command(ann, channel, "game create", {
    size: 5,
    host: owner,
    role: guild,
    where: channel,
    setup,
  });
  time += 86_400_000;
  const interaction = await nextInteraction(client, (next) => next.isChatInputCommand());
  const { options } = interaction;
  expect(SnowflakeUtil.timestampFrom(interaction.id)).toBe(Date.UTC(2030, 0, 1));
  expect([options.getSubcommand(), options.getInteger("size"), options.getUser("host")?.id]).toEqual([
    "create",
    5,
    owner,
  ]);
  expect([options.getRole("role")?.id, options.getChannel("where")?.id]).toEqual([guild, channel]);
  expect(interaction.memberPermissions?.has(Flag.ManageRoles)).toBe(false);
  expect(interaction.appPermissions.has(Flag.ManageRoles)).toBe(true);
  expect(await (await fetch(options.getAttachment("setup", true).url)).text()).toBe("roles");
  const response = await interaction.reply({ content: "Made", withResponse: true });
  expect((await outcome).reply).toMatchObject({ id: response.resource?.message?.id, content: "Made" });
});

test("Discord's own checks stop a command before the bot sees it", async () => {
  const { discord, ann, bob, guild, channel } = await withBot();
  const denying = (deny: bigint): string =>
    discord.createChannel(guild, "shut", [{ id: guild, type: OverwriteType.Role, allow: 0n, deny }]);
  const refusal = async (...use: Parameters<typeof discord.command>): Promise<unknown> =>
    (await discord.command(...use)).refused;
  expect(await refusal(ann, channel, "nope")).toMatch(/Unknown command/);
  expect(await refusal(ann, channel, "game")).toMatch(/subcommand/);
  expect(await refusal(ann, channel, "game create")).toMatch(/requires/);
  expect(await refusal(ann, channel, "game create", { size: "5" })).toMatch(/Integer/);
  expect(await refusal(ann, channel, "game create", { size: 10 })).toMatch(/maximum/);
  expect(await refusal(ann, channel, "game create", { size: 5, pace: "fast" })).toMatch(/choices/);
  expect(await refusal(ann, channel, "game create", { size: 5, extra: 1 })).toMatch(/no option/);
  expect(await refusal(ann, channel, "admin")).toMatch(/ManageGuild/);
  expect(await refusal(ann, discord.dmChannelId(ann), "admin")).toMatch(/DMs/);
  expect(await refusal(ann, discord.dmChannelId(bob), "ping")).toMatch(/cannot view/);
  expect(await refusal(ann, denying(Flag.SendMessages), "ping")).toMatch(/SendMessages/);
  expect(await refusal(ann, denying(Flag.UseApplicationCommands), "ping")).toMatch(/UseApplicationCommands/);
  discord.leaveGuild(guild, ann);
  expect(await refusal(ann, channel, "ping")).toMatch(/cannot view/);
  expect(await refusal(ann, discord.dmChannelId(ann), "ping")).toMatch(/shares no server/);
});

test("a DM command has a user and no guild", async () => {
  const { discord, client, ann } = await withBot();
  const outcome = discord.command(ann, discord.dmChannelId(ann), "ping");
  const interaction = await nextInteraction(client, (next) => next.isChatInputCommand());
  expect([interaction.user.id, interaction.guildId]).toEqual([ann, null]);
  await interaction.reply("pong");
  expect((await outcome).reply?.channelId).toBe(discord.dmChannelId(ann));
});

test("the first response fixes who sees a deferred reply", async () => {
  const { discord, rest, ping, ann, channel } = await withBot();
  const secret = await ping();
  await secret.interaction.deferReply({ flags: MessageFlags.Ephemeral });
  await secret.interaction.editReply("secret");
  const { reply } = await secret.outcome;
  expect(reply && discord.viewers(reply)).toEqual([ann]);
  expect(await rest.get(Routes.channelMessages(channel))).toEqual([]);

  const open = await ping();
  await open.interaction.deferReply();
  await open.interaction.followUp({ content: "leak", flags: MessageFlags.Ephemeral });
  await open.interaction.followUp({ content: "aside", flags: MessageFlags.Ephemeral });
  await secret.interaction.deleteReply();
  expect(discord.messages(channel).map(({ content, ephemeralFor }) => [content, ephemeralFor])).toEqual([
    ["leak", undefined],
    ["aside", ann],
  ]);
});

test("a redelivered interaction cannot be acknowledged twice", async () => {
  const { discord, client, ping } = await withBot();
  const { interaction } = await ping();
  await interaction.reply("once");
  discord.redeliver(interaction.id);
  const again = await nextInteraction(client, (next) => next.isChatInputCommand());
  expect(await codeOf(again.reply("twice"))).toBe(40060);
});

test("a late first response is refused", async () => {
  const { outcome, interaction } = await (await withBot({ firstResponseMs: 1 })).ping();
  expect((await outcome).refused).toMatch(/did not respond/);
  expect(await codeOf(interaction.reply("late"))).toBe(10062);
});

test("an unfinished defer is reported, and its token expires", async () => {
  const { outcome, interaction } = await (await withBot({ tokenLifetimeMs: 0, deferredAnswerMs: 1 })).ping();
  await interaction.deferReply();
  expect((await outcome).refused).toMatch(/never finished/);
  expect(await codeOf(interaction.editReply("late"))).toBe(50027);
});

test("autocomplete takes at most 25 choices", async () => {
  const { discord, client, ann, channel } = await withBot();
  const suggestions = discord.suggest(ann, channel, "game create", "theme", { theme: "no" });
  const interaction = await nextInteraction(client, (next) => next.isAutocomplete());
  const choice = { name: interaction.options.getFocused(), value: "noir" };
  expect(await codeOf(interaction.respond(Array(26).fill(choice)))).toBe(50035);
  await interaction.respond([choice]);
  expect(await suggestions).toEqual([{ name: "no", value: "noir" }]);
});

test("components work in a locked channel and can update their message", async () => {
  const { discord, client, send, ann, guild, channel } = await withBot();
  const id = await send({ content: "Choose", components: ROWS });
  discord.setOverwrite(channel, { id: guild, type: OverwriteType.Role, allow: 0n, deny: Flag.SendMessages });
  expect((await discord.select(ann, id, "pick", ["z"])).refused).toMatch(/not on offer/);
  const picked = discord.select(ann, id, "pick", ["a"]);
  const select = await nextInteraction(client, (next) => next.isStringSelectMenu());
  await select.deferUpdate();
  await select.editReply(`Picked ${select.values}`);
  expect((await picked).reply).toMatchObject({ id, content: "Picked a" });
  const pressed = discord.press(ann, id, "go");
  await (await nextInteraction(client, (next) => next.isButton())).update({ components: [] });
  expect((await pressed).reply).toMatchObject({ id, content: "Picked a", components: [] });
  expect((await discord.press(ann, id, "go")).refused).toMatch(/no component/);
});

test("only its viewer can use an ephemeral message", async () => {
  const { discord, ping, bob } = await withBot();
  const { outcome, interaction } = await ping();
  await interaction.reply({ components: ROWS, flags: MessageFlags.Ephemeral });
  expect((await discord.press(bob, (await outcome).reply?.id ?? "", "go")).refused).toMatch(/someone else/);
});

test("a modal is filled in within its limits and cannot open another", async () => {
  const { discord, client, rest, ping, ann } = await withBot();
  const input = {
    type: ComponentType.TextInput,
    custom_id: "will",
    style: TextInputStyle.Short,
    max_length: 5,
  } as const;
  const data = {
    custom_id: "form",
    title: "Form",
    components: [{ type: ComponentType.Label, label: "Will", component: input } as const],
  };
  const { outcome, interaction } = await ping();
  await interaction.showModal(data);
  const { modal } = await outcome;
  if (!modal) throw new Error("No modal was shown");
  expect((await discord.submitModal(ann, modal, {})).refused).toMatch(/required/);
  expect((await discord.submitModal(ann, modal, { will: "too long" })).refused).toMatch(/characters/);
  const submitted = discord.submitModal(ann, modal, { will: "bye" });
  const submit = await nextInteraction(client, (next) => next.isModalSubmit());
  expect(
    await codeOf(rest.post(Routes.interactionCallback(submit.id, submit.token), { body: { type: 9, data } })),
  ).toBe(50035);
  await submit.reply(submit.fields.getTextInputValue("will"));
  expect((await submitted).reply?.content).toBe("bye");
});
