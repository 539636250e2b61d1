import type { EnterMove, Entry } from "./moves";

/** Long enough to gather a burst of typing into one move. */
const GATHER_MS = 200;
/** Keeps a move well under the server's limit on its size. */
const BATCH_CELLS = 400;

export type SendEntries = (move: EnterMove) => Promise<{ refused?: string }>;

export const cellKey = (row: number, col: number): string => `${row},${col}`;

/** Holds what was typed until the server has it. */
export class Outbox {
  /** The latest entry of each cell that the server has not confirmed. Replaced on every change. */
  unsaved: ReadonlyMap<string, Entry> = new Map();
  private readonly underWay = new Set<Entry>();
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    public send: SendEntries,
    private readonly onChange: (unsaved: Outbox["unsaved"]) => void,
  ) {}

  add(entries: Entry[]): void {
    const added = entries.map((entry) => [cellKey(entry.row, entry.col), { ...entry }] as const);
    this.replace([...this.unsaved, ...added]);
    this.schedule();
  }

  /** Hands everything over at once, so that a move sent next arrives after it. */
  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const due = [...this.unsaved.values()].filter((entry) => !this.underWay.has(entry));
    while (due.length > 0) void this.deliver(due.splice(0, BATCH_CELLS));
  }

  private schedule(): void {
    if (this.underWay.size === 0 && this.unsaved.size > 0)
      this.timer ??= setTimeout(() => this.flush(), GATHER_MS);
  }

  private async deliver(cells: Entry[]): Promise<void> {
    for (const entry of cells) this.underWay.add(entry);
    const { refused } = await this.send({ type: "enter", cells });
    for (const entry of cells) this.underWay.delete(entry);
    // A stale move was only overtaken by another tab's, so its letters go out again.
    if (refused !== "stale")
      this.replace([...this.unsaved].filter(([, entry]) => !cells.includes(entry)));
    this.schedule();
  }

  private replace(unsaved: (readonly [string, Entry])[]): void {
    this.unsaved = new Map(unsaved);
    this.onChange(this.unsaved);
  }
}
