export const LANGUAGES = ["en", "es", "de", "fr", "pt", "tr", "ar"] as const;
export type Language = (typeof LANGUAGES)[number];

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  es: "Español",
  de: "Deutsch",
  fr: "Français",
  pt: "Português",
  tr: "Türkçe",
  ar: "العربية",
};

export const directionOf = (language: Language): "ltr" | "rtl" =>
  language === "ar" ? "rtl" : "ltr";

/** Every text in every language. A text may hold placeholders such as `{seconds}`. */
export type Catalogue = Record<string, Record<Language, string>>;

export type Values = Record<string, string | number>;

/** A text that is named now and put into words later. */
export interface Phrase {
  key: string;
  values?: Values;
}

/** Gives the empty string for a text that staff have hidden. */
export type Translate<Key extends string = string> = (key: Key, values?: Values) => string;

export function translator(texts: Record<string, string>): Translate {
  return (key, values = {}) =>
    (texts[key] ?? "").replace(/\{(\w+)\}/g, (placeholder, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : placeholder,
    );
}
