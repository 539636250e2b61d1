import { createContext, use } from "react";

export interface Workspace {
  key: string;
  name: string;
  /** The installation's public address. */
  url: string;
  email: string;
  /** Every workspace that this person belongs to. */
  all: { key: string; name: string; role: string }[];
  /** The first workspace, which cannot be deleted. */
  isHosts: boolean;
  mayAddWorkspace: boolean;
  mayRead: boolean;
  mayStaffBooth: boolean;
  mayEdit: boolean;
  mayAdminister: boolean;
}

export const WorkspaceContext = createContext<Workspace | undefined>(undefined);

export const useWorkspace = (): Workspace => use(WorkspaceContext)!;
