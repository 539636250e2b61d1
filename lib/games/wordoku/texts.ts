import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../number-grid/texts";

export const texts = {
  ...gridTexts,
  "sudoku.howTo.letters": {
    en: "Fill the grid so that every row, column and box holds each letter of “{word}” once.",
    es: "Rellena la cuadrícula para que cada fila, columna y bloque tenga cada letra de «{word}» una sola vez.",
    de: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jeden Buchstaben von „{word}“ genau einmal enthält.",
    fr: "Remplissez la grille pour que chaque ligne, colonne et bloc contienne une seule fois chaque lettre de « {word} ».",
    pt: "Preencha a grade para que cada linha, coluna e bloco tenha cada letra de “{word}” uma só vez.",
    tr: "Izgarayı, her satır, sütun ve kutuda “{word}” sözcüğünün her harfi bir kez bulunacak şekilde doldur.",
    ar: "املأ الشبكة بحيث يضم كل صف وعمود ومربع كل حرف من «{word}» مرة واحدة.",
  },
} satisfies Catalogue;
