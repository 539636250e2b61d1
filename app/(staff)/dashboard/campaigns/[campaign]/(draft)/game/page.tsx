export { GameTab as default } from "./game";

export const metadata = { title: "Game" };
