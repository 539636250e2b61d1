import NextAuth, { type NextAuthConfig, type Profile } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { openSession, SESSION_SECONDS } from "@/lib/accounts/sessions";
import { checkPassword, userVouchedFor } from "@/lib/accounts/sign-in";
import { ADDRESS_HEADER } from "@/lib/runtime/address";
import { asFailure } from "@/lib/runtime/failure";
import { runtime } from "@/lib/runtime/runtime";
import { keyFor } from "@/lib/runtime/secrets";

export const credentials = z.object({ email: z.string().max(200), password: z.string().max(200) });

const vouched = z.object({
  email: z.email().max(200),
  email_verified: z.union([z.literal(true), z.literal("true")]),
});

const byPassword = Credentials({
  async authorize(given, { headers }) {
    const { data } = credentials.safeParse(given);
    const user =
      data &&
      (await checkPassword(
        data.email,
        data.password,
        headers.get(ADDRESS_HEADER) ?? "",
        Date.now(),
      ));
    const sessionId = user && (await openSession(user, Date.now()));
    return sessionId ? { id: user.id, sessionId } : null;
  },
});

async function userOf(profile: Profile): Promise<{ id: string; sessionId?: string }> {
  const { data } = vouched.safeParse(profile);
  const user = data && (await userVouchedFor(data.email, Date.now()));
  return { id: String(profile.sub), sessionId: user && (await openSession(user, Date.now())) };
}

function providers(): NextAuthConfig["providers"] {
  const { oidc } = runtime().settings;
  if (!oidc) return [byPassword];
  // Some providers keep the address out of the ID token, and all give it at their user info endpoint.
  return [
    byPassword,
    {
      id: "oidc",
      name: "Single sign-on",
      type: "oidc",
      idToken: false,
      checks: ["pkce", "state", "nonce"],
      profile: userOf,
      ...oidc,
    },
  ];
}

const NOT_OUR_FAULT = ["CredentialsSignin", "JWTSessionError", "AccessDenied"];

export const { handlers, auth, signIn, signOut } = NextAuth(() => ({
  secret: keyFor("sessions").toString("hex"),
  trustHost: true,
  useSecureCookies: runtime().settings.url.startsWith("https:"),
  session: { strategy: "jwt", maxAge: SESSION_SECONDS },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  logger: {
    error(error) {
      const { type, cause } = error as { type?: string; cause?: { err?: Error } };
      if (!NOT_OUR_FAULT.includes(type ?? "") && !asFailure(cause?.err))
        runtime().log.warn({ err: cause?.err ?? error }, "signing in failed");
    },
  },
  providers: providers(),
  callbacks: {
    signIn: ({ user }) => "sessionId" in user && Boolean(user.sessionId),
    jwt: ({ token, user }) => (user && "sessionId" in user ? { sessionId: user.sessionId } : token),
    session: ({ session, token }) => ({ ...session, sessionId: token.sessionId }),
  },
}));
