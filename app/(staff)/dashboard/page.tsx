export { CampaignList as default } from "./campaign-list";

export const metadata = { title: "Campaigns" };
