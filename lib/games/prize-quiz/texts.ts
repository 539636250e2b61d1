import { pick } from "es-toolkit";
import type { Catalogue } from "@/lib/texts/catalogue";
import { questionTexts } from "../questions/texts";

export const texts = {
  ...pick(questionTexts, ["quiz.progress", "quiz.option", "quiz.timeLeft", "feedback.timeUp"]),
  "howTo.ownTimers": {
    en: "Each question has its own timer. Questions: {count}.",
    es: "Cada pregunta tiene su propio tiempo. Preguntas: {count}.",
    de: "Jede Frage hat ihre eigene Zeit. Fragen: {count}.",
    fr: "Chaque question a son propre chrono. Questions : {count}.",
    pt: "Cada pergunta tem seu próprio tempo. Perguntas: {count}.",
    tr: "Her sorunun kendi süresi var. Soru sayısı: {count}.",
    ar: "لكل سؤال وقته الخاص. عدد الأسئلة: {count}.",
  },
  "howTo.forwardOnly": {
    en: "Every answer is final, and a question that runs out of time counts as wrong.",
    es: "Cada respuesta es definitiva y, si se acaba el tiempo, cuenta como fallo.",
    de: "Jede Antwort ist endgültig. Läuft die Zeit ab, zählt die Frage als falsch.",
    fr: "Chaque réponse est définitive, et une question hors délai compte comme fausse.",
    pt: "Cada resposta é definitiva e, se o tempo acabar, a pergunta conta como errada.",
    tr: "Her cevap kesindir; süresi dolan soru yanlış sayılır.",
    ar: "كل إجابة نهائية، والسؤال الذي ينتهي وقته يُحتسب خاطئًا.",
  },
  "howTo.resultAtEnd": {
    en: "You find out at the end whether you have won.",
    es: "Al final sabrás si has ganado.",
    de: "Am Ende erfährst du, ob du gewonnen hast.",
    fr: "Vous saurez à la fin si vous avez gagné.",
    pt: "No final você descobre se ganhou.",
    tr: "Kazanıp kazanmadığını en sonda öğrenirsin.",
    ar: "ستعرف في النهاية إن كنت قد فزت.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
