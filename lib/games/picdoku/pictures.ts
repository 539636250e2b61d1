import type { Catalogue, Language } from "@/lib/texts/catalogue";
import { faceNames } from "../memory/face-names";
import { sizeOf } from "../number-grid/logic/grid";
import { digitSigns, type Sign } from "../number-grid/signs";
import type { Config } from "./config";

/** The built-in pictures, by the name of their file. */
const NAMES: Catalogue = {
  apple: faceNames["memory.face.apple"],
  banana: faceNames["memory.face.banana"],
  fish: faceNames["memory.face.fish"],
  leaf: {
    en: "Leaf",
    es: "Hoja",
    de: "Blatt",
    fr: "Feuille",
    pt: "Folha",
    tr: "Yaprak",
    ar: "ورقة",
  },
  grapes: faceNames["memory.face.grapes"],
  carrot: faceNames["memory.face.carrot"],
  flower: faceNames["memory.face.flower"],
  acorn: {
    en: "Acorn",
    es: "Bellota",
    de: "Eichel",
    fr: "Gland",
    pt: "Bolota",
    tr: "Palamut",
    ar: "بلوطة",
  },
  butterfly: faceNames["memory.face.butterfly"],
};

const UNNAMED: Record<Language, string> = {
  en: "Picture",
  es: "Imagen",
  de: "Bild",
  fr: "Image",
  pt: "Imagem",
  tr: "Resim",
  ar: "صورة",
};

export const PACK = Object.keys(NAMES).map((file) => `/packs/picdoku/${file}.svg`);

/** A draft shows a digit where it lacks a picture. */
export function pictureSigns(
  { givens, pictures, pictureNames }: Config,
  language: Language,
): Sign[] {
  return digitSigns(sizeOf(givens)).map((digit, index) => {
    const image = pictures[index];
    if (!image) return digit;
    const builtIn = Object.values(NAMES)[PACK.indexOf(image)]?.[language];
    return {
      image,
      name: pictureNames[index]?.trim() || builtIn || `${UNNAMED[language]} ${digit.name}`,
    };
  });
}
