import "./install.mjs";
import { run } from "./run.mjs";
import { installSystemTools } from "./system-tools.mjs";

installSystemTools();
run(process.execPath, ["scripts/build.mjs", "--if-stale"]);
run("npx", ["prettier", "--check", "--log-level=warn", "."]);
run("npx", ["eslint", "."]);
run("npx", ["tsc"]);
run("npx", ["vitest", "run"]);
run("npx", ["playwright", "test"]);
