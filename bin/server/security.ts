import { randomBytes } from "node:crypto";
import { frameAncestors } from "@/lib/campaigns/framing";
import { runtime } from "@/lib/runtime/runtime";

export const POLICY = "content-security-policy";

/** Next finds the nonce in the request's copy of the policy, and puts it on its own scripts. */
async function policyFor(path: string): Promise<string> {
  const inDevelopment = process.env.NODE_ENV === "development";
  // A campaign's CSS may bring a brand's fonts.
  const brand = /^\/(play|kiosk)\b/.test(path) ? " https:" : "";
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${inDevelopment ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' 'unsafe-inline'${brand}`,
    `font-src 'self' data:${brand}`,
    "img-src 'self' https: data: blob:",
    "form-action 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    `frame-ancestors ${await frameAncestors(path)}`,
  ].join("; ");
}

export async function securityHeaders(path: string): Promise<Record<string, string>> {
  return {
    [POLICY]: await policyFor(path),
    "referrer-policy": "strict-origin",
    "x-content-type-options": "nosniff",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    ...(runtime().settings.url.startsWith("https:") && {
      "strict-transport-security": "max-age=31536000",
    }),
  };
}
