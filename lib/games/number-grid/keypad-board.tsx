import clsx from "clsx";
import type { ReactNode } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { digitOf } from "./cell";
import type { Command } from "./commands";
import { SignFace } from "./sign-board";
import { directionOfSigns, type Sign } from "./signs";
import type { Text } from "./texts";
import type { Sheet } from "./use-sheet";

interface Props {
  sheet: Sheet;
  signs: Sign[];
  pencil: boolean;
  disabled: boolean;
  onCommand(command: Command): void;
  t: Translate<Text>;
}

const STROKES = {
  erase: "M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13",
  pencil: "M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5",
};

const Stroke = ({ name }: { name: keyof typeof STROKES }): ReactNode => (
  <svg viewBox="0 0 24 24" aria-hidden className="size-6 shrink-0 fill-none stroke-current">
    <path d={STROKES[name]} strokeWidth={2} strokeLinecap="round" strokeLinejoin="round" />
  </svg>
);

const LAYOUTS: Record<number, string> = {
  4: "auto-rows-[4rem] gap-1.5 grid-cols-5 @lg:grid-cols-2",
  6: "auto-rows-[4rem] gap-[3px] grid-cols-7 @lg:grid-cols-3",
  9: "grid-cols-5 gap-1.5 @lg:grid-cols-3",
};

const KEY =
  "flex min-h-12 items-center justify-center gap-1.5 rounded-xl border-2 font-bold transition active:scale-95";
const SIGN_KEY = `${KEY} border-transparent bg-soft hover:border-brand @lg:min-h-14`;
const TOOL_KEY = `${KEY} border-line aria-disabled:opacity-40`;

export function Keypad({ sheet, signs, pencil, disabled, onCommand, t }: Props): ReactNode {
  const leftOf = (digit: number): number =>
    Math.max(0, signs.length - sheet.cells.filter((content) => digitOf(content) === digit).length);

  const tool = (type: "erase" | "undo" | "redo", className: string, idle?: boolean): ReactNode => (
    <button
      type="button"
      aria-label={t(`sudoku.${type}`)}
      title={t(`sudoku.${type}`)}
      aria-disabled={idle}
      className={className}
      onClick={() => onCommand({ type })}
    >
      <Stroke name={type} />
    </button>
  );

  return (
    <fieldset
      disabled={disabled}
      className="pb-keypad grid min-w-0 gap-2 select-none disabled:opacity-50 print:hidden"
      // A click leaves the focus on the grid, so that the arrow keys go on working.
      onMouseDown={(event) => event.preventDefault()}
    >
      <div dir={directionOfSigns(signs)} className={`grid @sm:gap-1.5 ${LAYOUTS[signs.length]}`}>
        {signs.map((sign, index) => (
          <div key={index} className="relative grid">
            <button
              type="button"
              aria-label={sign.name}
              title={t("sudoku.left", { count: leftOf(index + 1) })}
              className={clsx(SIGN_KEY, pencil ? "text-base" : "text-2xl")}
              onClick={() => onCommand({ type: "digit", digit: index + 1 })}
            >
              <SignFace sign={sign} />
            </button>
            <span
              aria-hidden
              className="pointer-events-none absolute end-1.5 top-1 text-[0.625rem] leading-none font-medium text-muted"
            >
              {leftOf(index + 1) || <Icon name="check" className="size-3" />}
            </span>
          </div>
        ))}
        {tool("erase", `${SIGN_KEY} @lg:col-span-full`)}
      </div>
      <div className="grid grid-cols-4 gap-1.5 @lg:grid-cols-2">
        {tool("undo", TOOL_KEY, !sheet.undo)}
        {tool("redo", TOOL_KEY, !sheet.redo)}
        <button
          type="button"
          aria-pressed={pencil}
          className={`${TOOL_KEY} col-span-2 aria-pressed:border-brand aria-pressed:bg-brand aria-pressed:text-on-brand`}
          onClick={() => onCommand({ type: "pencil" })}
        >
          <Stroke name="pencil" />
          {t("sudoku.pencil")}
          {pencil && <Icon name="check" />}
        </button>
      </div>
    </fieldset>
  );
}
