import type { Language } from "@/lib/texts/catalogue";
import { digitFor, type Sign } from "./signs";

/** What the keypad and the keyboard can ask for. */
export type Command =
  | { type: "digit"; digit: number; shifted?: boolean }
  | { type: "erase" | "pencil" | "undo" | "redo" };

type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey">;

export function commandFor(event: Key, signs: Sign[], language: Language): Command | undefined {
  const { key, code, shiftKey } = event;
  if (event.ctrlKey || event.metaKey) {
    // A keyboard without Latin letters has its shortcuts where a US keyboard does.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
    if (letter === "Z") return { type: shiftKey ? "redo" : "undo" };
    return letter === "Y" ? { type: "redo" } : undefined;
  }
  if (["Backspace", "Delete", "0"].includes(key)) return { type: "erase" };

  // The key's place tells its digit when Shift, or the layout, makes it type something else.
  const engraved = /^Digit(\d)$/.exec(code)?.[1] ?? key;
  const digit = digitFor(key, signs, language) || digitFor(engraved, signs, language);
  // A French keyboard needs Shift for a plain digit.
  return digit ? { type: "digit", digit, shifted: shiftKey && !/^\d$/.test(key) } : undefined;
}
