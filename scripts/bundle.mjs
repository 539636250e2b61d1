// Bundles the command and its workers into dist. Packages stay outside, for npm to install.
import { rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    cli: "bin/cli.ts",
    "embedded-worker": "db/embedded/worker.ts",
    "generation-worker": "lib/generation/worker.ts",
    "import-worker": "lib/imports/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20.19",
});
