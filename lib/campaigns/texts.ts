import { mapValues } from "es-toolkit";
import type { Game } from "@/lib/engine/game";
import { games } from "@/lib/games/registry";
import type { Catalogue, Language } from "@/lib/texts/catalogue";
import { pageTexts } from "@/lib/texts/pages";
import type { CampaignDocument } from "./document/campaign";

export const catalogueFor = (played: Pick<Game, "texts">[]): Catalogue =>
  Object.assign({}, pageTexts, ...played.map(({ texts }) => texts));

export const defaultTexts = catalogueFor(games);

/** A catalogue in one language, with the campaign's own wording over it. */
export function wordingOf(
  catalogue: Catalogue,
  { texts }: Pick<CampaignDocument, "texts">,
  language: Language,
): Record<string, string> {
  return mapValues(catalogue, (text, key) => texts[language]?.[key] ?? text[language]);
}
