import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs a program in the foreground, and ends this one if it fails. */
export async function run(program, args, env = {}) {
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  const [status] = await once(
    spawn(program, args, { stdio: "inherit", shell, env: { ...process.env, ...env } }),
    "exit",
  );
  if (status !== 0) process.exit(status ?? 1);
}
