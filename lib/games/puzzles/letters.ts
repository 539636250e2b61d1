import type { Language } from "@/lib/texts/catalogue";

const ASCII = /^[ -~]*$/;
const LETTER_OR_DIGIT = /^[\p{L}\p{N}]/u;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** Arabic's tatweel only stretches a word, and direction marks come along with pasted text. */
const UNWRITTEN = /[\u0640\u200e\u200f]/g;

/** The form in which letters are stored and compared. It can be longer: ß becomes SS. */
export function foldLetters(text: string, language: Language): string {
  if (language !== "tr" && ASCII.test(text)) return text.toUpperCase();
  return text
    .normalize("NFKC")
    .replace(UNWRITTEN, "")
    .toLocaleUpperCase(language)
    .replaceAll("ẞ", "SS")
    .normalize("NFC");
}

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  if (ASCII.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** A word as it fills cells: folded, a grapheme to each, and without spaces or punctuation. */
export const lettersOf = (word: string, language: Language): string[] =>
  graphemesOf(foldLetters(word, language)).filter((letter) => LETTER_OR_DIGIT.test(letter));

/** A grid runs the way that its letters do, whatever the language of the page around it. */
export const directionOfLetters = (text: string): "ltr" | "rtl" =>
  RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr";
