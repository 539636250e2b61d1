"use client";

import { CloudOff } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Empty } from "@/lib/ui/staff/surfaces";

export default function Trouble(): ReactNode {
  return (
    <main className="mx-auto max-w-lg p-6">
      <Empty
        icon={CloudOff}
        title="This page could not be shown"
        action={
          <Button look="primary" onClick={() => location.reload()}>
            Try again
          </Button>
        }
      >
        The server or its database may be restarting. Whatever was saved is safe.
      </Empty>
    </main>
  );
}
