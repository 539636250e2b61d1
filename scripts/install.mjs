// Installs the packages, unless they are already those of the lock file.
import { existsSync, statSync } from "node:fs";
import { run } from "./run.mjs";

const INSTALLED = "node_modules/.package-lock.json";

if (
  !existsSync(INSTALLED) ||
  statSync(INSTALLED).mtimeMs < statSync("package-lock.json").mtimeMs - 5000
) {
  await run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
}
