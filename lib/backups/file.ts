import { createReadStream, createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";

/**
 * A backup is gzipped lines of JSON: this header, then a line with a table's name before each run of its
 * rows, and last the word "end". Rows are objects and names are strings. Gzip's checksum covers it all.
 */
export const header = z.object({
  playbooth: z.literal("backup"),
  /** The hash of each migration that the database had been through. */
  migrations: z.array(z.string()),
  secretCheck: z.string(),
  /** Only if it was generated. One that is set stays with whoever set it. */
  secret: z.string().optional(),
});

export type Header = z.output<typeof header>;

/** Stands among the tables for background work that was still to be done. */
export const JOBS = "waiting jobs";
const END = '"end"';
const RUN_BYTES = 2_000_000;

export interface Run {
  table: string;
  /** Each as JSON. */
  rows: string[];
}

/** The file appears only when it is whole, so a failed backup leaves the last one in place. */
export async function writeBackup(
  path: string,
  head: Header,
  runs: AsyncIterable<Run>,
): Promise<void> {
  async function* lines(): AsyncIterable<string> {
    yield `${JSON.stringify(head)}\n`;
    for await (const { table, rows } of runs)
      yield `${[JSON.stringify(table), ...rows].join("\n")}\n`;
    yield `${END}\n`;
  }
  const unfinished = `${path}.${process.pid}.part`;
  try {
    await pipeline(
      lines,
      createGzip({ level: 3 }),
      createWriteStream(unfinished, { mode: 0o600, flush: true }),
    );
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

const linesOf = (path: string): AsyncIterable<string> => {
  const file = createReadStream(path);
  const text = file.pipe(createGunzip());
  file.on("error", (error) => text.destroy(error));
  return createInterface({ input: text });
};

/** Reads the file to its end, and returns its header only if all of it is sound. */
export async function checkBackup(path: string): Promise<Header> {
  const damaged = new Error(`${path} is damaged, or is not a Playbooth backup.`);
  let [first, last]: (string | undefined)[] = [];
  try {
    for await (last of linesOf(path)) first ??= last;
    if (last === END) return header.parse(JSON.parse(first!));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
  }
  throw damaged;
}

export async function* runsIn(path: string): AsyncIterable<Run> {
  let run: Run | undefined;
  let bytes = 0;
  for await (const line of linesOf(path)) {
    const isName = line.startsWith('"');
    if (!isName) run?.rows.push(line);
    if (!isName && (bytes += line.length) < RUN_BYTES) continue;
    if (run?.rows.length) yield run;
    run = isName ? { table: JSON.parse(line), rows: [] } : run && { ...run, rows: [] };
    bytes = 0;
  }
}
