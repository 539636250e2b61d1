const PART = 10_000;

/** Hears the share that is done, from 0 to 1. By throwing, it cancels the work. */
export type OnProgress = (share: number) => void;

/** Writes a long list a part at a time. Within a transaction, cancelling leaves nothing of it. */
export async function inParts<Item>(
  items: Item[],
  write: (part: Item[]) => Promise<unknown>,
  onProgress?: OnProgress,
): Promise<void> {
  for (let done = 0; done < items.length; done += PART) {
    await write(items.slice(done, done + PART));
    onProgress?.(Math.min(1, (done + PART) / items.length));
  }
}
