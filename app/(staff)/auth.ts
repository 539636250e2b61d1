import NextAuth from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { ADDRESS_HEADER } from "@/lib/runtime/address";
import { runtime } from "@/lib/runtime/runtime";
import { keyFor } from "@/lib/runtime/secrets";
import { checkPassword } from "@/lib/workspaces/sessions";

export const credentials = z.object({ email: z.string().max(200), password: z.string().max(200) });

export const { handlers, auth, signIn, signOut } = NextAuth(() => ({
  secret: keyFor("sessions").toString("hex"),
  trustHost: true,
  useSecureCookies: runtime().settings.url.startsWith("https:"),
  session: { strategy: "jwt", maxAge: 14 * 86_400 },
  pages: { signIn: "/sign-in", error: "/sign-in" },
  // A wrong password is not the server's fault.
  logger: {
    error: (error) =>
      void ("type" in error && ["CredentialsSignin", "JWTSessionError"].includes(String(error.type))
        ? undefined
        : runtime().log.warn({ err: error }, "signing in failed")),
  },
  providers: [
    Credentials({
      async authorize(given, request) {
        const { data } = credentials.safeParse(given);
        const session =
          data &&
          (await checkPassword(
            data.email,
            data.password,
            request.headers.get(ADDRESS_HEADER) ?? "",
            Date.now(),
          ));
        return session ? { id: session.userId, ...session } : null;
      },
    }),
  ],
  callbacks: {
    jwt: ({ token, user }) => ({ ...token, ...user }),
    session: ({ session, token }) => ({ ...session, userId: token.userId, version: token.version }),
  },
}));
