import type { Stage } from "@/lib/screens/screen";
import { PASS_COOKIE, passCookie } from "./pass-cookie";

/** The history entry keeps the pass through a reload even where cookies and storage are blocked. */
export function rememberPass({ slug, remembers }: Stage, pass: string): void {
  const { path, maxAge, sameSite, secure } = passCookie(slug, location.origin);
  history.replaceState({ ...history.state, kept: { pass } }, "");
  if (!remembers) return;
  try {
    document.cookie = `${PASS_COOKIE}=${pass}; path=${path}; max-age=${maxAge}; samesite=${sameSite}${secure ? "; secure; partitioned" : ""}`;
  } catch {
    // A frame without cookies plays on without them.
  }
}

export const passInHistory = (): string | undefined => history.state?.kept?.pass;
