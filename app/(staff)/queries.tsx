"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { OnceLive } from "@/lib/ui/staff/once-live";
import { Refused } from "./outcome";

export function Queries({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(
    () =>
      new QueryClient({
        defaultOptions: {
          queries: { retry: (failures, error) => failures < 2 && !(error instanceof Refused) },
        },
      }),
  );
  return (
    <QueryClientProvider client={client}>
      <OnceLive>{children}</OnceLive>
    </QueryClientProvider>
  );
}
