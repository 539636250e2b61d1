import { eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { database, runtime } from "@/lib/runtime/runtime";
import { throttle } from "@/lib/runtime/throttle";
import { createOwnWorkspace } from "@/lib/workspaces/create";
import { admitInvited, invitationsTo } from "@/lib/workspaces/invitations";
import { isPassword } from "./passwords";
import { endSessions } from "./sessions";
import { createUser, findUser, type User } from "./users";

const limitTries = throttle("10 sign-ins in a row, and then two a minute", {
  burst: 10,
  perSecond: 1 / 30,
});
const limitSender = throttle("60 sign-ins in a row from one address, and then one a second", {
  burst: 60,
  perSecond: 1,
});
/** Loose, since anyone can use it up and so keep the account's owner waiting. */
const limitAccount = throttle("100 sign-ins in a row to one account, and then six a minute", {
  burst: 100,
  perSecond: 0.1,
});

/** The user, if the password is theirs. */
export async function checkPassword(
  email: string,
  password: string,
  address: string,
  now: number,
): Promise<User | undefined> {
  const account = email.trim().toLowerCase();
  limitTries(`${address} ${account}`, now);
  limitSender(address, now);
  limitAccount(account, now);
  const user = await findUser(database(), account);
  return (await isPassword(password, user?.passwordHash ?? undefined)) ? user : undefined;
}

/**
 * The user behind an address that the identity provider vouches for, who joins every workspace that
 * has invited it. A newcomer needs such an invitation, unless sign-up is open.
 */
export function userVouchedFor(email: string, now: number): Promise<User | undefined> {
  return database().transaction(async (tx) => {
    const known = await findUser(tx, email);
    const invited = await invitationsTo(tx, email.toLowerCase(), now);
    if (!known && invited.length === 0 && !runtime().settings.openSignUp) return undefined;
    const userId = known?.id ?? (await createUser(tx, { email, passwordHash: null, proven: true }));
    // Someone else may have opened the account under this address, and be waiting for it to be used.
    if (known && !known.proven) {
      await tx.update(users).set({ passwordHash: null, proven: true }).where(eq(users.id, userId));
      await endSessions(tx, userId);
    }
    for (const invitation of invited) await admitInvited(tx, invitation, userId);
    if (!known && invited.length === 0)
      await createOwnWorkspace(tx, "My workspace", { userId, name: email });
    return findUser(tx, email);
  });
}
