import { type RefObject, useEffectEvent, useLayoutEffect } from "react";
import type { Language } from "@/lib/texts/catalogue";
import { graphemesOf, lettersOf } from "../puzzles/letters";

export interface Typist {
  /** One key can give two letters: ß is SS. */
  type(letters: string[]): void;
  erase(): void;
  enter(): void;
}

/** Letters typed here are not meant for the game. */
const OWNS_KEYS = "input, textarea, select, dialog";
const OWNS_ENTER = "a, button, summary";

/**
 * Hears a real keyboard without the player first clicking into the game. A letter moves the focus
 * to `entry`, so that Enter then sends the word and does not press whichever button had it.
 */
export function useTyping(
  entry: RefObject<HTMLElement | null>,
  language: Language,
  typist: Typist,
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key } = event;
    const target = event.target as Element;
    // Windows reports AltGr, which types letters, as Control with Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    const isHidden = !entry.current?.offsetParent;
    if (isShortcut || isHidden || target.closest(OWNS_KEYS)) return;

    const letters = graphemesOf(key).length === 1 ? lettersOf(key, language) : [];
    if (letters.length) typist.type(letters);
    else if (key === "Backspace") typist.erase();
    else if (key === "Enter" && !target.closest(OWNS_ENTER)) typist.enter();
    else return;
    event.preventDefault();
    entry.current?.focus({ preventScroll: true });
  });

  // Before the first paint, so that no key is lost once the board can be seen.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
