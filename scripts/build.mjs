// Builds the command and the pages. With --if-stale it does nothing when the source has not changed.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "./run.mjs";

const SOURCES = [
  "app",
  "bin",
  "db",
  "lib",
  "scripts",
  "next.config.mjs",
  "package.json",
  "package-lock.json",
];
const STAMP = "dist/source-hash";

const filesIn = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path)
        .sort()
        .flatMap((name) => filesIn(join(path, name)))
    : [path];

function sourceHash() {
  const files = SOURCES.filter((path) => existsSync(path))
    .flatMap(filesIn)
    .filter((file) => !/\.test\.tsx?$/.test(file));
  return files
    .reduce((hash, file) => hash.update(file).update(readFileSync(file)), createHash("sha256"))
    .digest("hex");
}

/** Turbopack reaches external packages through hashed links, which npm leaves out of a package. */
function restorePackageNames() {
  const links = ".next/node_modules";
  if (!existsSync(links)) return;
  const hashed = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const file of filesIn(".next/server").filter((name) => name.endsWith(".js"))) {
    const code = readFileSync(file, "utf8");
    const plain = hashed.reduce(
      (text, name) => text.replaceAll(name, name.replace(/-[0-9a-f]+$/, "")),
      code,
    );
    if (plain !== code) writeFileSync(file, plain);
  }
  rmSync(links, { recursive: true });
}

const hash = sourceHash();
const isFresh =
  existsSync(".next/BUILD_ID") && existsSync(STAMP) && readFileSync(STAMP, "utf8") === hash;
if (!isFresh || !process.argv.includes("--if-stale")) {
  await import("./bundle.mjs");
  await run(process.execPath, ["node_modules/next/dist/bin/next", "build"], {
    NEXT_TELEMETRY_DISABLED: "1",
    // It ships in the package, so it protects nothing: actions close over nothing, and authorise
    // themselves. It is constant so that their IDs stay the same from one release to the next.
    NEXT_SERVER_ACTIONS_ENCRYPTION_KEY: createHash("sha256").update("playbooth").digest("base64"),
  });
  restorePackageNames();
  writeFileSync(STAMP, hash);
}
