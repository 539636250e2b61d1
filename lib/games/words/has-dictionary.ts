import type { Language } from "@/lib/texts/catalogue";

/** Apart from the dictionary itself, so that an editor can ask without loading it. */
export const hasDictionary = (language: Language): boolean => language === "en";

export const NO_DICTIONARY =
  "The dictionary has only English words. Give a list of your own to choose from.";
