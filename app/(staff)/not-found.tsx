import { SearchX } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { buttonClass } from "@/lib/ui/staff/button";
import { Empty } from "@/lib/ui/staff/surfaces";

export default function NotFound(): ReactNode {
  return (
    <main className="mx-auto max-w-lg p-6">
      <Empty
        icon={SearchX}
        title="There is nothing here"
        action={
          <Link href="/dashboard" className={buttonClass("primary")}>
            Go to your campaigns
          </Link>
        }
      >
        It may have been deleted, or it may belong to another workspace.
      </Empty>
    </main>
  );
}
