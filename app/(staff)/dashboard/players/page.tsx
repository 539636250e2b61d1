export { Players as default } from "./players";

export const metadata = { title: "Players" };
