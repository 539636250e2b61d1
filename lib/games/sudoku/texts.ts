import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../number-grid/texts";

export const texts = {
  ...gridTexts,
  "sudoku.howTo.digits": {
    en: "Fill the grid so that every row, column and box holds the digits 1 to {size} once each.",
    es: "Rellena la cuadrícula para que cada fila, columna y bloque tenga los números del 1 al {size} una sola vez.",
    de: "Fülle das Gitter so, dass jede Zeile, jede Spalte und jeder Block die Ziffern 1 bis {size} genau einmal enthält.",
    fr: "Remplissez la grille pour que chaque ligne, colonne et bloc contienne une seule fois les chiffres de 1 à {size}.",
    pt: "Preencha a grade para que cada linha, coluna e bloco tenha os números de 1 a {size} uma só vez.",
    tr: "Izgarayı, her satır, sütun ve kutuda 1 ile {size} arasındaki rakamlar birer kez bulunacak şekilde doldur.",
    ar: "املأ الشبكة بحيث يضم كل صف وعمود ومربع الأرقام من 1 إلى {size} مرة واحدة.",
  },
} satisfies Catalogue;
