export { SettingsTab as default } from "./settings";

export const metadata = { title: "Settings" };
