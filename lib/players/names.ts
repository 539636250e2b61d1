import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { z } from "zod";
import { invalidField } from "@/lib/runtime/failure";
import type { Language } from "@/lib/texts/catalogue";
import { RUDE_WORDS } from "@/lib/texts/rude-words";

const rudeWords = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

const UNFRIENDLY = "Choose a friendlier nickname.";

export const nickname = z
  .string()
  .trim()
  .max(30, "Use at most 30 characters.")
  .refine(
    (name) => !/\S@\S|[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(name),
    "A nickname is public, so it cannot be an address.",
  )
  .refine((name) => !rudeWords.hasMatch(name), UNFRIENDLY)
  .transform((name) => name || undefined);

/** English is always checked, and better. Other lists have words that are harmless elsewhere, so each holds only in its own language. */
export function isRudeIn(language: Language, name = ""): boolean {
  const words = name.toLocaleLowerCase(language).split(/\P{L}+/u);
  return language !== "en" && words.some((word) => RUDE_WORDS[language].includes(word));
}

export function politeIn(
  language: Language,
  name: string | undefined,
  path = "name",
): string | undefined {
  if (isRudeIn(language, name)) throw invalidField(path, UNFRIENDLY);
  return name;
}

const QUALITIES = [
  "Swift",
  "Bright",
  "Lucky",
  "Clever",
  "Brave",
  "Sunny",
  "Cosmic",
  "Merry",
  "Nimble",
  "Golden",
  "Bold",
];
const ANIMALS = [
  "Otter",
  "Falcon",
  "Panda",
  "Lynx",
  "Koala",
  "Heron",
  "Tiger",
  "Dolphin",
  "Badger",
  "Gecko",
  "Puffin",
  "Fox",
  "Llama",
];

/** The name on a public board: never a customer ID or an address. */
export function displayName({
  id,
  name,
  nameHidden,
}: {
  id: number;
  name: string | null;
  nameHidden: boolean;
}): string {
  if (name && !nameHidden) return name;
  return `${QUALITIES[id % QUALITIES.length]} ${ANIMALS[id % ANIMALS.length]} ${10 + ((id * 37) % 89)}`;
}
