import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { users } from "@/db/schema/accounts";
import { Failure, found, invalidField } from "@/lib/runtime/failure";
import { sendMail } from "@/lib/runtime/mail";
import { database, runtime } from "@/lib/runtime/runtime";
import { isSameSecret, keyedHash, randomSecret } from "@/lib/runtime/secrets";
import { password } from "@/lib/runtime/settings";
import { throttle } from "@/lib/runtime/throttle";
import { hashPassword } from "./passwords";
import { endSessions, type Member } from "./sessions";
import { checkPassword } from "./sign-in";
import { findUser, type User } from "./users";

const VALID_MS = 3_600_000;

const limitMails = throttle("3 mails in a row to one address, and then three an hour", {
  burst: 3,
  perSecond: 1 / 1200,
});
const limitSender = throttle("20 requests in a row from one address, and then one a minute", {
  burst: 20,
  perSecond: 1 / 60,
});

export const resetInput = z.object({ token: z.string().max(200), password });
export const changeInput = z.object({ current: z.string().max(200), password });

/** It covers the present password, so it works only once. */
const tokenFor = ({ id, passwordHash }: User, until: number): string =>
  `${id}.${until}.${keyedHash("password resets", `${id} ${passwordHash} ${until}`)}`;

/** Whoever knew the old password is signed out. */
async function replacePassword(
  user: User,
  password: string,
  proven: boolean,
  keptSession?: string,
): Promise<void> {
  const passwordHash = await hashPassword(password);
  const isUnchanged = user.passwordHash
    ? eq(users.passwordHash, user.passwordHash)
    : isNull(users.passwordHash);
  await database().transaction(async (tx) => {
    const changed = await tx
      .update(users)
      .set({ passwordHash, proven })
      .where(and(eq(users.id, user.id), isUnchanged));
    if (changed.count === 0) throw new Failure("stale", "The password was changed a moment ago.");
    await endSessions(tx, user.id, keptSession);
  });
}

/** It answers alike, and as fast, whether or not the address has an account. */
export async function mailResetLink(email: string, address: string, now: number): Promise<void> {
  limitSender(address, now);
  limitMails(email, now);
  const user = await findUser(database(), email);
  if (!user) return;
  const link = `${runtime().settings.url}/reset?token=${tokenFor(user, now + VALID_MS)}`;
  void sendMail({
    to: user.email,
    subject: "Choose a new Playbooth password",
    text: `Open this link within an hour to choose a new password:\n\n${link}\n\nIf you did not ask for it, ignore this mail.`,
  });
}

/** Returns the account's address. */
export async function resetPassword(
  { token, password }: z.output<typeof resetInput>,
  now: number,
): Promise<string> {
  const [id = "", until] = token.split(".");
  const [user] = z.uuid().safeParse(id).success
    ? await database().select().from(users).where(eq(users.id, id))
    : [];
  if (!user || !isSameSecret(token, tokenFor(user, Number(until))) || now > Number(until))
    throw new Failure("forbidden", "This link has been used or has expired. Ask for a new one.");
  await replacePassword(user, password, true);
  return user.email;
}

export async function changePassword(
  member: Member,
  { current, password }: z.output<typeof changeInput>,
  now: number,
): Promise<void> {
  const user = await checkPassword(member.name, current, member.sessionId, now);
  if (!user) throw invalidField("current", "This is not your password.");
  await replacePassword(user, password, user.proven, member.sessionId);
}

/** For whoever runs the server. Returns the new password. */
export async function replaceWithRandomPassword(email: string): Promise<string> {
  const password = randomSecret().slice(0, 20);
  await replacePassword(found(await findUser(database(), email), "account"), password, true);
  return password;
}
