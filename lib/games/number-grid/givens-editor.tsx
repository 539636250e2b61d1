import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import type { Language } from "@/lib/texts/catalogue";
import type { Lens } from "@/lib/ui/staff/lens";
import { cellAfter } from "./cursor";
import { shapeFor } from "./logic/grid";
import { placeOf } from "./logic/shape";
import { cellName } from "./problems";
import { digitFor, directionOfSigns, type Sign } from "./signs";

interface Props {
  givens: Lens<string>;
  signs: Sign[];
  language: Language;
  /** Cells that clash, or in which two solutions differ. */
  flagged: number[];
  onPaste(text: string): void;
}

/** Typing moves on to the next cell, so that a puzzle can be copied out in one go. */
export function GivensGrid({ givens, signs, language, flagged, onPaste }: Props): ReactNode {
  const { size, boxRows, boxColumns, cells } = shapeFor(givens.value);
  const root = useRef<HTMLDivElement>(null);
  const focus = (cell: number): void => root.current?.querySelectorAll("input")[cell]?.focus();
  const write = (cell: number, digit: number): void =>
    givens.update((old) => old.slice(0, cell) + (digit || ".") + old.slice(cell + 1));

  function type(cell: number, character: string): void {
    const digit = digitFor(character, signs, language);
    if (digit || /^[ .0]?$/.test(character)) write(cell, digit);
    if (digit || /^[ .0]$/.test(character)) focus(cell + 1);
  }

  function drawCell(cell: number): ReactNode {
    const { row, col } = placeOf(size, cell);
    const digit = Number(givens.value[cell]);
    const sign = signs[digit - 1];
    return (
      <input
        key={cell}
        aria-label={`Given at ${cellName(size, cell)}`}
        aria-invalid={flagged.includes(cell)}
        tabIndex={cell === 0 ? 0 : -1}
        autoComplete="off"
        inputMode={signs[0]!.image || signs[0]!.name === "1" ? "numeric" : "text"}
        value={sign?.image ? digit : (sign?.name ?? "")}
        style={sign?.image ? { backgroundImage: `url("${sign.image}")` } : undefined}
        className={clsx(
          "aspect-square w-full min-w-0 rounded-none border-s border-t border-edge/50 bg-size-[75%] bg-center bg-no-repeat text-center text-lg font-bold caret-transparent focus:bg-brand-soft focus:outline-3 focus:-outline-offset-3 focus:outline-brand focus:outline-solid aria-invalid:bg-red-50 aria-invalid:outline-2 aria-invalid:-outline-offset-4 aria-invalid:not-focus:outline-red-700 aria-invalid:not-focus:outline-dashed",
          sign?.image && "text-transparent",
          row % boxRows === 0 && "border-t-2 border-t-ink",
          col % boxColumns === 0 && "border-s-2 border-s-ink",
        )}
        onChange={({ nativeEvent }) => type(cell, (nativeEvent as InputEvent).data ?? "")}
        onKeyDown={(event) => {
          const target = cellAfter(event.key, cell, signs);
          if (target !== undefined) focus(target);
          else if (event.key === "Backspace" && !digit) focus(cell - 1);
          else if (event.key === "Backspace" || event.key === "Delete") write(cell, 0);
          else return;
          event.preventDefault();
        }}
      />
    );
  }

  return (
    <div
      ref={root}
      role="group"
      aria-label="Givens"
      dir={directionOfSigns(signs)}
      className="grid w-full max-w-96 border-e-2 border-b-2 border-ink"
      style={{ gridTemplateColumns: `repeat(${size}, minmax(0, 1fr))` }}
      onPaste={(event) => {
        event.preventDefault();
        onPaste(event.clipboardData.getData("text"));
      }}
    >
      {cells.map(drawCell)}
    </div>
  );
}
