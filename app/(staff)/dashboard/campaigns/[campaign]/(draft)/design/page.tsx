export { DesignTab as default } from "./design";

export const metadata = { title: "Design" };
