export const PASS_COOKIE = "playbooth-pass";

interface CookieOptions {
  path: string;
  maxAge: number;
  sameSite: "none" | "lax";
  secure: boolean;
  partitioned: boolean;
}

/** The cookie only helps a player to resume. In another site's frame it can work only over HTTPS. */
export function passCookie(slug: string, origin: string): CookieOptions {
  const secure = origin.startsWith("https:");
  return {
    path: `/play/${slug}`,
    maxAge: 90 * 86_400,
    sameSite: secure ? "none" : "lax",
    secure,
    partitioned: secure,
  };
}
