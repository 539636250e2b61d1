"use client";

import { Lock } from "lucide-react";
import { type ReactNode, use } from "react";
import { Empty } from "@/lib/ui/staff/surfaces";
import { EditingContext } from "../context";
import { Preview } from "./preview";

export default function DraftLayout({ children }: { children: ReactNode }): ReactNode {
  if (!use(EditingContext))
    return (
      <Empty icon={Lock} title="Only editors see drafts">
        Your role can read this campaign’s results and activity.
      </Empty>
    );
  return (
    <div className="mx-auto flex max-w-7xl flex-col gap-6 xl:flex-row xl:items-start">
      <div className="flex min-w-0 flex-1 flex-col gap-4">{children}</div>
      <Preview />
    </div>
  );
}
