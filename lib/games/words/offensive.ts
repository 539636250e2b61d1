import { memoize, once } from "es-toolkit";
import type { Language } from "@/lib/texts/catalogue";
import { RUDE_WORDS } from "@/lib/texts/rude-words";
import { lettersOf } from "../puzzles/letters";

const wordsIn = (text: string): string[] => text.split(/\s+/);

/** Slurs and swearing that the dictionary has and the published list lacks. */
const ALSO_OFFENSIVE = wordsIn(`arse bimbo boobies bugger chink coolie crap dago darky dickhead dong
  douche dyke fagot fanny fart fuckhead goddamn gook goy gringo gyp homo honky jew kafir kraut
  mulatto negroid niggard niggaz nooky orgasmic pecker perv pickaninny pimp piss poofter pouf prick
  redskin retard sambo shithead shitload slag squaw turd vaginal whitey wog wop yid`);

/** These only look like forms of an offensive word. */
const INNOCENT = new Set(
  wordsIn(`butter butters butte buttes cocker cocky dicker dickers homer homers homed homing monger
  mongers scatter scatters scatty spiced spicer spices spicing spicy titer titers titter titters`),
);

const LISTS = { ...RUDE_WORDS, en: [...RUDE_WORDS.en, ...ALSO_OFFENSIVE] };

/** More than English has, which is harmless: they are only ever looked up. */
function formsOf(word: string): string[] {
  const stems = [word, word + word.at(-1), word.replace(/e$/, ""), word.replace(/y$/, "i")];
  const endings = ["es", "ed", "ing", "er", "ers", "y", "ier", "iest"];
  return [word, `${word}s`, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
}

const offensiveForms = once(() => new Set(LISTS.en.flatMap(formsOf)));

/** For an English word in lower case. */
export const isOffensive = (word: string): boolean =>
  offensiveForms().has(word) && !INNOCENT.has(word);

/** What a grid must not spell by chance, as letters: the language's rude words, and English ones. */
export const rudeSpellings: (language: Language) => string[][] = memoize((language: Language) =>
  [...new Set<Language>([language, "en"])]
    .flatMap((source) => LISTS[source].map((word) => lettersOf(word, source)))
    .filter((letters) => letters.length > 2 || (letters.length === 2 && language === "ar")),
);
