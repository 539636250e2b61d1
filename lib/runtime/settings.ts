import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import proxyAddr from "proxy-addr";
import { z } from "zod";

const proxies = z.string().transform((list, context) => {
  try {
    return proxyAddr.compile(list.split(",").map((entry) => entry.trim()));
  } catch {
    context.addIssue("Use a comma-separated list of addresses or ranges, such as 10.0.0.0/8.");
    return z.NEVER;
  }
});

export const password = z
  .string()
  .min(10, "Use at least 10 characters.")
  .max(200, "Use at most 200 characters.");

/** So that links and QR codes work on the other devices for which the server listens. */
const lanAddress = (): string =>
  Object.values(networkInterfaces())
    .flat()
    .find((own) => own?.family === "IPv4" && !own.internal)?.address ?? "localhost";

const PORT_RANGE = "Use a number from 1 to 65535.";

const environment = z
  .object({
    PORT: z.coerce
      .number(PORT_RANGE)
      .int(PORT_RANGE)
      .min(1, PORT_RANGE)
      .max(65_535, PORT_RANGE)
      .default(3000),
    HOST: z.string().default("127.0.0.1"),
    PLAYBOOTH_URL: z
      .url({
        protocol: /^https?$/,
        abort: true,
        error: "Use a full address, such as https://games.example.com.",
      })
      .refine((url) => new URL(url).pathname === "/", "Use an address with no path.")
      .optional(),
    PLAYBOOTH_DATA: z.string().default("playbooth-data"),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//, "Use a postgres:// address.")
      .optional(),
    PLAYBOOTH_SECRET: z.string().min(32, "Use at least 32 characters.").optional(),
    PLAYBOOTH_OWNER_EMAIL: z.email("Use an email address.").optional(),
    PLAYBOOTH_OWNER_PASSWORD: password.optional(),
    PLAYBOOTH_API_KEY: z.string().min(24, "Use at least 24 characters.").optional(),
    PLAYBOOTH_SIGNUP: z.enum(["invite", "open"], "Use invite or open.").default("invite"),
    PLAYBOOTH_OIDC_ISSUER: z
      .url({ protocol: /^https?$/, error: "Use the provider's issuer address." })
      .optional(),
    PLAYBOOTH_OIDC_CLIENT_ID: z.string().optional(),
    PLAYBOOTH_OIDC_CLIENT_SECRET: z.string().optional(),
    PLAYBOOTH_METRICS_KEY: z.string().min(24, "Use at least 24 characters.").optional(),
    PLAYBOOTH_TRUSTED_PROXIES: proxies.optional(),
    PLAYBOOTH_ALLOW_PRIVATE_URLS: z.enum(["0", "1"], "Use 1 or 0.").optional(),
    SMTP_URL: z
      .url({ protocol: /^smtps?$/, error: "Use an smtp:// or smtps:// address." })
      .optional(),
    MAIL_FROM: z.string().optional(),
  })
  .refine((set) => !set.PLAYBOOTH_OWNER_EMAIL === !set.PLAYBOOTH_OWNER_PASSWORD, {
    path: ["PLAYBOOTH_OWNER_EMAIL"],
    error: "Set it together with PLAYBOOTH_OWNER_PASSWORD.",
  })
  .refine(
    (set) =>
      new Set([
        !set.PLAYBOOTH_OIDC_ISSUER,
        !set.PLAYBOOTH_OIDC_CLIENT_ID,
        !set.PLAYBOOTH_OIDC_CLIENT_SECRET,
      ]).size === 1,
    {
      path: ["PLAYBOOTH_OIDC_ISSUER"],
      error: "Set it together with PLAYBOOTH_OIDC_CLIENT_ID and PLAYBOOTH_OIDC_CLIENT_SECRET.",
    },
  )
  .transform((set) => {
    const shownHost = ["0.0.0.0", "::"].includes(set.HOST)
      ? lanAddress()
      : set.HOST.replace(/.*:.*/, "[$&]");
    const url = new URL(set.PLAYBOOTH_URL ?? `http://${shownHost}:${set.PORT}`);
    return {
      port: set.PORT,
      host: set.HOST,
      url: url.origin,
      dataFolder: resolve(set.PLAYBOOTH_DATA),
      databaseUrl: set.DATABASE_URL,
      secret: set.PLAYBOOTH_SECRET,
      owner: set.PLAYBOOTH_OWNER_EMAIL
        ? { email: set.PLAYBOOTH_OWNER_EMAIL, password: set.PLAYBOOTH_OWNER_PASSWORD! }
        : undefined,
      apiKey: set.PLAYBOOTH_API_KEY,
      openSignUp: set.PLAYBOOTH_SIGNUP === "open",
      oidc: set.PLAYBOOTH_OIDC_ISSUER
        ? {
            issuer: set.PLAYBOOTH_OIDC_ISSUER,
            clientId: set.PLAYBOOTH_OIDC_CLIENT_ID!,
            clientSecret: set.PLAYBOOTH_OIDC_CLIENT_SECRET!,
          }
        : undefined,
      metricsKey: set.PLAYBOOTH_METRICS_KEY,
      isTrustedProxy: set.PLAYBOOTH_TRUSTED_PROXIES,
      allowPrivateUrls: set.PLAYBOOTH_ALLOW_PRIVATE_URLS === "1",
      smtpUrl: set.SMTP_URL,
      mailFrom: set.MAIL_FROM ?? `playbooth@${url.hostname}`,
    };
  });

export type Settings = z.output<typeof environment>;

export function readSettings(variables: Record<string, string | undefined>): Settings {
  const given = Object.entries(variables).filter(([, value]) => value);
  const { data, error } = environment.safeParse(Object.fromEntries(given));
  if (error)
    throw new Error(
      error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join(" "),
    );
  return data;
}
