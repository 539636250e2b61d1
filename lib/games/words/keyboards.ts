import type { Language } from "@/lib/texts/catalogue";

/** Rows of keys from left to right, as each language's own keyboard has them, accents on top. */
const KEYBOARDS: Record<Language, string[]> = {
  en: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  es: ["ÁÉÍÓÚÜ", "QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  de: ["QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNM"],
  fr: ["ÀÂÆÇÎÏÔŒ", "ÉÈÊËÙÛÜŸ", "AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"],
  pt: ["ÁÀÂÃÉÊÍÓÔÕÚ", "QWERTYUIOP", "ASDFGHJKLÇ", "ZXCVBNM"],
  tr: ["QWERTYUIOPĞÜ", "ASDFGHJKLŞİ", "ZXCVBNMÖÇ"],
  ar: ["أإآءؤئذ", "ضصثقفغعهخحج", "شسيبلاتنمكط", "رىةوزظد"],
};

export const alphabetOf = (language: Language): string[] => [...KEYBOARDS[language].join("")];

/**
 * The campaign's keyboard or, for a borrowed word, another that can type it. It is always a whole
 * keyboard, because a key added for the answer would give that letter away.
 */
export function keyboardFor(letters: string[], language: Language): string[] | undefined {
  return [KEYBOARDS[language], ...Object.values(KEYBOARDS)].find((rows) =>
    letters.every((letter) => rows.some((row) => row.includes(letter))),
  );
}
