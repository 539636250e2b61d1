export { Members as default } from "./members";

export const metadata = { title: "Members" };
