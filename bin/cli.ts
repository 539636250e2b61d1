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
  .action(async () => (await import("./commands/maintain")).runAudit());

program
  .command("backup")
  .description("write everything to one file")
  .argument("<file>")
  .action(async (file) => (await import("./commands/maintain")).runBackup(file));

program
  .command("restore")
  .description("load a backup into an empty database")
  .argument("<file>")
  .action(async (file) => (await import("./commands/maintain")).runRestore(file));

program
  .command("reset-password")
  .description("give an account a new password, and print it")
  .argument("<email>")
  .action(async (email) => (await import("./commands/maintain")).runResetPassword(email));

program
  .command("read")
  .description("print, as JSON, what Playbooth makes of a file")
  .argument("<file>")
  .requiredOption("--as <type>", "questions, crossword, sudoku, words, list or fixtures")
  .option("--say <id=value...>", "settle what is unclear in the file")
  .option("--timezone <zone>", "for kick-off times that name no zone", "UTC")
  .action(async (file, options) => (await import("./commands/read")).runRead(file, options));

program
  .command("generate")
  .description("print generated puzzles, one game document to a line")
  .argument("<kind>", "the kind of puzzle")
  .option("--words <file>", "a word to a line, each with its clue after a tab or a comma")
  .option("--say <id=value...>", "settle what is unclear in the file of words")
  .option("--size <number>", "the size of the grid or word")
  .option("--difficulty <level>", "easy, medium, hard or expert")
  .option("--language <code>", "the language of the letters", "en")
  .option("--count <number>", "how many to make", "1")
  .option("--seed <text>", "the same seed gives the same puzzles")
  .action(async (kind, options) =>
    (await import("./commands/generate")).runGenerate(kind, options),
  );

try {
  await program.parseAsync();
} catch (error) {
  const { message, code } = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  process.stderr.write(`playbooth: ${String(message || code).replace(/\s+/g, " ")}\n`);
  process.exit(1);
}
