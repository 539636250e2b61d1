import { type ComponentProps, type KeyboardEvent, useRef } from "react";
import { type Keystroke, keystrokeBetween } from "./keystrokes";

/** Gives a phone's backspace something to delete, or it would fire no event at all. */
const PADDING = " ".repeat(24);

/** The props of an unseen text box that turns any keyboard's typing into keystrokes. */
export function useKeystrokes(
  onKeystroke: (keystroke: Keystroke) => void,
  /** Is offered the keys that type nothing, and says whether it took one. */
  onKey: (event: KeyboardEvent) => boolean,
): ComponentProps<"input"> {
  const seen = useRef(PADDING);

  function reset(input: HTMLInputElement): void {
    input.value = seen.current = PADDING;
    input.setSelectionRange(PADDING.length, PADDING.length);
  }

  return {
    autoComplete: "off",
    autoCorrect: "off",
    autoCapitalize: "characters",
    spellCheck: false,
    enterKeyHint: "next",
    onFocus: ({ currentTarget }) => reset(currentTarget),

    // A swipe on the space bar or Select All would put the next letter somewhere else.
    onSelect({ currentTarget: input }) {
      const end = input.value.length;
      if (input.selectionStart !== end) input.setSelectionRange(end, end);
    },

    onInput({ currentTarget: input, nativeEvent }) {
      const keystroke = keystrokeBetween(seen.current, input.value);
      seen.current = input.value;
      if (keystroke && !nativeEvent.inputType?.startsWith("history")) onKeystroke(keystroke);
      // Setting the value makes a phone's keyboard start afresh, which can drop a letter.
      if (!nativeEvent.isComposing && input.value.length < PADDING.length / 2) reset(input);
    },

    onKeyDown(event) {
      if (event.nativeEvent.isComposing && event.key !== "Enter") return;
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      // Enter would otherwise post the form around the grid.
      if (onKey(event) || event.key === "Enter") event.preventDefault();
    },
  };
}
