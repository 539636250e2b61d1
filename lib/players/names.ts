import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";
import { z } from "zod";

const rudeWords = new RegExpMatcher({
  ...englishDataset.build(),
  ...englishRecommendedTransformers,
});

export const nickname = z
  .string()
  .trim()
  .max(30, "Use at most 30 characters.")
  .refine(
    (name) => !/\S@\S|[\p{Cc}\u202a-\u202e\u2066-\u2069]/u.test(name),
    "A nickname is public, so it cannot be an address.",
  )
  .refine((name) => !rudeWords.hasMatch(name), "Choose a friendlier nickname.")
  .transform((name) => name || undefined);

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
