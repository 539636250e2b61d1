import { omit } from "es-toolkit";
import type { Catalogue } from "@/lib/texts/catalogue";
import { questionTexts } from "../questions/texts";

export const texts = {
  ...omit(questionTexts, ["feedback.correct", "feedback.wrong", "feedback.rightAnswer"]),
  "outcome.yours": {
    en: "Your result",
    es: "Tu resultado",
    de: "Dein Ergebnis",
    fr: "Votre résultat",
    pt: "Seu resultado",
    tr: "Sonucun",
    ar: "نتيجتك",
  },
  "outcome.none": {
    en: "Without an answer, there is no result.",
    es: "Sin respuestas no hay resultado.",
    de: "Ohne Antwort gibt es kein Ergebnis.",
    fr: "Sans réponse, pas de résultat.",
    pt: "Sem respostas, não há resultado.",
    tr: "Cevap olmadan sonuç da olmaz.",
    ar: "لا نتيجة من دون إجابة.",
  },
  "outcome.link": {
    en: "Find out more",
    es: "Más información",
    de: "Mehr erfahren",
    fr: "En savoir plus",
    pt: "Saiba mais",
    tr: "Daha fazla bilgi",
    ar: "اعرف المزيد",
  },
  "outcome.share": {
    en: "Share my result",
    es: "Compartir mi resultado",
    de: "Ergebnis teilen",
    fr: "Partager mon résultat",
    pt: "Compartilhar meu resultado",
    tr: "Sonucumu paylaş",
    ar: "شارك نتيجتي",
  },
  "outcome.shareText": {
    en: "I got “{title}”. What about you?",
    es: "Me salió «{title}». ¿Y a ti?",
    de: "Mein Ergebnis: „{title}“. Und deins?",
    fr: "J’ai obtenu « {title} ». Et vous ?",
    pt: "Meu resultado foi “{title}”. E o seu?",
    tr: "Bana “{title}” çıktı. Ya sana?",
    ar: "نتيجتي «{title}». وأنت؟",
  },
  "outcome.copied": {
    en: "Copied. Paste it anywhere.",
    es: "Copiado. Pégalo donde quieras.",
    de: "Kopiert. Füge es irgendwo ein.",
    fr: "Copié. Collez-le où vous voulez.",
    pt: "Copiado. Cole onde quiser.",
    tr: "Kopyalandı. İstediğin yere yapıştır.",
    ar: "تم النسخ. الصقه حيث تشاء.",
  },
  "howTo.noWrongAnswers": {
    en: "There are no wrong answers. Choose what fits you best.",
    es: "No hay respuestas incorrectas. Elige lo que más va contigo.",
    de: "Es gibt keine falschen Antworten. Wähle, was am besten zu dir passt.",
    fr: "Il n’y a pas de mauvaise réponse. Choisissez ce qui vous ressemble.",
    pt: "Não há respostas erradas. Escolha o que mais combina com você.",
    tr: "Yanlış cevap yok. Sana en uygun olanı seç.",
    ar: "لا توجد إجابات خاطئة. اختر ما يناسبك أكثر.",
  },
} satisfies Catalogue;

export type Text = keyof typeof texts;
