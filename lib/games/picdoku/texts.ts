import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../number-grid/texts";

export const texts = {
  ...gridTexts,
  "sudoku.howTo.pictures": {
    en: "Fill the grid so that every row, column and box holds each picture once.",
    es: "Rellena la cuadrícula para que cada fila, columna y bloque tenga cada imagen una sola vez.",
    de: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block jedes Bild genau einmal enthält.",
    fr: "Remplissez la grille pour que chaque ligne, colonne et bloc contienne une seule fois chaque image.",
    pt: "Preencha a grade para que cada linha, coluna e bloco tenha cada imagem uma só vez.",
    tr: "Izgarayı, her satır, sütun ve kutuda her resim bir kez bulunacak şekilde doldur.",
    ar: "املأ الشبكة بحيث يضم كل صف وعمود ومربع كل صورة مرة واحدة.",
  },
} satisfies Catalogue;
