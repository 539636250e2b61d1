import type { Language } from "@/lib/texts/catalogue";
import type { Size } from "../number-grid/logic/shape";

/** Everyday words in which no letter repeats, with spaces between them. */
export const WORDS: Record<Language, Record<Size, string>> = {
  en: {
    4: "star play gift wave lime bird snow cake gold fish rain leaf kite song pear rose wind lamp boat frog mint plum ruby sand tide wolf yarn dawn fern glow",
    6: "planet garden silver bridge castle forest island jungle market orange pencil rocket spring winter almond basket candle dragon flower guitar honest insect jacket magnet nature oyster pirate stream travel walnut",
    9: "chemistry wonderful discovery playhouse education goldfinch harmonics lifeguard moustache porcelain sunflower triangles blueprint cornfield daughters flamingos labyrinth magnitude published snowflake workbench algorithm birthdays boulevard champions companies copyright dumplings hairstyle keyboards",
  },
  es: {
    4: "luna gato vela nube mesa flor lago pino rosa tren isla miel",
    6: "camino bosque puerta fiesta piedra viento cuento flores tienda fresco helado templo",
    9: "escultora ilustrado simulador conquista preguntas flamencos cuadernos",
  },
  de: {
    4: "Mond Wald Haus Baum Berg Gold Wind Herz Sand Zelt Brot Lied",
    6: "Garten Winter Herbst Blumen Wolken Planet Freund Wunder Strand Drache Kuchen",
    9: "Nachspiel Wortspiel Goldfisch Baumrinde Dschungel Sportfilm Buchladen Landwirte",
  },
  fr: {
    4: "lune chat rose vent pain bleu jour miel loup ciel parc four",
    6: "jardin nuages cheval oiseau orange plumes violet dragon bougie chemin fraise",
    9: "boulanger dimanches triangles harmonies vignobles éducation champions tambourin clafoutis",
  },
  pt: {
    4: "gato flor vela mesa lago pera rosa ilha trem doce onda azul",
    6: "jardim bosque música viagem pincel chuvas escola bonita frutas limões",
    9: "perguntas triângulo república escultora simulador ilustrado conquista flamingos",
  },
  tr: {
    4: "kedi mavi gemi kale elma okul oyun spor park tren",
    6: "toprak zeytin yağmur peynir meydan destan kumsal konser volkan",
    9: "sporcudan geliyorum seviyorum geziyorum bakıyoruz çalıyoruz tanıyorum alıyorsun",
  },
  ar: {
    4: "كتاب نجمة زهرة شجرة سماء ربيع مطبخ جميل صديق",
    6: "مستقبل الربيع المطبخ الصديق الشجرة النجمة مهرجان الزهرة",
    9: "المشتركون المبتكرون المحترفون المخترعون الجمهورية المكتشفون المستكشفة",
  },
};
