import { bisector } from "d3-array";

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

/** Past this many updates, one merge costs less than moving the list for each. */
const MERGE_FROM = 200;

const isOnBoard = (update: Update): update is Entry => update.score !== null;

/** A board in rank order, where a rank costs a binary search. */
export class Ranking {
  private ordered: Entry[] = [];
  private readonly byEntrant = new Map<number, Entry>();

  get size(): number {
    return this.ordered.length;
  }

  /** Takes at most one update for each entrant. */
  apply(updates: Update[]): void {
    const merging = updates.length >= MERGE_FROM;
    for (const update of updates) {
      const old = this.byEntrant.get(update.entrantId);
      if (old && !merging) this.ordered.splice(positionFor(this.ordered, old), 1);
      if (!isOnBoard(update)) {
        this.byEntrant.delete(update.entrantId);
        continue;
      }
      this.byEntrant.set(update.entrantId, update);
      if (!merging) this.ordered.splice(positionFor(this.ordered, update), 0, update);
    }
    if (merging) {
      const kept = this.ordered.filter((entry) => this.byEntrant.get(entry.entrantId) === entry);
      this.ordered = kept.concat(updates.filter(isOnBoard)).sort(byRank);
    }
  }

  placeOf(entrantId: number): (Entry & { rank: number }) | undefined {
    const entry = this.byEntrant.get(entrantId);
    return entry && { ...entry, rank: positionFor(this.ordered, entry) + 1 };
  }

  top(count: number, skip = 0): (Entry & { rank: number })[] {
    return this.ordered
      .slice(skip, skip + count)
      .map((entry, index) => ({ ...entry, rank: skip + index + 1 }));
  }
}
