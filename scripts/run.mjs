import { spawnSync } from "node:child_process";

/** Runs a program in the foreground, and ends this one if it fails. */
export function run(program, args, env = {}) {
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  const { status } = spawnSync(program, args, {
    stdio: "inherit",
    shell,
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}
