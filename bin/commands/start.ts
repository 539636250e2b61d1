import { once } from "node:events";
import { setFlagsFromString } from "node:v8";
import { startBackgroundWork } from "@/lib/background/start";
import { publishDemo } from "@/lib/campaigns/demo";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { openRuntime } from "@/lib/runtime/open";
import { runtime } from "@/lib/runtime/runtime";
import { readSettings } from "@/lib/runtime/settings";
import { needsOwner, prepareFirstWorkspace, setupToken } from "@/lib/workspaces/first-run";
import { PACKAGE_FOLDER } from "../package-folder";
import { serve } from "../server/serve";

async function linksFor(url: string): Promise<string[]> {
  const entry = (await needsOwner())
    ? `Set up:     ${url}/setup?token=${setupToken()}`
    : `Dashboard:  ${url}/dashboard`;
  return (await findLiveCampaign("demo"))
    ? [entry, `Demo quiz:  ${url}/play/demo`, `Demo lobby: ${url}/lobby/main/demo`]
    : [entry];
}

export async function start({ dev = false }: { dev?: boolean }): Promise<void> {
  // With much memory free, V8 lets garbage pile up to four times the live heap before it collects.
  setFlagsFromString("--heap-growing-percent=50");
  const settings = readSettings(process.env);
  const opened = await openRuntime(settings, PACKAGE_FOLDER, { serving: true });
  try {
    const founder = await prepareFirstWorkspace();
    if (founder) await publishDemo(founder, Date.now());
    const stopServing = await serve(settings, dev);
    const stopWorking = await startBackgroundWork(opened);
    const stopped = Promise.race([once(process, "SIGTERM"), once(process, "SIGINT")]);
    console.log(
      ["", "Playbooth is running.", "", ...(await linksFor(settings.url)), ""].join("\n"),
    );

    await stopped;
    runtime().log.info("stopping");
    await stopServing();
    await stopWorking();
  } finally {
    await opened.close();
  }
  // Next keeps timers and watchers of its own.
  process.exit(0);
}
