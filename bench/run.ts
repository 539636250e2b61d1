// Prints one table. Name sections to run only those: npm run bench -- moves plays
import connect from "postgres";
import { startPostgres } from "@/lib/testing/postgres";
import { Server } from "@/lib/testing/server";
import { activity } from "./activity";
import { moves } from "./moves";
import { plays } from "./plays";
import { resolving } from "./resolving";

const SECTIONS = { moves, plays, resolving, activity };

const wanted = process.argv.slice(2);
const postgres = await startPostgres({ durable: true });
const sql = connect(postgres.url);
let server;
try {
  server = await Server.start({
    DATABASE_URL: postgres.url,
    PLAYBOOTH_SECRET: crypto.randomUUID(),
  });
  console.log("| Work | Figure | Ratio |\n| --- | --- | --- |");
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    for await (const [what, figure, ratio = ""] of section({ postgres, sql, server }))
      console.log(`| ${what} | ${figure} | ${ratio} |`);
  }
} finally {
  await server?.stop();
  await sql.end();
  postgres.stop();
}
