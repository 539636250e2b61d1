export { PlayerTimeline as default } from "./timeline";

export const metadata = { title: "Player" };
