import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../letter-grid/texts";

export const texts = {
  ...gridTexts,
  "krissKross.howTo": {
    en: "Fit every word into the grid. Pick a place, then tap a word or type it.",
    es: "Encaja todas las palabras en la cuadrícula. Elige un hueco y toca una palabra o escríbela.",
    de: "Jedes Wort hat seinen Platz im Gitter. Platz wählen, dann ein Wort antippen oder eingeben.",
    fr: "Placez tous les mots dans la grille. Choisissez un emplacement, puis touchez un mot ou saisissez-le.",
    pt: "Encaixe todas as palavras na grade. Escolha um lugar e toque em uma palavra ou digite-a.",
    tr: "Tüm kelimeleri ızgaraya yerleştir. Bir yer seç, sonra kelimeye dokun ya da onu yaz.",
    ar: "ضع كل الكلمات في الشبكة. اختر مكانًا ثم المس كلمة أو اكتبها.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
