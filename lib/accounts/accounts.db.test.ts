import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { database, runtime } from "@/lib/runtime/runtime";
import { mailServer } from "@/lib/testing/loopback";
import { unique } from "@/lib/testing/server";
import { codeOf, HOUR, times } from "@/lib/testing/studio";
import { inviteMember, joinAsMember, joinAsNewcomer } from "@/lib/workspaces/invitations";
import { listMembers, setRole } from "@/lib/workspaces/members";
import { mailResetLink, resetPassword } from "./reset";
import { memberOf, openSession, SESSION_SECONDS } from "./sessions";
import { checkPassword, userVouchedFor } from "./sign-in";
import { signUp } from "./sign-up";
import { findUser } from "./users";

const password = "a long test password";
const now = Date.now();
const { url, mails, close } = await mailServer();
afterAll(close);
beforeEach(() => void Object.assign(runtime().settings, { smtpUrl: url, openSignUp: true }));

const newEmail = () => `${unique("person")}@example.com`;
const signedIn = async (email) =>
  memberOf(await openSession(await findUser(database(), email), now), now);
const tokenIn = (text) => /token=([\w.-]+)/.exec(text)[1];

async function founder() {
  const email = newEmail();
  await signUp({ workspace: "Same name", email, password }, unique("address"), now);
  return signedIn(email);
}

test("sign-up is refused unless it is open, and never takes over an account", async () => {
  const { name: email } = await founder();
  expect(await codeOf(signUp({ workspace: "A", email, password }, "a", now))).toBe("invalid");
  runtime().settings.openSignUp = false;
  expect(await codeOf(signUp({ workspace: "A", email: newEmail(), password }, "a", now))).toBe(
    "forbidden",
  );
  expect(await userVouchedFor(newEmail(), now)).toBeUndefined();
});

test("an invitation works once, for a week, and only for its address", async () => {
  const [owner, invited, other] = [await founder(), await founder(), await founder()];
  const token = tokenIn(
    (await inviteMember(owner, { email: invited.name, role: "analyst" }, now)).link,
  );
  expect(tokenIn(mails.at(-1))).toBe(token);
  expect(await codeOf(joinAsMember(other, token, now))).toBe("forbidden");
  expect(await codeOf(joinAsNewcomer(token, "a password of the link's holder", now))).toBe(
    "invalid",
  );
  expect(await codeOf(joinAsMember(invited, token, now + 7 * 24 * HOUR))).toBe("forbidden");
  await joinAsMember(invited, token, now);
  expect(await memberOf(invited.sessionId, now)).toMatchObject({
    workspaceId: owner.workspaceId,
    role: "analyst",
  });
  expect(await codeOf(joinAsMember(invited, token, now))).toBe("forbidden");

  await setRole(owner, invited.userId, null);
  expect(await memberOf(invited.sessionId, now)).toBeUndefined();
  expect(await signedIn(invited.name)).toMatchObject({
    workspaceId: invited.workspaceId,
    role: "owner",
  });
});

test("of two owners who step down at once, one stays", async () => {
  const first = await founder();
  const { link } = await inviteMember(first, { email: newEmail(), role: "owner" }, now);
  const second = await signedIn(await joinAsNewcomer(tokenIn(link), password, now));
  const outcomes = await Promise.all(
    [first, second].map((owner) => codeOf(setRole(owner, owner.userId, "editor"))),
  );
  expect(outcomes.sort()).toEqual(["in-use", "ok"]);
  expect((await listMembers(first)).map(({ role }) => role).sort()).toEqual(["editor", "owner"]);
});

test("a reset link works once, for an hour, and signs every device out", async () => {
  const { name: email, userId, sessionId } = await founder();
  const checkedBefore = await checkPassword(email, password, "a", now);
  mails.length = 0;
  await mailResetLink(newEmail(), "a", now);
  await mailResetLink(email, "a", now);
  await vi.waitFor(() => expect(mails).toHaveLength(1), 20_000);
  const input = { token: tokenIn(mails[0]), password: "a new long password" };
  expect(await codeOf(resetPassword(input, now + HOUR + 1))).toBe("forbidden");
  expect(
    await codeOf(resetPassword({ ...input, token: input.token.replace(/\.1/, ".2") }, now)),
  ).toBe("forbidden");
  await resetPassword(input, now);
  expect(await codeOf(resetPassword(input, now))).toBe("forbidden");
  expect(await memberOf(sessionId, now)).toBeUndefined();
  expect([
    await checkPassword(email, password, "a", now),
    await checkPassword(email, input.password, "a", now),
  ]).toMatchObject([undefined, { id: userId }]);
  expect(await openSession(checkedBefore, now)).toBeUndefined();
});

test("whoever opened an account under another's address loses it when the provider vouches for them", async () => {
  const { name: email, userId, sessionId } = await founder();
  expect(await userVouchedFor(email.toUpperCase(), now)).toHaveProperty("id", userId);
  expect([await memberOf(sessionId, now), await checkPassword(email, password, "a", now)]).toEqual([
    undefined,
    undefined,
  ]);
});

test("guessing is slowed down, and a session runs out", async () => {
  const { name: email, userId, sessionId } = await founder();
  const guesses = await Promise.all(
    times(11, () => codeOf(checkPassword(email, "a guess", "guesser", now))),
  );
  expect(guesses.slice(9)).toEqual(["ok", "rate-limited"]);
  expect(await checkPassword(email, password, "its owner", now)).toHaveProperty("id", userId);
  expect(await memberOf(sessionId, now + SESSION_SECONDS * 1000)).toBeUndefined();
});
