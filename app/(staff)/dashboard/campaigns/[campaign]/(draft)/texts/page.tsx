export { TextsTab as default } from "./texts";

export const metadata = { title: "Texts" };
