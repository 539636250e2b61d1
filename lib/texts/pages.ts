import { campaignTexts } from "./campaign";
import { drawTexts } from "./draws";
import { joiningTexts } from "./joining";
import { kioskTexts } from "./kiosk";
import { refusalTexts } from "./refusals";
import { resultTexts } from "./results";

/** The words of play pages. Each game adds its own. */
export const pageTexts = {
  ...campaignTexts,
  ...joiningTexts,
  ...resultTexts,
  ...refusalTexts,
  ...kioskTexts,
  ...drawTexts,
};

export type PageText = keyof typeof pageTexts;
