import {
  type ComponentProps,
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useRef,
  useState,
} from "react";
import { foldLetters, graphemesOf } from "../puzzles/letters";
import type { PuzzleProps } from "../puzzles/puzzle-board";
import { useEntries } from "../puzzles/use-entries";
import type { Move } from "./config";
import { advance, afterKey, type Cursor, lineAt, settle, startOf, turn } from "./cursor";
import { placeOf } from "./geometry";
import type { Keystroke } from "./keystrokes";
import type { Line } from "./plan";
import type { Shown } from "./rules";
import type { Face } from "./squares-board";
import type { GridText } from "./texts";
import { useKeystrokes } from "./use-keystrokes";

export type GridProps<View = Shown, Key extends string = GridText> = PuzzleProps<View, Move, Key>;

export interface Solver {
  /** Its `send` saves the typing first. */
  board: GridProps;
  cursor: Cursor;
  /** The word being typed in. A given letter may stand outside any. */
  line?: Line;
  letterAt(cell: number): string;
  stateAt(cell: number): Face["state"];
  isFull(line: Line): boolean;
  write(cells: number[], letters: string[]): void;
  tap(cell: number, again: boolean): void;
  goTo(cursor: Cursor): void;
  select(line: Line): void;
  /** To the next or the previous word, round and round. */
  skip(by: 1 | -1): void;
  /** Letters gather in one cell. */
  gathering: boolean;
  toggleGathering(): void;
  inputRef: RefObject<HTMLInputElement | null>;
  input: ComponentProps<"input">;
}

/** Keeps a rebus within what the server takes for a cell. */
const MOST_GATHERED = 24;

/** A player's cursor and typing. `rebus` lets a cell take several letters. */
export function useSolver(board: GridProps, rebus = false): Solver {
  const { view, over, language } = board;
  const { plan } = view;
  const { typedAt, enter, send } = useEntries(board.send);
  const inputRef = useRef<HTMLInputElement>(null);

  // Not on a phone, where the keyboard would cover the grid, nor in a frame that lacks the focus.
  useEffect(() => {
    if (document.hasFocus() && matchMedia("(pointer: fine)").matches)
      inputRef.current?.focus({ preventScroll: true });
  }, []);

  const homeOf = (cell: number): number => view.homes?.[cell] ?? cell;
  const fixed = new Map<number, Face["state"]>([
    ...view.given.map((home) => [home, "given"] as const),
    ...view.revealed.map((home) => [home, "revealed"] as const),
  ]);

  function unsavedAt(cell: number): string | undefined {
    const { row, col } = placeOf(homeOf(cell), plan.cols);
    return over || fixed.has(homeOf(cell)) ? undefined : typedAt(row, col);
  }

  const letterAt = (cell: number): string => unsavedAt(cell) ?? view.entries[homeOf(cell)]!;
  const isEmpty = (cell: number): boolean => !letterAt(cell);

  function stateAt(cell: number): Face["state"] {
    const home = homeOf(cell);
    const isWrong = view.flagged.includes(home) && letterAt(cell) === view.entries[home];
    return isWrong ? "wrong" : fixed.get(home);
  }

  const [cursor, setCursor] = useState(() => startOf(plan.lines[0]!, isEmpty));
  const [gathering, setGathering] = useState(false);
  const lastTyped = useRef(cursor);
  const line = lineAt(plan, cursor);

  function goTo(next: Cursor): void {
    setGathering(false);
    setCursor(settle(plan, next));
  }

  function write(cells: number[], letters: string[]): void {
    const entries = cells.flatMap((cell, index) =>
      fixed.has(homeOf(cell))
        ? []
        : { ...placeOf(homeOf(cell), plan.cols), value: letters[index] ?? "" },
    );
    if (!over) enter(entries);
  }

  function type(text: string, from: Cursor): void {
    let at = from;
    for (const letter of graphemesOf(text)) {
      write([at.cell], [letter]);
      lastTyped.current = at;
      at = advance(plan, at, 1);
    }
    setCursor(at);
  }

  function erase(): void {
    const isClear = isEmpty(cursor.cell) || fixed.has(homeOf(cursor.cell));
    const at = isClear ? advance(plan, cursor, -1) : cursor;
    write([at.cell], []);
    goTo(at);
  }

  function gather(text: string, dropsLast: boolean): void {
    const kept = graphemesOf(letterAt(cursor.cell)).slice(0, dropsLast ? -1 : undefined);
    write([cursor.cell], [(kept.join("") + text).slice(0, MOST_GATHERED)]);
  }

  function onKeystroke(stroke: Keystroke): void {
    if (stroke.type === "space") return goTo(turn(plan, cursor));
    if (stroke.type === "erase") return gathering ? gather("", true) : erase();
    const text = foldLetters(stroke.text, language).replace(/\s/g, "");
    if (gathering) gather(text, stroke.replacesLast);
    else type(text, stroke.replacesLast ? lastTyped.current : cursor);
  }

  const select = (next: Line): void => goTo(startOf(next, isEmpty));
  const lineIndex = line ? plan.lines.indexOf(line) : 0;
  const skip = (by: number): void => select(plan.lines.at((lineIndex + by) % plan.lines.length)!);
  const toggleGathering = (): void => setGathering(rebus && !gathering);

  function onKey({ key, shiftKey }: KeyboardEvent): boolean {
    const by = shiftKey ? -1 : 1;
    const moved = afterKey(plan, cursor, key);
    if (moved) goTo(moved);
    else if (key === "Backspace") onKeystroke({ type: "erase" });
    else if (key === "Delete") write([cursor.cell], []);
    else if (key === "Insert") toggleGathering();
    else if (key === "Enter" && gathering) goTo(advance(plan, cursor, 1));
    // Tab leaves the grid at either end, so that it is no trap.
    else if (key === "Enter" || (key === "Tab" && plan.lines[lineIndex + by])) skip(by);
    else return false;
    return true;
  }

  function tap(cell: number, again: boolean): void {
    if (!plan.squares[cell]!.gap) goTo(again ? turn(plan, cursor) : { ...cursor, cell });
  }

  return {
    ...{ cursor, line, letterAt, stateAt, write, tap, goTo, select, skip },
    ...{ gathering, toggleGathering, inputRef },
    board: { ...board, send },
    isFull: ({ cells }) => !cells.some(isEmpty),
    input: useKeystrokes(onKeystroke, onKey),
  };
}
