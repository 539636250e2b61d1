export { Feeds as default } from "./feeds";

export const metadata = { title: "Feeds" };
