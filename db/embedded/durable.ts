import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

interface NodeFs {
  stream_ops: { fsync?(stream: { nfd?: number; node: unknown }): number };
  realPath(node: unknown): string;
}

function syncPath(path: string): void {
  // Windows cannot open a folder, and needs no sync of one.
  if (process.platform === "win32" && fs.statSync(path).isDirectory()) return;
  const descriptor = fs.openSync(path, process.platform === "win32" ? "r+" : "r");
  fs.fsyncSync(descriptor);
  fs.closeSync(descriptor);
}

/** A start that is killed halfway through this leaves nothing that a later one could mistake for a database. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  fs.rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  for (const entry of fs.readdirSync(unfinished, { recursive: true, encoding: "utf8" }))
    syncPath(join(unfinished, entry));
  fs.renameSync(unfinished, folder);
  syncPath(join(folder, ".."));
}

/** As shipped, PGlite never calls fsync. This is unsupported, so a test proves that it still works. */
export async function openDurably(folder: string): Promise<PGlite> {
  if (!fs.existsSync(folder)) await create(folder);
  const startParams = [
    ...PGlite.defaultStartParams.filter((flag) => flag !== "-F"),
    "-c",
    "wal_sync_method=fsync",
    "-c",
    "random_page_cost=1.1",
  ];
  const database = await PGlite.create(folder, { startParams });
  const { NODEFS } = database.Module as unknown as { NODEFS: NodeFs };
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    if (nfd === undefined) syncPath(NODEFS.realPath(node));
    else fs.fsyncSync(nfd);
    return 0;
  };
  return database;
}
