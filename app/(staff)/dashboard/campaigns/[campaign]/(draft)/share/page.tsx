export { ShareTab as default } from "./share";

export const metadata = { title: "Share" };
