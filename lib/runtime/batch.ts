const LARGEST_BATCH = 256;

interface Waiting<Item, Outcome> {
  item: Item;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

/**
 * Group commit. Items that arrive while `run` is busy go into its next call together, and each is
 * answered after that call. When a call fails its items are run singly, so that a bad one fails alone.
 * Two items with the same key never share a call.
 */
export function batched<Item, Outcome>(
  run: (items: Item[]) => Promise<Outcome[]>,
  keyOf?: (item: Item) => unknown,
): (item: Item) => Promise<Outcome> {
  let waiting: Waiting<Item, Outcome>[] = [];
  let busy = false;

  function takeBatch(): Waiting<Item, Outcome>[] {
    const batch = new Map<unknown, Waiting<Item, Outcome>>();
    waiting = waiting.filter((entry) => {
      const key = keyOf ? keyOf(entry.item) : entry;
      if (batch.size === LARGEST_BATCH || batch.has(key)) return true;
      batch.set(key, entry);
      return false;
    });
    return [...batch.values()];
  }

  async function settle(batch: Waiting<Item, Outcome>[]): Promise<void> {
    try {
      const outcomes = await run(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(outcomes[index]!));
    } catch (error) {
      if (batch.length === 1) batch[0]!.reject(error);
      else await Promise.all(batch.map((entry) => settle([entry])));
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) await settle(takeBatch());
    busy = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      // Requests that the event loop has already read join this batch.
      if (!busy) setImmediate(drain);
      busy = true;
    });
}
