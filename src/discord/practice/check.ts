import { changeGame, type Finding } from "../../hosting/game/index.js";
import { type Feature, type Findings, isSettled, noteFindings, publishFindings } from "../../hosting/practice/index.js";
import { isOurFault, isRefusal } from "../delivery/errors.js";
import type { Job } from "../delivery/job.js";
import { afterTheGame, type Probe, whileItRuns } from "./probes.js";

const GIVE_PERMISSIONS = "Give me the permissions that I was invited with, in this channel and its category too.";

/**
 * Reads back from Discord what a practice game has done there. It runs as each phase opens, for whatever is not
 * settled yet, and a last time after the game, when it also has the list posted.
 */
export async function checkServer(job: Job, last: boolean): Promise<void> {
  const { game } = job;
  const probes = game.status === "running" ? whileItRuns : game.state && last ? afterTheGame : {};
  const findings: Findings = {};
  for (const [feature, probe] of Object.entries(probes) as [Feature, Probe][]) {
    if (isSettled(game, feature)) continue;
    const finding = await probe(job).catch((error: unknown) => findingFor(job, error));
    if (finding) findings[feature] = finding;
  }
  if (!last && Object.keys(findings).length === 0) return;
  await changeGame(job.hosting, game.id, undefined, (change) => {
    noteFindings(change.game, findings);
    if (last) publishFindings(change);
  });
}

/** One feature that cannot be read must not keep the others off the list. */
function findingFor({ hosting, game }: Job, error: unknown): Finding {
  if (isRefusal(error)) {
    return { outcome: "failed", note: `Discord refused with code ${error.code}. ${GIVE_PERMISSIONS}` };
  }
  hosting.log.warn({ err: error, game: game.id }, "A practice game could not check a feature");
  const cause = isOurFault(error)
    ? "I ran into an error, which is in my log"
    : "Discord was having trouble when I looked";
  return { outcome: "unproven", note: `${cause}. Another practice game tries again.` };
}
