export { PrizesTab as default } from "./prizes";

export const metadata = { title: "Prizes" };
