import type { Catalogue } from "@/lib/texts/catalogue";
import { puzzleTexts } from "./texts";

/** For every puzzle whose cells are filled in. */
export const fillInTexts = {
  ...puzzleTexts,
  "puzzle.grid": {
    en: "Grid",
    es: "Cuadrícula",
    de: "Gitter",
    fr: "Grille",
    pt: "Grade",
    tr: "Izgara",
    ar: "الشبكة",
  },
  "puzzle.print": {
    en: "Print",
    es: "Imprimir",
    de: "Drucken",
    fr: "Imprimer",
    pt: "Imprimir",
    tr: "Yazdır",
    ar: "طباعة",
  },
  "puzzle.noMistakes": {
    en: "No mistakes so far.",
    es: "Sin errores por ahora.",
    de: "Bisher keine Fehler.",
    fr: "Aucune erreur pour l’instant.",
    pt: "Nenhum erro até agora.",
    tr: "Şimdilik hata yok.",
    ar: "لا أخطاء حتى الآن.",
  },
} satisfies Catalogue;
