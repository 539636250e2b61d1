import { Command } from "commander";
import { description, version } from "@/package.json";

// Each command loads only what it needs, so that the light ones start at once.
const program = new Command("playbooth").description(description).version(version);

program
  .command("start")
  .description("migrate the database and serve")
  .option("--dev", "reload pages as their source changes")
  .action(async (options) => (await import("./commands/start")).start(options));

program
  .command("audit")
  .description("check that stock and point balances add up")
  .action(async () => (await import("./commands/audit")).runAudit());

try {
  await program.parseAsync();
} catch (error) {
  const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  console.error(`playbooth: ${String(message || code).replace(/\s+/g, " ")}`);
  process.exit(1);
}
