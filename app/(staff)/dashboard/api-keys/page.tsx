export { ApiKeys as default } from "./api-keys";

export const metadata = { title: "API keys" };
