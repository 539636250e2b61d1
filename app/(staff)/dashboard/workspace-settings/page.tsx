export { WorkspaceSettings as default } from "./workspace-settings";

export const metadata = { title: "Workspace" };
