import fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { Unreadable } from "@/lib/engine/reader";
import { sourceOf } from "@/lib/imports/source";
import { config } from "../../prize-quiz/config";
import { read } from ".";
import { ROLES } from "./headings";
import { NOTATIONS } from "./notations";

const SAMPLES = {
  sheet:
    'Question,A,B,C,Answer,Image,Seconds\nOne?,x,"y, z",w,B,https://a.b/c,20\nTwo?,1,2,3,"A,C",,5',
  "bare sheet": "One?\tx\ty\tz\t3\nTwo?\t1\t2\t3\t1",
  GIFT: "::t::[html]<p>One?</p>{=x#a ~%50%y ####b}\n\nTwo {T}\n\nThe {~a =b} end.",
  Aiken: "One?\nA) x\nB) y\nANSWER: B\n\nTwo?\nA. x\nB. y\nANSWER: A",
  starred: "One?\n*x\ny\n\nTwo?\nx\ny*",
  JSON: '{"results":[{"question":"One%3F","correct_answer":"x","incorrect_answers":["y","z"]}]}',
};

const splinter = fc.oneof(
  fc.constantFrom(
    ...'\n\t,;"{}=~#*\\%0',
    "\n\n",
    "::",
    "\\u0000",
    "x".repeat(1001),
    "y".repeat(5001),
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), splinter), { maxLength: 5 });
const damaged = (text, changes) =>
  changes.reduce((whole, [at, cut, added]) => {
    const place = at % (whole.length + 1);
    return whole.slice(0, place) + added + whole.slice(place + cut);
  }, text);

const decisions = fc.dictionary(
  fc.constantFrom("answers", "first-row", "separator", "column-A", "column-B", "column-E"),
  fc.constantFrom(...Object.keys({ ...ROLES, ...NOTATIONS }), "headings", "Commas", "constructor"),
  { maxKeys: 2 },
);

async function expectSound(bytes, decided) {
  try {
    const { items } = await read(sourceOf(bytes), decided);
    expect(config.safeParse({ kind: "prize-quiz", questions: items }).error).toBeUndefined();
    expect(JSON.stringify(items)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
}

test.each(Object.entries(SAMPLES))("a damaged %s gives valid questions or is refused", (_, text) =>
  fc.assert(
    fc.asyncProperty(edits, decisions, (changes, decided) =>
      expectSound(Buffer.from(`\uFEFF${damaged(text, changes)}`), decided),
    ),
    { numRuns: 200 },
  ),
);

test("so do a workbook of any cells, and any bytes", async () => {
  const cell = fc.oneof(
    fc.constantFrom("Question", "A", "B", "Answer", 1, true, null),
    fc.string(),
  );
  const rows = fc.array(fc.array(cell, { maxLength: 6 }), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(rows, fc.uint8Array(), decisions, async (rows, bytes, decided) => {
      await expectSound(await writeXlsx({ sheets: [{ name: "Quiz", rows }] }), decided);
      await expectSound(bytes, decided);
    }),
    { numRuns: 60 },
  );
});

test("whichever way a sheet gives its key, it is read rightly or asked about", () => {
  const options = fc.shuffledSubarray(["0", "1", "2", "3", "A", "B", "C", "fig"], {
    minLength: 3,
    maxLength: 3,
  });
  const questions = fc.array(fc.tuple(options, fc.nat(2)), { minLength: 1, maxLength: 6 });
  const spelling = fc.constantFrom(
    (_, right) => right,
    (_, right) => right + 1,
    (_, right) => "ABC"[right],
    (texts, right) => texts[right],
  );
  return fc.assert(
    fc.asyncProperty(questions, spelling, fc.boolean(), async (asked, spell, headed) => {
      const rows = asked.map(([texts, right]) => ["Which?", ...texts, spell(texts, right)]);
      const csv = Papa.unparse([
        ...(headed ? [["Question", "A", "B", "C", "Answer"]] : []),
        ...rows,
      ]);
      const { items, doubt } = await read(sourceOf(Buffer.from(csv)), {});
      if (doubt) return;
      const rights = items.map(({ options }) => options.find(({ correct }) => correct).text);
      expect(rights).toEqual(asked.map(([texts, right]) => texts[right]));
    }),
    { numRuns: 500 },
  );
});
