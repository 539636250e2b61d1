import { bisector } from "d3-array";
import { sumBy } from "es-toolkit";

export interface Entry {
  /** Entrants are numbered in the order of their first start, which breaks the last tie. */
  entrantId: number;
  score: number;
  tries: number;
  timeMs: number;
}

/** A null score takes the entrant off the board. */
export type Update = Omit<Entry, "score"> & { score: number | null };

export const byRank = (a: Entry, b: Entry): number =>
  b.score - a.score || a.tries - b.tries || a.timeMs - b.timeMs || a.entrantId - b.entrantId;

const { left: positionFor } = bisector(byRank);
const { left: shelfFor } = bisector((shelf: Entry[], entry: Entry) => byRank(shelf.at(-1)!, entry));

const SHELF = 1000;

/** A board in rank order. It is kept on short shelves, so that an update moves few entries however long it grows. */
export class Ranking {
  private readonly shelves: Entry[][] = [];
  private readonly byEntrant = new Map<number, Entry>();

  get size(): number {
    return this.byEntrant.size;
  }

  private locate(entry: Entry): { index: number; shelf: Entry[]; position: number } {
    const index = shelfFor(this.shelves, entry, 0, Math.max(0, this.shelves.length - 1));
    const shelf = (this.shelves[index] ??= []);
    return { index, shelf, position: positionFor(shelf, entry) };
  }

  private remove(entry: Entry): void {
    const { index, shelf, position } = this.locate(entry);
    shelf.splice(position, 1);
    if (shelf.length === 0) this.shelves.splice(index, 1);
    this.byEntrant.delete(entry.entrantId);
  }

  private insert(entry: Entry): void {
    const { index, shelf, position } = this.locate(entry);
    shelf.splice(position, 0, entry);
    if (shelf.length > SHELF) this.shelves.splice(index + 1, 0, shelf.splice(SHELF / 2));
    this.byEntrant.set(entry.entrantId, entry);
  }

  apply(updates: Update[]): void {
    for (const update of updates) {
      const old = this.byEntrant.get(update.entrantId);
      if (old) this.remove(old);
      if (update.score !== null) this.insert(update as Entry);
    }
  }

  placeOf(entrantId: number): (Entry & { rank: number }) | undefined {
    const entry = this.byEntrant.get(entrantId);
    if (!entry) return undefined;
    const { index, position } = this.locate(entry);
    return {
      ...entry,
      rank: sumBy(this.shelves.slice(0, index), ({ length }) => length) + position + 1,
    };
  }

  top(count: number, skip = 0): (Entry & { rank: number })[] {
    const found: Entry[] = [];
    let passed = 0;
    for (const shelf of this.shelves) {
      if (passed >= skip + count) break;
      found.push(...shelf.slice(Math.max(0, skip - passed), skip + count - passed));
      passed += shelf.length;
    }
    return found.map((entry, index) => ({ ...entry, rank: skip + index + 1 }));
  }
}
