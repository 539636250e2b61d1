// Finds the programs that the tests need, and installs them from the system's packages where it may.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

const PATH = (process.env.PATH ?? "").split(delimiter);
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

export function findPostgres() {
  const configured =
    spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim() ?? [];
  const versions = existsSync(DEBIAN_POSTGRES)
    ? readdirSync(DEBIAN_POSTGRES).map((version) => join(DEBIAN_POSTGRES, version, "bin"))
    : [];
  return [configured, versions.reverse(), PATH]
    .flat()
    .find((folder) => existsSync(join(folder, "initdb")));
}

export function findChromium() {
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    PATH.map((folder) => join(folder, name)),
  );
  return [
    process.env.CHROMIUM ?? [],
    onPath,
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ]
    .flat()
    .find((file) => existsSync(file));
}

/** Debian keeps servers out of an ordinary user's PATH. */
export const findServer = (name) =>
  [...PATH, "/usr/sbin"].map((folder) => join(folder, name)).find((file) => existsSync(file));

const succeeds = (program, ...args) => spawnSync(program, args).status === 0;

export async function installSystemTools() {
  const found = {
    postgresql: findPostgres(),
    chromium: findChromium(),
    nginx: findServer("nginx"),
    pgbouncer: findServer("pgbouncer"),
  };
  const missing = Object.keys(found).filter((name) => !found[name]);
  if (missing.length === 0) return;

  const asRoot =
    process.getuid?.() === 0 ? ["env"] : succeeds("sudo", "-n", "true") && ["sudo", "env"];
  if (!asRoot || !succeeds("apt-get", "--version")) {
    console.error(`The tests need ${missing.join(", ")}, which cannot be installed from here.
  Debian:  sudo apt-get install ${missing.join(" ")}
  Fedora:  sudo dnf install ${missing.join(" ").replace("postgresql", "postgresql-server postgresql-contrib")}
  macOS:   brew install ${missing.join(" ").replace("chromium", "google-chrome")}
PostgreSQL is found through pg_config or PATH, and Chromium on PATH or in CHROMIUM.`);
    process.exit(1);
  }
  const [program, ...prefix] = [...asRoot, "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  await run(program, [...prefix, "update"]);
  await run(program, [...prefix, "install", "-y", "--no-install-recommends", ...missing]);
}
