import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { type Action, PuzzleBar } from "../puzzles/bar-board";
import { puzzleBoard, type PuzzleProps } from "../puzzles/puzzle-board";
import { useEntries } from "../puzzles/use-entries";
import { digitOf } from "./cell";
import { type Command, commandFor } from "./commands";
import { markCandidates, toggleMark, writeDigit } from "./edits";
import { Grid } from "./grid-board";
import { Keypad } from "./keypad-board";
import { clashesIn } from "./logic/grid";
import type { Move, Shown } from "./rules";
import { SignFace } from "./sign-board";
import { directionOfSigns } from "./signs";
import type { Text } from "./texts";
import { useSheet } from "./use-sheet";
import { reasonInWords } from "./wording";

/** What the help has to say. It sits last, so that nothing moves when it comes and goes. */
function Advice({ lines }: { lines: string[] }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const text = lines.join();
  useEffect(() => {
    if (text) box.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <div ref={box} role="status" className="col-span-full scroll-mb-3 print:hidden">
      {text && (
        <div className="mt-3 grid animate-rise gap-1.5 rounded-xl border-s-4 border-gold bg-soft px-3 py-2">
          {lines.map((line, index) => (
            <p key={index} className="last:font-semibold">
              {line}
            </p>
          ))}
        </div>
      )}
    </div>
  );
}

function NumberGrid(board: PuzzleProps<Shown, Move, Text>): ReactNode {
  const { view, over, t, language } = board;
  const { signs } = view;
  const entries = useEntries(board.send);
  const sheet = useSheet(view, entries);
  const [cursor, setCursor] = useState({
    cell: Math.max(0, view.givens.indexOf(".")),
    focus: false,
  });
  const [pencil, setPencil] = useState(false);
  const [checked, setChecked] = useState(false);
  const select = (cell: number): void => setCursor({ cell, focus: true });

  // Keys work from the start and after a pause, but an embedded board takes no focus from its host.
  useEffect(() => {
    setCursor(({ cell }) => ({ cell, focus: document.hasFocus() }));
  }, [view.stopwatch.runningSince]);

  // What the server said of a cell stops counting as soon as the cell is typed over.
  const digits = sheet.cells.map(digitOf);
  const isSaved = (cell: number): boolean =>
    sheet.isGiven(cell) || digits[cell] === digitOf(view.cells[cell]!);
  const wrong = view.wrong.filter(isSaved);
  const hint = digits.every((_, cell) => isSaved(cell)) ? view.hint : undefined;

  function advice(): string[] {
    if (over) return [];
    if (hint) return hint.reasons.map((reason) => reasonInWords(reason, signs, t));
    if (checked)
      return [t(wrong.length ? "sudoku.mistakes" : "puzzle.noMistakes", { count: wrong.length })];
    return digits.every(Boolean) && clashesIn(digits).length > 0 ? [t("sudoku.fullButWrong")] : [];
  }

  function obey(command: Command): void {
    if (over) return;
    setChecked(false);
    if (command.type === "pencil") setPencil(!pencil);
    else if (command.type === "erase") sheet.apply([[cursor.cell, ""]]);
    else if (command.type === "digit") {
      const edit = pencil === Boolean(command.shifted) ? writeDigit : toggleMark;
      sheet.apply(edit(sheet.cells, cursor.cell, command.digit));
    } else {
      const cell = sheet[command.type]?.() ?? cursor.cell;
      setCursor({ cell, focus: document.activeElement?.role === "gridcell" });
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    const command = commandFor(event, signs, language);
    if (!command) return;
    event.preventDefault();
    obey(command);
  }

  async function check(): Promise<void> {
    select(cursor.cell);
    setChecked(!(await entries.send({ type: "check" })).refused);
  }

  async function askForHint(): Promise<void> {
    const reply = await entries.send({ type: "hint" });
    if ("view" in reply && !reply.view.paused && reply.view.hint) select(reply.view.hint.cell);
  }

  function fillCandidates(): void {
    sheet.apply(markCandidates(sheet.cells));
    select(cursor.cell);
  }

  const help: Action[] = [
    { label: t("puzzle.hint"), onChoose: askForHint },
    { label: t("puzzle.check"), onChoose: check },
    { label: t("sudoku.candidates"), onChoose: fillCandidates },
    { label: t("puzzle.print"), onChoose: () => setTimeout(() => window.print()) },
    {
      label: t("puzzle.revealGrid"),
      confirm: t("puzzle.revealGridWarning"),
      onChoose: () => entries.send({ type: "reveal", scope: "grid" }),
    },
  ];

  return (
    <div className="@container grid gap-2">
      <PuzzleBar board={{ ...board, send: entries.send }} help={help} />
      <div
        className={clsx(
          "grid items-start gap-x-4 print:block",
          !view.isSolution && "@lg:grid-cols-[1fr_10rem]",
        )}
        onKeyDown={onKeyDown}
      >
        <Grid
          {...{ sheet, signs, cursor, wrong, hint, t }}
          ending={view.ending}
          onSelect={select}
          onSpace={() => obey({ type: "pencil" })}
        />
        <div className="mt-3 @lg:mt-0">
          {!view.isSolution && (
            <Keypad {...{ sheet, signs, pencil, t }} disabled={over} onCommand={obey} />
          )}
          <p
            dir={directionOfSigns(signs)}
            className="hidden justify-center gap-5 pt-3 text-2xl font-bold text-black print:flex"
          >
            {signs.map((sign, index) => (
              <span key={index}>
                <SignFace sign={sign} />
              </span>
            ))}
          </p>
        </div>
        <Advice lines={advice().filter(Boolean)} />
      </div>
    </div>
  );
}

export const Board = puzzleBoard(NumberGrid);
