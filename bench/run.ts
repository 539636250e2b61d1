// Prints one table. Name sections to run only those: npm run bench -- moves plays
import connect from "postgres";
import { startPostgres } from "@/lib/testing/postgres";
import { commands } from "./commands";
import { connected } from "./connected";
import { games } from "./games";
import { largeCampaigns } from "./large-campaigns";
import { moves } from "./moves";
import { phone } from "./phone";
import { plays } from "./plays";
import { resolving } from "./resolving";

const SECTIONS = {
  moves,
  plays,
  games,
  phone,
  resolving,
  large: largeCampaigns,
  commands,
  connected,
};

const wanted = process.argv.slice(2);
console.log("| Work | Figure | Ratio |\n| --- | --- | --- |");
for (const [name, section] of Object.entries(SECTIONS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const postgres = await startPostgres({ durable: true });
  const sql = connect(postgres.url);
  try {
    for await (const [what, figure, ratio = ""] of section({ postgres, sql }))
      console.log(`| ${what} | ${figure} | ${ratio} |`);
  } finally {
    await sql.end();
    postgres.stop();
  }
}
