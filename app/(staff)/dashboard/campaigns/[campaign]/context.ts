import { createContext, use } from "react";
import type { CampaignDocument } from "@/lib/campaigns/document/campaign";
import type { RoundDocument } from "@/lib/campaigns/document/round";
import type { Review } from "@/lib/campaigns/launch/surroundings";
import type { CampaignStatus } from "@/lib/campaigns/list";
import type { Lens } from "@/lib/ui/staff/lens";
import type { DraftState, DraftStore } from "./draft-store";

export interface Kind {
  kind: string;
  title: string;
  summary: string;
  contentTab: string;
  generatesUnaided: boolean;
  hasArchive: boolean;
}

export interface Campaign {
  slug: string;
  status: CampaignStatus;
  kinds: Kind[];
  /** The address of one of its tabs. */
  hrefOf(tab: string): string;
}

export interface Editing {
  store: DraftStore;
  state: DraftState;
  document: Lens<CampaignDocument>;
  /** Of the latest saved version, once it has arrived. */
  review?: Review;
  /** The round that the Game and Questions tabs, and the preview, show. */
  round?: Lens<RoundDocument>;
  selectRound(id: string): void;
}

export const CampaignContext = createContext<Campaign | undefined>(undefined);
export const EditingContext = createContext<Editing | undefined>(undefined);

export const useCampaign = (): Campaign => use(CampaignContext)!;
export const useEditing = (): Editing => use(EditingContext)!;

export const nameIn = (named: { id: string; name: string }[], id: string): string =>
  named.find((item) => item.id === id)?.name ?? id;
