import fc from "fast-check";
import { expect } from "vitest";
import { type Decided, type Reader, type Reading, Unreadable } from "@/lib/engine/reader";
import { sourceOf } from "@/lib/imports/source";

/** Reads bytes, or a text as the paste box sends it. */
export const readerOf =
  <Item>(read: Reader<Item>) =>
  async (file: string | Uint8Array, decided: Decided = {}): Promise<Reading<Item>> =>
    read(sourceOf(typeof file === "string" ? Buffer.from(`\uFEFF${file}`) : file), decided);

const SCRAPS = [...'\n\t ,;|-.0159#"<>[]{}:é', "", "null", "99999", "\\u0000", "\\ud800", "&#0;"];

/** The samples, with a few stretches of each replaced. */
export const mangled = (samples: (string | Uint8Array)[]) =>
  fc
    .tuple(
      fc.constantFrom(...samples),
      fc.array(
        fc.tuple(
          fc.noBias(fc.nat()),
          fc.constantFrom(0, 1, 1, 1, 2, 5, 40),
          fc.oneof(
            { weight: 5, arbitrary: fc.constantFrom(...SCRAPS).map((text) => Buffer.from(text)) },
            fc.uint8Array({ maxLength: 3 }),
          ),
        ),
        { minLength: 1, maxLength: 3 },
      ),
    )
    .map(([sample, edits]) =>
      edits.reduce((bytes, [place, length, scrap]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([bytes.subarray(0, at), scrap, bytes.subarray(at + length)]);
      }, Buffer.from(sample)),
    );

/** A reader refuses a file with `Unreadable` or gives sound items. */
export async function fuzz<Item>(
  read: (file: Uint8Array) => Promise<Reading<Item>>,
  files: fc.Arbitrary<Uint8Array>,
  check: (item: Item) => void,
) {
  let checked = 0;
  const property = fc.asyncProperty(files, async (file) => {
    const reading = await read(file).catch((error) => {
      if (!(error instanceof Unreadable)) throw error;
    });
    reading?.items.forEach(check);
    checked += reading?.items.length ?? 0;
  });
  await fc.assert(property, { numRuns: 600 });
  expect(checked).toBeGreaterThan(20);
}
