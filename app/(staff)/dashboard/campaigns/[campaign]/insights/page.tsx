export { InsightsTab as default } from "./insights";

export const metadata = { title: "Insights" };
