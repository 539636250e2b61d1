import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { sourceOf } from "@/lib/imports/source";
import { blankSheet } from "../blank-sheet";
import { repeatsOf } from "../repeats";
import { read } from ".";

const reading = (file, decided = {}) =>
  read(sourceOf(typeof file === "string" ? Buffer.from(`\uFEFF${file}`) : file), decided);

const workbook = (sheets) =>
  writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) });

/** Each question as one line, with its right options in brackets. */
async function lines(file, decided) {
  const { items, doubt } = await reading(file, decided);
  expect(doubt).toBeUndefined();
  return items.map(({ text, options }) =>
    [text, ...options.map(({ text, correct }) => (correct ? `[${text}]` : text))].join(" "),
  );
}

const skips = async (file) =>
  (await reading(file)).skipped.map(({ where, why }) => `${where}: ${why}`);

const TWO = ["Red? Sky [Blood] Grass", "Green? Sky Blood [Grass]"];
const sheet = (header, red, green) =>
  `${header}\nRed?,Sky,Blood,Grass,${red}\nGreen?,Sky,Blood,Grass,${green}`;
const LETTERED = sheet("Question,A,B,C,Answer", "B", "C");

describe("a sheet", () => {
  test.each(
    Object.entries({
      letters: LETTERED,
      numbers: sheet("Question,Option 1,Option 2,Option 3,Correct", 2, "3.0"),
      texts: sheet("question_text,choiceA,choiceB,choiceC,correctAnswer", "blood", "Grass"),
      "named options": sheet("Frage,Antwort A,Antwort B,Antwort C,Lösung", "Option B", "c)"),
      "options counted from 0": sheet("Question,Option 0,Option 1,Option 2,Key", 1, 2),
      "no header": sheet("", "B", "C"),
      "capitals and semicolons": LETTERED.replace(/.*/, (line) => line.toUpperCase()).replaceAll(
        ",",
        ";",
      ),
      "a title and empty rows": `Colours, a quiz\n\n${LETTERED.replaceAll("\n", "\r\n,,,,\r\n")}`,
      "a repeated header": LETTERED.replace("Green", "Question,A,B,C,Answer\nGreen"),
      "a chat's fence": `\`\`\`csv\n${LETTERED}\n\`\`\``,
      "UTF-16": Buffer.from(`\uFEFF${LETTERED.replaceAll(",", "\t")}`, "utf16le"),
      "columns out of order":
        "Answer,C,B,A,Question\nB,Grass,Blood,Sky,Red?\nC,Grass,Blood,Sky,Green?",
      "options in one cell":
        "Question,Options,Answer\nRed?,Sky|Blood|Grass,B\nGreen?,Sky|Blood|Grass,C",
      stars: "Red?,Sky,*Blood,Grass\nGreen?,Sky,Blood,Grass*",
      ticks: sheet("Question,A,B,C,Correct 1,Correct 2,Correct 3", "0,1,0", "0,0,1"),
    }),
  )("with %s reads like any other", async (_, file) => {
    expect(await lines(file)).toEqual(TWO);
    expect(await skips(file)).toEqual([]);
  });

  test.each([
    "Pregunta,Opción 1,Opción 2,Opción 3,Respuesta correcta",
    "Question,Réponse 1,Réponse 2,Réponse 3,Bonne réponse",
    "Pergunta,Opção 1,Opção 2,Opção 3,Resposta certa",
    "Soru,Seçenek 1,Seçenek 2,Seçenek 3,Doğru cevap",
    "السؤال,الخيار 1,الخيار 2,الخيار 3,الإجابة الصحيحة",
  ])("%s is a header", async (header) => {
    const file = sheet(header, 2, 3);
    expect([await lines(file), await skips(file)]).toEqual([TWO, []]);
  });

  test("an answer counts empty options, may name several, and may be true or false alone", async () => {
    const file = 'Question,A,B,C,Answer\nOne?,x,,z,C\nTwo?,x,y,z,"A, C"\nThree?,,,,FALSE';
    expect(await lines(file)).toEqual(["One? x [z]", "Two? [x] y [z]", "Three? True [False]"]);
  });

  test("an accent makes another option", async () => {
    expect(await lines("Question,A,B,Answer\nYear?,ano,año,AÑO")).toEqual(["Year? ano [año]"]);
  });

  test("a right answer that stands apart from the wrong ones does not always come first", async () => {
    const file = "Question,Right answer,Wrong answer 1,Wrong answer 2\nSides of a square?,4,12,3";
    expect(await lines(file)).toEqual(["Sides of a square? 3 [4] 12"]);
  });

  test("one that has no key gives questions without one", async () => {
    expect(await lines("Question,Option 1,Option 2\nWhere to?,Sea,Hills")).toEqual([
      "Where to? Sea Hills",
    ]);
  });

  test("explanations, images and times are kept, and those that cannot be are listed", async () => {
    const file = `Question,A,B,Answer,Explanation,Image link,Time (sec)
One?,x,y,A,Because.,https://example.com/a.png,30 s
Two?,x,y,B,,C:\\a.png,900`;
    expect((await reading(file)).items).toMatchObject([
      { explanation: "Because.", image: "https://example.com/a.png", seconds: 30 },
      { text: "Two?", image: undefined, seconds: undefined },
    ]);
    expect(await skips(file)).toEqual([
      expect.stringMatching(/^Row 3: Only its image/),
      expect.stringMatching(/^Row 3: Only its time/),
    ]);
  });

  test("faulty rows are listed with their place and cause, and repeats are kept", async () => {
    const file = `${LETTERED}\nFar?,x,y,z,E\nNone?,x,y,z\nSo, what?,a,b,c,A\nLong?,${"x".repeat(1001)},y,z,A\nRed?,Sky,Blood,Grass,B`;
    expect(await lines(file)).toEqual([...TWO, TWO[0]]);
    expect(await skips(file)).toEqual([
      expect.stringMatching(/^Row 6: It has more cells/),
      'Row 4: The answer "E" names none of the options of "Far?".',
      'Row 5: "None?" has no right answer.',
      expect.stringMatching(/^Row 7: .* over 1,000 characters/),
    ]);
  });
});

describe("a sheet that can be read in two ways", () => {
  test.each([
    [
      "from 0 or 1",
      sheet("Question,A,B,C,Answer", 1, 2),
      /"Sky" or "Blood"/,
      { answers: "index" },
      TWO,
    ],
    [
      "a 0 under options numbered from 1",
      "Question,Option 1,Option 2,Answer\nOne?,x,y,0\nTwo?,x,y,1",
      /Row 3/,
      { answers: "index" },
      ["One? [x] y", "Two? x [y]"],
    ],
    [
      "a number that is an option too",
      "Question,Option 1,Option 2,Option 3,Answer\n1 + 2?,3,4,5,3",
      /"5" or "3"/,
      { answers: "text" },
      ["1 + 2? [3] 4 5"],
    ],
    [
      "a letter that is an option too",
      "Question,A,B,C,Answer\nUniversal donor?,B,O,A,B",
      /"O" or "B"/,
      { answers: "letter" },
      ["Universal donor? B [O] A"],
    ],
    [
      "no header and no key",
      "Red?,Blood,Sky",
      /No column/,
      { answers: "first" },
      ["Red? [Blood] Sky"],
    ],
    [
      "a key under an unknown heading",
      sheet("Question,A,B,C,Truth", "B", "C"),
      /No column/,
      { "column-E": "answer" },
      TWO,
    ],
    [
      "a misspelt option heading",
      sheet("Question,Option 1,Optoin 2,Option 3,Correct", "B", "C"),
      /skip or repeat/,
      { "column-C": "option", columns: "checked" },
      TWO,
    ],
    [
      "a category that could be an option",
      "Red?,Art,Sky,Blood,Grass,B\nGreen?,Art,Sky,Blood,Grass,C",
      /Column B/,
      { "column-B": "unused", columns: "checked" },
      TWO,
    ],
  ])("asks about %s", async (_, file, doubt, decided, expected) => {
    expect((await reading(file)).doubt).toMatch(doubt);
    expect(await lines(file, decided)).toEqual(expected);
  });

  test("the columns of a clear sheet can be corrected too", async () => {
    const { decisions } = await reading(LETTERED);
    expect(decisions.map(({ id, value }) => `${id}=${value}`)).toContain("column-D=option");
    expect(await lines(LETTERED, { "column-D": "unused" })).toEqual(["Red? Sky [Blood]"]);
  });
});

describe("a workbook", () => {
  const rows = LETTERED.split("\n").map((line) => line.split(","));

  test.each(
    Object.entries({
      Kahoot: [
        [null, "Write your questions below"],
        [
          null,
          "Question - max 95",
          "Answer 1 - max 60",
          "Answer 2 - max 60",
          "Time limit (sec)",
          "Correct answer(s) - one or more",
        ],
        [1, "1 + 1?", 2, 1, 10, 1],
        [2],
      ],
      Blooket: [
        [
          "Question #",
          "Question Text",
          "Answer 1",
          "Answer 2",
          "Time Limit (sec)",
          "Correct Answer(s)\n(numbers)",
        ],
        [1, "1 + 1?", 2, 1, 10, 1],
      ],
      Quizizz: [
        [
          "Question Text",
          "Question Type",
          "Option 1",
          "Option 2",
          "Correct Answer",
          "Time in seconds",
        ],
        ["Text of the question", "Its type", "The first", "The second", "Its number", "The time"],
        ["1 + 1?", "Multiple Choice", 2, 1, 1, 10],
      ],
    }),
  )("laid out for %s gives answers by number, whatever the options say", async (_, cells) => {
    const file = await workbook({ Quiz: cells });
    expect(await lines(file)).toEqual(["1 + 1? [2] 1"]);
    expect(await reading(file)).toMatchObject({ items: [{ seconds: 10 }], skipped: [] });
  });

  test("its one sheet of questions is found, and of two the person chooses", async () => {
    const covered = await workbook({ Notes: [["Read me"]], Quiz: rows });
    expect(await lines(covered)).toEqual(TWO);
    expect(await skips(covered)).toEqual(['Sheet "Notes": One sheet is read at a time.']);
    const double = await workbook({ Old: rows.slice(0, 2), New: rows });
    expect((await reading(double)).doubt).toMatch(/"Old", "New"/);
    expect(await lines(double, { sheet: "New", "column-B": "unused" })).toEqual(TWO);
  });

  test("the sheet to fill in is read without a question", async () => {
    const planets = "Which planet is the largest?";
    expect(await lines(await blankSheet(true))).toEqual([`${planets} Mars [Jupiter] Venus`]);
    expect(await lines(await blankSheet(false))).toEqual([`${planets} Mars Jupiter Venus`]);
  });
});

describe("a starred list", () => {
  test("a star on either side marks a right option, whatever the line endings and spacing", async () => {
    const expected = ["2 * 3? 5 [6]", "A sign for times? * [x]"];
    expect(await lines("2 * 3?\n5\n*6\n\nA sign for times?\n*\n*x")).toEqual(expected);
    expect(
      await lines("\r\n 2 * 3? \r\n5\r\n6 *\r\n \r\n\r\nA sign for times?\r\n*\r\n* x\r\n"),
    ).toEqual(expected);
  });

  test("commas do not make it a sheet", async () => {
    expect(await lines("A million?\n*1,000,000\n2,000,000")).toEqual([
      "A million? [1,000,000] 2,000,000",
    ]);
  });

  test.each([
    ["Alone?", /fewer than two options/],
    ["Bullets?\n* one\n* two", /Every option/],
    ["Is it one?\n*a\nb\nIs it two?\nc\n*d", /looks like another question/],
  ])("%j is refused with its cause", (file, cause) => expect(reading(file)).rejects.toThrow(cause));
});

describe("Aiken", () => {
  test("takes either bracket, any case, a title and empty lines", async () => {
    const file =
      "Colours\n\nRed?\n\na. Sky\nb. Blood\nc. Grass\n\nAnswer: b\nGreen?\nA)Sky\nB)Blood\nC)Grass\nANSWER: C";
    expect(await lines(file)).toEqual(TWO);
  });

  test("never lends one question the answer of another", async () => {
    const file =
      "One?\nA) x\nB) y\nTwo?\nA) x\nB) y\nANSWER: B\nThree?\nA) x\nC) y\nANSWER: C\nFour?\nA) x\nB) y\nANSWER: D";
    expect(await lines(file)).toEqual(["Two? x [y]"]);
    expect(await skips(file)).toEqual([
      'Line 1: "One?" has no ANSWER line.',
      expect.stringMatching(/^Line 8: .*not lettered/),
      expect.stringMatching(/^Line 12: The answer "D"/),
    ]);
  });
});

describe("GIFT", () => {
  test.each([
    ["// Note\n$CATEGORY: art\n\n::Title:: Red? {\n~Sky # No.\n\n=Blood\n}", "Red? Sky [Blood]"],
    ["Grass is {~red =green} in May.", "Grass is _____ in May. red [green]"],
    ["Snow is hot.{F#It is not.}", "Snow is hot. True [False]"],
    ["Even? {~%50%2 ~%-100%3 ~%50%4}", "Even? [2] 3 [4]"],
    ["Pi? {=3.14 ~%50%3}", "Pi? [3.14] 3"],
    ["1 \\= ? {=\\{1\\} ~\\~2}", "1 = ? [{1}] ~2"],
    ["[html]<p>10<sup>2</sup></p><p>is&nbsp;?</p>{=<b>100</b> ~1 &lt; 2}", "10^2 is ? [100] 1 < 2"],
  ])("%j", async (file, expected) => expect(await lines(file)).toEqual([expected]));

  test("general feedback is the explanation", async () => {
    expect((await reading("Red? {=Blood ~Sky ####Iron.}")).items[0].explanation).toBe("Iron.");
  });

  test.each([
    ["Year? {#1900:2}", /a number/],
    ["Name? {=Ann =Anne}", /typed answer/],
    ["Pair. {=a->b =c->d}", /pairs/],
    ["x? {~x = 1 =x = 2}", /= or ~ inside/],
    ["x? {\n~1 # No, x=2\n=2\n}", /= or ~ inside/],
    ["One? {=a ~b}\nTwo? {=c ~d}", /runs into the next/],
    ["One? {=a ~b", /closing brace/],
  ])("%j is not guessed at", (file, cause) => expect(reading(file)).rejects.toThrow(cause));
});

describe("Open Trivia DB", () => {
  const reply = (encode) =>
    JSON.stringify({
      response_code: 0,
      results: [
        {
          question: encode("Is 1 + 1 “two”?"),
          correct_answer: encode("Sí"),
          incorrect_answers: [encode("No & no")],
        },
      ],
    });

  test.each(
    Object.entries({
      entities: (text) => text.replace(/[^ -%'-~]/g, (sign) => `&#${sign.charCodeAt(0)};`),
      url3986: encodeURIComponent,
      urlLegacy: (text) => encodeURIComponent(text).replaceAll("%20", "+"),
      base64: (text) => Buffer.from(text).toString("base64"),
    }),
  )("in %s", async (_, encode) => {
    expect(await lines(reply(encode))).toEqual(["Is 1 + 1 “two”? No & no [Sí]"]);
  });

  test("a reply that is cut short, or empty, is refused", async () => {
    await expect(reading(reply(String).slice(0, -5))).rejects.toThrow(/damaged/);
    await expect(reading('{"response_code":5,"results":[]}')).rejects.toThrow(/No question/);
  });
});

test("a file far beyond what a round holds is refused, with the limit", async () => {
  await expect(reading("x\n".repeat(500_001))).rejects.toThrow(/500,000 lines/);
  await expect(reading("x\n\n".repeat(100_001))).rejects.toThrow(/100,000 entries/);
});

test("a repeat is the same wording and picture, in the round or earlier in the file", () => {
  const added = [
    { text: "red?" },
    { text: "New?" },
    { text: "NEW? " },
    { text: "Red?", image: "a" },
  ];
  expect(repeatsOf(added, [{ text: "Red?" }])).toEqual([
    "in the round",
    undefined,
    "in the file",
    undefined,
  ]);
});
