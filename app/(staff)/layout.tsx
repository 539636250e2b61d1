import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Queries } from "./queries";
import "./staff.css";

export const metadata: Metadata = {
  title: { default: "Playbooth", template: "%s · Playbooth" },
  robots: "noindex",
};

export const dynamic = "force-dynamic";

export default function StaffLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body className="bg-canvas text-sm text-ink antialiased">
        <Queries>{children}</Queries>
      </body>
    </html>
  );
}
