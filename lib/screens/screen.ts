import type { ShownAttempt } from "@/lib/attempts/present";
import type { DetailsForm } from "@/lib/campaigns/document/details";
import type { Leaderboard } from "@/lib/leaderboards/read";
import type { RefusalCode } from "@/lib/runtime/failure";
import type { Language } from "@/lib/texts/catalogue";

export const TABS = ["rounds", "leaderboard", "prizes", "rules", "howToPlay", "myPrizes"] as const;
export type Tab = (typeof TABS)[number];

/** What stays the same while a player is on a campaign's page. */
export interface Stage {
  slug: string;
  name: string;
  subtitle?: string;
  language: Language;
  texts: Record<string, string>;
  pictures: { logo?: string; welcome?: string; win?: string; prize?: string };
  thankYouLink?: string;
  calendar: boolean;
  rehearsal: boolean;
  /** Whether a cookie may bring this player back. */
  remembers: boolean;
  forGuests: boolean;
  /** A kiosk, which one guest after another uses. */
  sharedDevice?: boolean;
}

export interface RoundCard {
  id: string;
  name: string;
  description?: string;
  image?: string;
  /** Its end, its number of questions and its cost, in words. */
  facts: string[];
  state: "open" | "played" | "over";
}

/** A round that has not opened: only its place and its date. */
export interface ClosedDoor {
  state: "closed";
  date: string;
}

export interface RoundPanel extends RoundCard {
  kind: string;
  /** False when it is the only round and has no name of its own. */
  named: boolean;
  promoText?: string;
  termsHtml?: string;
  resumes: boolean;
  archived: boolean;
  /** An attempt whose picks and points can still be looked at. */
  reviewable?: string;
}

export interface ShownRefusal {
  code: RefusalCode;
  message: string;
  when?: string;
}

/** What a visitor without a pass has to do first. */
export type Gate =
  | { needs: "nickname" | "email" | "code" | "invite" | "kiosk" }
  | { needs: "token"; loginUrl?: string };

export interface AwardCard {
  id: string;
  title: string;
  image?: string;
  description?: string;
  acceptBy?: string;
  accepted: boolean;
  code?: string;
  /** Opens the campaign on which it is a turn, as the same player. */
  turnLink?: string;
  /** At a kiosk, what booth staff scan or type. */
  ticket?: { code: string; qr: string };
}

export interface PrizeCard {
  id: string;
  title: string;
  image?: string;
  conditions: string[];
  drawn: boolean;
  /** Names the viewer's entry in the draw. */
  entry?: string;
}

export type TabContent =
  | { tab: "rounds"; rounds: (RoundCard | ClosedDoor)[] }
  | { tab: "leaderboard"; board: Leaderboard; ofRound: boolean; hasRounds: boolean }
  | { tab: "prizes"; prizes: PrizeCard[] }
  | { tab: "rules"; html: string }
  | { tab: "howToPlay"; html?: string; steps: string[] }
  | { tab: "myPrizes"; awards: AwardCard[] };

/** All that a campaign's page shows at one moment. */
export interface Screen {
  pass?: string;
  gate?: Gate;
  refusal?: ShownRefusal;
  round?: RoundPanel;
  /** The game on screen while it is being played, and Thank You after that. */
  attempt?: ShownAttempt;
  /** A board that is only looked at: an archived puzzle's solution, or past picks. */
  solution?: ShownAttempt;
  gameTexts?: Record<string, string>;
  awards: AwardCard[];
  /** A form that has to be filled in before going on. */
  form?: DetailsForm;
  tabs: Tab[];
  content?: TabContent;
  notice?: string;
  /** Staff have revoked this kiosk. */
  unpaired?: true;
  /** By field, with what had been typed, so that a page posted without scripts loses nothing. */
  errors?: Record<string, string>;
  typed?: Record<string, string>;
}
