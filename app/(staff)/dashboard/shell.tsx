"use client";

import {
  CircleUser,
  DoorOpen,
  Gamepad2,
  Gift,
  KeyRound,
  LogOut,
  type LucideIcon,
  Rss,
  ScrollText,
  Settings,
  Store,
  Tags,
  UserCog,
  Users,
  Webhook,
} from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { IconButton } from "@/lib/ui/staff/button";
import { leave } from "../(entrance)/actions";
import { Logo } from "../logo";
import { type Workspace, WorkspaceContext } from "./workspace";
import { WorkspacePicker } from "./workspace-picker";

const SECTIONS: { path: string; label: string; icon: LucideIcon; needs?: keyof Workspace }[] = [
  { path: "", label: "Campaigns", icon: Gamepad2 },
  { path: "/promotions", label: "Promotions", icon: Gift },
  { path: "/segments", label: "Segments", icon: Tags },
  { path: "/players", label: "Players", icon: Users },
  { path: "/booth", label: "Booth", icon: Store, needs: "mayStaffBooth" },
  { path: "/feeds", label: "Feeds", icon: Rss },
  { path: "/lobbies", label: "Lobbies", icon: DoorOpen },
  { path: "/webhooks", label: "Webhooks", icon: Webhook, needs: "mayAdminister" },
  { path: "/api-keys", label: "API keys", icon: KeyRound, needs: "mayAdminister" },
  { path: "/members", label: "Members", icon: UserCog, needs: "mayAdminister" },
  { path: "/audit-log", label: "Audit log", icon: ScrollText, needs: "mayAdminister" },
  { path: "/workspace-settings", label: "Workspace", icon: Settings, needs: "mayAdminister" },
  { path: "/account", label: "Your account", icon: CircleUser, needs: "email" },
];

export function Shell({
  workspace,
  children,
}: {
  workspace: Workspace;
  children: ReactNode;
}): ReactNode {
  const pathname = usePathname();
  const current = SECTIONS.findLast(({ path }) => pathname.startsWith(`/dashboard${path}`));
  return (
    <WorkspaceContext value={workspace}>
      <div className="flex min-h-dvh flex-col lg:flex-row">
        <aside className="flex flex-wrap items-center justify-between gap-2 border-line bg-white p-3 max-lg:border-b lg:sticky lg:top-0 lg:h-dvh lg:w-52 lg:shrink-0 lg:flex-col lg:flex-nowrap lg:items-stretch lg:gap-3 lg:border-e">
          <Link href="/dashboard" className="lg:p-2">
            <Logo />{" "}
          </Link>
          <WorkspacePicker />
          <nav
            aria-label="Workspace"
            className="flex gap-0.5 overflow-x-auto max-lg:order-last max-lg:w-full lg:flex-1 lg:flex-col"
          >
            {SECTIONS.filter(({ needs = "mayRead" }) => workspace[needs]).map((section) => (
              <Link
                key={section.path}
                href={`/dashboard${section.path}`}
                prefetch={false}
                aria-current={section === current ? "page" : undefined}
                className="flex min-h-9 shrink-0 items-center gap-2.5 rounded-lg px-2.5 font-semibold text-muted -outline-offset-2 hover:bg-canvas aria-[current]:bg-brand-soft aria-[current]:text-brand"
              >
                <section.icon aria-hidden className="size-4" />
                {section.label}
              </Link>
            ))}
          </nav>
          <form
            action={leave}
            className="flex items-center gap-1 border-line lg:border-t lg:ps-2 lg:pt-3"
          >
            <p className="min-w-0 flex-1 truncate text-xs text-muted max-lg:hidden">
              {workspace.email}
            </p>
            <IconButton type="submit" label="Sign out" icon={LogOut} />
          </form>
        </aside>
        <main className="min-w-0 flex-1">{children}</main>
      </div>
    </WorkspaceContext>
  );
}
