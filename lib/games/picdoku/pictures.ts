import type { Catalogue, Language } from "@/lib/texts/catalogue";
import { sizeOf } from "../number-grid/logic/grid";
import { digitSigns, type Sign } from "../number-grid/signs";
import type { Config } from "./config";

/** The built-in pictures, by the name of their file. */
const NAMES: Catalogue = {
  apple: {
    en: "Apple",
    es: "Manzana",
    de: "Apfel",
    fr: "Pomme",
    pt: "Maçã",
    tr: "Elma",
    ar: "تفاحة",
  },
  banana: {
    en: "Banana",
    es: "Plátano",
    de: "Banane",
    fr: "Banane",
    pt: "Banana",
    tr: "Muz",
    ar: "موزة",
  },
  fish: { en: "Fish", es: "Pez", de: "Fisch", fr: "Poisson", pt: "Peixe", tr: "Balık", ar: "سمكة" },
  leaf: {
    en: "Leaf",
    es: "Hoja",
    de: "Blatt",
    fr: "Feuille",
    pt: "Folha",
    tr: "Yaprak",
    ar: "ورقة",
  },
  grapes: {
    en: "Grapes",
    es: "Uvas",
    de: "Trauben",
    fr: "Raisin",
    pt: "Uvas",
    tr: "Üzüm",
    ar: "عنب",
  },
  carrot: {
    en: "Carrot",
    es: "Zanahoria",
    de: "Karotte",
    fr: "Carotte",
    pt: "Cenoura",
    tr: "Havuç",
    ar: "جزرة",
  },
  flower: {
    en: "Flower",
    es: "Flor",
    de: "Blume",
    fr: "Fleur",
    pt: "Flor",
    tr: "Çiçek",
    ar: "زهرة",
  },
  acorn: {
    en: "Acorn",
    es: "Bellota",
    de: "Eichel",
    fr: "Gland",
    pt: "Bolota",
    tr: "Palamut",
    ar: "بلوطة",
  },
  butterfly: {
    en: "Butterfly",
    es: "Mariposa",
    de: "Schmetterling",
    fr: "Papillon",
    pt: "Borboleta",
    tr: "Kelebek",
    ar: "فراشة",
  },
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
