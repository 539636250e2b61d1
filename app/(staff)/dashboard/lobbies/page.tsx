export { Lobbies as default } from "./lobbies";

export const metadata = { title: "Lobbies" };
