import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../letter-grid/texts";

export const texts = {
  ...gridTexts,
  "codeword.howTo": {
    en: "Each number stands for one letter, and a few are given. Work out the rest to fill the grid with words.",
    es: "Cada número representa una letra y algunas vienen dadas. Deduce las demás para formar las palabras.",
    de: "Jede Zahl steht für einen Buchstaben, einige sind vorgegeben. Mit den übrigen füllt sich das Gitter mit Wörtern.",
    fr: "Chaque numéro représente une lettre, et quelques-unes sont données. Trouvez les autres pour former les mots.",
    pt: "Cada número representa uma letra, e algumas são dadas. Descubra as outras para formar as palavras.",
    tr: "Her sayı bir harfi temsil eder, birkaçı verilmiştir. Kalanları bularak ızgarayı kelimelerle doldur.",
    ar: "كل رقم يمثل حرفًا، وبعضها معطى. استنتج الباقي لتملأ الشبكة بالكلمات.",
  },
  "codeword.code": {
    en: "The code",
    es: "El código",
    de: "Der Code",
    fr: "Le code",
    pt: "O código",
    tr: "Şifre",
    ar: "الشفرة",
  },
  "codeword.number": {
    en: "Number {number}",
    es: "Número {number}",
    de: "Zahl {number}",
    fr: "Numéro {number}",
    pt: "Número {number}",
    tr: "Sayı {number}",
    ar: "الرقم {number}",
  },
  "codeword.twice": {
    en: "{letter} stands under more than one number.",
    es: "La {letter} está en más de un número.",
    de: "{letter} steht bei mehr als einer Zahl.",
    fr: "La lettre {letter} figure sous plusieurs numéros.",
    pt: "A letra {letter} está em mais de um número.",
    tr: "{letter} birden çok sayıya yazıldı.",
    ar: "الحرف {letter} مكتوب لأكثر من رقم.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
