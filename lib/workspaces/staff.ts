import { Failure } from "@/lib/runtime/failure";

export const ROLES = ["owner", "editor", "analyst", "booth"] as const;
export type Role = (typeof ROLES)[number];

/** A signed-in member or an API key. */
export interface Staff {
  workspaceId: string;
  role: Role;
  /** An email address, or the key's name. */
  name: string;
}

const ALLOWED = {
  /** Secrets, keys and endpoints. */
  administer: ["owner"],
  /** Campaigns and prizes, and so answer keys. */
  edit: ["owner", "editor"],
  read: ["owner", "editor", "analyst"],
  staffBooth: ["owner", "editor", "booth"],
} satisfies Record<string, Role[]>;

export type Ability = keyof typeof ALLOWED;

export const may = ({ role }: Staff, ability: Ability): boolean =>
  (ALLOWED[ability] as Role[]).includes(role);

export function allow(staff: Staff, ability: Ability): void {
  if (!may(staff, ability))
    throw new Failure("forbidden", `The ${staff.role} role may not do this.`);
}
