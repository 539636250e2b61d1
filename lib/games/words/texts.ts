import type { Catalogue } from "@/lib/texts/catalogue";

export const wordTexts = {
  "words.enter": {
    en: "Enter",
    es: "Enviar",
    de: "Eingabe",
    fr: "Valider",
    pt: "Enviar",
    tr: "Gönder",
    ar: "إدخال",
  },
  "words.delete": {
    en: "Delete",
    es: "Borrar",
    de: "Löschen",
    fr: "Effacer",
    pt: "Apagar",
    tr: "Sil",
    ar: "حذف",
  },
  "words.entry": {
    en: "Your word",
    es: "Tu palabra",
    de: "Dein Wort",
    fr: "Votre mot",
    pt: "Sua palavra",
    tr: "Kelimen",
    ar: "كلمتك",
  },
} satisfies Catalogue;

export type WordText = keyof typeof wordTexts;
