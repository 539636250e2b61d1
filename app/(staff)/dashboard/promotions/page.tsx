export { Promotions as default } from "./promotions";

export const metadata = { title: "Promotions" };
