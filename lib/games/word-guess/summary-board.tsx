import clsx from "clsx";
import { type ReactNode, useState } from "react";
import type { SummaryProps } from "@/lib/ui/play/board";
import { Button } from "@/lib/ui/play/button";
import { Icon } from "@/lib/ui/play/icon";
import { directionOfLetters } from "../puzzles/letters";
import type { PuzzleView } from "../puzzles/puzzle";
import type { Shown } from "./rules";
import { squaresOf } from "./share";
import type { Text } from "./texts";
import { LOOKS } from "./tiles-board";

/** The address is given without its query, which can hold the player's token. */
const postOf = (tally: string, squares: string): string =>
  `${document.title} ${tally}\n${squares}\n${location.origin}${location.pathname}`;

/** A frame on another site may be allowed neither the share sheet nor the clipboard. */
async function share(text: string): Promise<"shared" | "copied" | "blocked"> {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "shared";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "blocked";
  }
}

export function Summary({ view, t }: SummaryProps<PuzzleView<Shown>, Text>): ReactNode {
  const [sent, setSent] = useState<{ how: string; text: string }>();
  if (view.paused || !view.guesses.length) return null;
  const { guesses, answer } = view;
  const tally = `${view.ending === "complete" ? guesses.length : "X"}/${view.tries}`;

  async function onShare(): Promise<void> {
    const text = postOf(tally, squaresOf(guesses));
    setSent({ how: await share(text), text });
  }

  return (
    <div className="pb-squares grid justify-items-center gap-3">
      {answer && <p className="text-lg font-bold">{t("guess.answer", { word: answer })}</p>}
      <div
        role="img"
        aria-label={tally}
        dir={directionOfLetters(view.keyboard.join(""))}
        className="grid gap-1"
      >
        {guesses.map(({ marks }, row) => (
          <div key={row} className="flex gap-1">
            {marks.map((mark, at) => (
              <span key={at} className={clsx("grid size-6 place-items-center", LOOKS[mark])}>
                {mark === "correct" && <Icon name="check" className="size-4" />}
              </span>
            ))}
          </div>
        ))}
      </div>
      <Button aria-live="polite" onClick={onShare}>
        {t(sent?.how === "copied" ? "guess.copied" : "guess.share")}
      </Button>
      {sent?.how === "blocked" && (
        <label className="grid w-full gap-1 text-sm text-muted">
          {t("guess.copyThis")}
          <textarea
            readOnly
            autoFocus
            rows={guesses.length + 3}
            value={sent.text}
            onFocus={({ target }) => target.select()}
            className="rounded-xl border-2 border-line p-2 text-ink"
          />
        </label>
      )}
    </div>
  );
}
