import type { Catalogue } from "@/lib/texts/catalogue";
import { questionTexts } from "../questions/texts";

export const texts = {
  ...questionTexts,
  "quiz.score": {
    en: "Score",
    es: "Puntos",
    de: "Punkte",
    fr: "Score",
    pt: "Pontos",
    tr: "Puan",
    ar: "النقاط",
  },
  "howTo.points": {
    en: "Each right answer earns {points} points.",
    es: "Cada acierto suma {points} puntos.",
    de: "Jede richtige Antwort bringt {points} Punkte.",
    fr: "Chaque bonne réponse rapporte {points} points.",
    pt: "Cada resposta certa vale {points} pontos.",
    tr: "Her doğru cevap {points} puan kazandırır.",
    ar: "كل إجابة صحيحة تمنحك {points} نقطة.",
  },
  "howTo.penalty": {
    en: "Each wrong answer costs {points} points.",
    es: "Cada fallo resta {points} puntos.",
    de: "Jede falsche Antwort kostet {points} Punkte.",
    fr: "Chaque mauvaise réponse coûte {points} points.",
    pt: "Cada resposta errada custa {points} pontos.",
    tr: "Her yanlış cevap {points} puan kaybettirir.",
    ar: "كل إجابة خاطئة تخصم {points} نقطة.",
  },
  "howTo.bonus": {
    en: "Finish early for a bonus of {points} for every second left.",
    es: "Termina antes y gana {points} extra por cada segundo restante.",
    de: "Wer früher fertig ist, bekommt {points} extra für jede übrige Sekunde.",
    fr: "Finissez en avance pour un bonus de {points} par seconde restante.",
    pt: "Termine antes e ganhe um bônus de {points} por segundo restante.",
    tr: "Erken bitir, kalan her saniye için {points} bonus kazan.",
    ar: "أنهِ مبكرًا لتحصل على مكافأة {points} عن كل ثانية متبقية.",
  },
  "howTo.earnedBonus": {
    en: "Finish with at least {percent}% right for a bonus of {points} for every second left.",
    es: "Termina con al menos un {percent} % de aciertos y gana {points} extra por cada segundo restante.",
    de: "Mit mindestens {percent} % richtigen Antworten gibt es {points} extra für jede übrige Sekunde.",
    fr: "Finissez avec au moins {percent} % de bonnes réponses pour un bonus de {points} par seconde restante.",
    pt: "Termine com pelo menos {percent}% de acertos e ganhe um bônus de {points} por segundo restante.",
    tr: "En az %{percent} doğruyla bitir, kalan her saniye için {points} bonus kazan.",
    ar: "أنهِ بنسبة إجابات صحيحة لا تقل عن {percent}% لتحصل على مكافأة {points} عن كل ثانية متبقية.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
