export { Webhooks as default } from "./webhooks";

export const metadata = { title: "Webhooks" };
