import { expect, test } from "vitest";
import { DM, useStage } from "../support/table.js";

const bot = useStage({ audits: false });

test("the log explains an instant order, and names the role that moved a kill", async () => {
  const cast = { max: "goon", bus: "bus-driver", cop: "day-cop", ann: "vanilla", bob: "vanilla", cy: "vanilla" };
  const town = await bot.game(cast, { theme: "standard" });
  await town.act("cop", "max");
  expect(await town.ok("host", "host log")).toMatch(/An instant order on Day 1.*cop is told: .*\*\*Guilty\*\*/s);
  await town.next();
  await town.act("max", "ann");
  await town.ok("bus", "act", { target: "ann", second: "cy" }, DM);
  await town.next();
  expect(await town.ok("host", "host log")).toContain(
    "The Bus Driver, bus, sends max's **Kill** to cy instead of ann.",
  );
});
