export { RoundsTab as default } from "./rounds";

export const metadata = { title: "Rounds" };
