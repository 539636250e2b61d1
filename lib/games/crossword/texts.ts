import type { Catalogue } from "@/lib/texts/catalogue";
import { gridTexts } from "../letter-grid/texts";

export const texts = {
  ...gridTexts,
  "crossword.howTo": {
    en: "Answer the clues to fill the grid. Tap a square again to switch between across and down.",
    es: "Resuelve las pistas para llenar la cuadrícula. Toca de nuevo una casilla para cambiar de dirección.",
    de: "Die Lösungen der Fragen füllen das Gitter. Erneutes Tippen auf ein Feld wechselt die Richtung.",
    fr: "Remplissez la grille à l’aide des définitions. Touchez à nouveau une case pour changer de sens.",
    pt: "Responda às pistas para preencher a grade. Toque de novo em uma casa para mudar a direção.",
    tr: "İpuçlarını yanıtlayarak ızgarayı doldur. Yön değiştirmek için kareye yeniden dokun.",
    ar: "أجب عن الأسئلة لتملأ الشبكة. المس المربع مرة أخرى لتغيير الاتجاه.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
