import { once } from "node:events";
import { chmodSync, rmSync, statSync } from "node:fs";
import { connect, type Server } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

async function answers(socket: string): Promise<boolean> {
  const probe = connect(socket);
  try {
    await once(probe, "connect");
    return true;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ECONNREFUSED") return false;
    throw error;
  } finally {
    probe.destroy();
  }
}

/**
 * PGlite does not lock its folder, and two processes in one lose each other's rows. The socket on
 * which the database listens is the lock, since it stops answering when its process dies.
 */
export async function claimSocket(server: Server, socket: string): Promise<boolean> {
  if (await answers(socket)) return false;
  const isFile = process.platform !== "win32";
  if (isFile) rmSync(socket, { force: true });
  try {
    await once(server.listen(socket), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
  if (!isFile) return true;

  chmodSync(socket, 0o600);
  // Two starts may both have found a dead socket. The one whose file was replaced gives way.
  const { ino } = statSync(socket);
  await sleep(200);
  return statSync(socket).ino === ino;
}
