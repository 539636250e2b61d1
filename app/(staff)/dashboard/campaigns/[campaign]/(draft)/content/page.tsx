export { ContentTab as default } from "./content";

export const metadata = { title: "Content" };
