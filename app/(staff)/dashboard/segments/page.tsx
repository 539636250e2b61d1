export { Segments as default } from "./segments";

export const metadata = { title: "Segments" };
