import type { ThemeName } from "@/lib/design/themes";
import { examples } from "@/lib/games/examples";
import { gameOf } from "@/lib/games/registry";
import { found } from "@/lib/runtime/failure";
import { type CampaignDocument, campaignDocument } from "./document/campaign";
import { planOf } from "./plan";
import { addDays, toIso } from "./time";

export interface Template {
  key: string;
  title: string;
  summary: string;
  theme: ThemeName;
  picture?: string;
}

export const BLANK = "blank";

/** For a game that cannot be published without an end. */
const DAYS_OPEN = 90;

export const templates: Template[] = examples.map(({ game: { kind }, theme = "festival" }) => {
  const { title, summary } = gameOf(kind);

  return { key: kind, title, summary, theme, picture: `/packs/templates/${kind}.webp` };
});

/** A new campaign's document: a kind's example, or an empty quiz. */
export function documentFrom(
  key: string,
  now: number,
  settings: Partial<CampaignDocument> = {},
): CampaignDocument {
  const example =
    key === BLANK
      ? { name: "New campaign", game: gameOf(examples[0]!.game.kind).blank() }
      : examples.find(({ game }) => game.kind === key);
  const { game, theme, ...texts } = { theme: undefined, ...found(example, "template") };

  const document = campaignDocument.parse({
    ...texts,
    design: { theme },
    rounds: [{ id: "round-1", game }],
    ...settings,
  });
  const needsEnd = planOf(document).rounds.some(({ traits }) => traits.needsRoundEnd);
  return needsEnd
    ? { endsAt: addDays(toIso(now)!.slice(0, 10), DAYS_OPEN), ...document }
    : document;
}
