import postgres from "postgres";
import { afterAll, inject } from "vitest";
import { openRuntime } from "@/lib/runtime/open";
import { readSettings } from "@/lib/runtime/settings";

// A database for each file, since tests move the clock and sweep. Within a file each test has its own workspace.
const name = `test_${crypto.randomUUID().replaceAll("-", "")}`;
const admin = postgres(inject("databaseUrl"));
await admin.unsafe(`create database ${name}`);
await admin.end();

const settings = readSettings({
  DATABASE_URL: inject("databaseUrl").replace(/postgres$/, name),
  PLAYBOOTH_SECRET: "a secret that only tests use, long enough",
  PLAYBOOTH_ALLOW_PRIVATE_URLS: "1",
});
afterAll((await openRuntime(settings, process.cwd(), { serving: true })).close);
