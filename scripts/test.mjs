import "./install.mjs";
import { run } from "./run.mjs";
import { installSystemTools } from "./system-tools.mjs";

await Promise.all([
  installSystemTools(),
  run(process.execPath, ["scripts/build.mjs", "--if-stale"]),
]);
await Promise.all([
  run("npx", ["prettier", "--check", "--log-level=warn", "."]),
  run("npx", ["eslint", "."]),
  run("npx", ["tsc"]),
]);
await run("npx", ["vitest", "run"]);
await run("npx", ["playwright", "test"]);
