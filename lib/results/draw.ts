import { createHash, createHmac } from "node:crypto";
import { keyedHash, keyFor } from "@/lib/runtime/secrets";

const sha256 = (text: string): string => createHash("sha256").update(text).digest("hex");

/** Fixed from the launch on by the installation's secret, and kept back until the draw. */
export const seedOf = (campaignId: string, prize: string, round: string): string =>
  keyedHash("draws", JSON.stringify([campaignId, prize, round]));

export const commitmentTo = sha256;

/** Names entrants in public without telling who they are. */
export function pseudonymsIn(campaignId: string): (entrantId: number) => string {
  const key = keyFor("draw pseudonyms");
  return (entrantId) =>
    createHmac("sha256", key).update(`${campaignId} ${entrantId}`).digest("hex").slice(0, 16);
}

/** Lowest SHA-256 of "seed:pseudonym" first, which anyone can work out again. */
export function inDrawOrder<Entry extends { pseudonym: string }>(
  seed: string,
  entries: Entry[],
): Entry[] {
  return entries
    .map((entry) => ({ entry, lot: sha256(`${seed}:${entry.pseudonym}`) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ entry }) => entry);
}
