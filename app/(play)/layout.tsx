import type { ReactNode } from "react";
import "./play.css";

/** The language is a campaign's own, so each page states it on its backdrop. */
export default function PlayLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
