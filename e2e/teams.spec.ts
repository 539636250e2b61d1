import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { quiz } from "@/lib/testing/documents";
import { mailServer } from "@/lib/testing/loopback";
import { freePort } from "@/lib/testing/postgres";
import { Server } from "@/lib/testing/server";
import { choose, field, saveDialog } from "./dashboard";
import { button, DESKTOP, expect, expectAccessible, signIn, test } from "./fixtures";

const PASSWORD = "a long test password";
const goTo = (page, name) =>
  page
    .getByRole("navigation", { name: "Workspace" })
    .getByRole("link", { name, exact: true })
    .click();
const linkIn = (mail) => /http:\S+/.exec(mail)[0];

async function fill(page, submit, values) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await button(page, submit).click();
}

async function invite(owner, email, role) {
  await choose(owner, "Role", role);
  await fill(owner, "Invite", { Email: email });
  await expect(owner.getByRole("cell", { name: email, exact: true })).toBeVisible();
  return field(owner, "Invitation link").inputValue();
}

test("an agency signs up, adds a client's workspace, invites an analyst, and deletes it again", async ({
  page: owner,
  phone,
  device,
}) => {
  test.setTimeout(180_000);
  const smtp = await mailServer();
  const server = await Server.start({ PLAYBOOTH_SIGNUP: "open", SMTP_URL: smtp.url });
  try {
    await owner.goto(`${server.url}/sign-in`);
    await owner.getByRole("link", { name: "Create a workspace" }).click();
    await fill(owner, "Create workspace", {
      "Workspace name": "Agency",
      Email: "agency@example.com",
      Password: PASSWORD,
    });
    await expect(owner.getByText("No campaigns yet")).toBeVisible();

    await test.step("another tab follows to the new workspace", async () => {
      const tab = await owner.context().newPage();
      await tab.goto(`${server.url}/dashboard/promotions`);
      await expect(tab.getByText("No promotions yet")).toBeVisible();
      await button(owner, "Workspace: Agency").click();
      await button(owner, "New workspace").click();
      await fill(owner, "Create workspace", { Name: "Client" });
      for (const page of [owner, tab])
        await expect(button(page, "Workspace: Client")).toBeEnabled();
      await tab.close();
    });

    await goTo(owner, "Members");
    const link = await invite(
      owner,
      "analyst@example.com",
      "Analyst: reads and exports, and sees no answer key",
    );
    expect(linkIn(smtp.mails.at(-1))).toBe(link);
    await phone.goto(link);
    await expectAccessible(phone);
    await fill(phone, "Join", { Password: PASSWORD });
    await expect(button(phone, "Workspace: Client")).toBeVisible();
    await expect(phone.getByRole("link", { name: /New campaign|Members|API keys/ })).toHaveCount(0);

    const laptop = await device(DESKTOP);
    await test.step("a forgotten password is replaced, which signs the phone out", async () => {
      await laptop.goto(`${server.url}/forgot`);
      await fill(laptop, "Send me a link", { Email: "Analyst@example.com" });
      await expect.poll(() => smtp.mails.length).toBe(2);
      await laptop.goto(linkIn(smtp.mails[1]));
      await fill(laptop, "Save password", { Password: "another long password" });
      await laptop.waitForURL("**/dashboard");
      await phone.reload();
      await fill(phone, "Sign in", {
        Email: "analyst@example.com",
        Password: "another long password",
      });
      await phone.waitForURL("**/dashboard");
    });

    await test.step("signing out ends one session, and signing out everywhere ends all", async () => {
      const copied = await device({ storageState: await laptop.context().storageState() });
      await button(laptop, "Sign out").click();
      await laptop.waitForURL("**/sign-in");
      await copied.goto(`${server.url}/dashboard`);
      await expect(copied).toHaveURL(/sign-in/);
      await fill(laptop, "Sign in", {
        Email: "analyst@example.com",
        Password: "another long password",
      });
      await laptop.waitForURL("**/dashboard");
      await goTo(phone, "Your account");
      await button(phone, "Sign out everywhere").click();
      await phone.waitForURL("**/sign-in");
      await laptop.reload();
      await expect(laptop).toHaveURL(/sign-in/);
    });

    await goTo(owner, "Audit log");
    await expect(owner.getByRole("region", { name: "Audit log" }).getByRole("row")).toContainText([
      /Joined as analyst.*analyst@example.com/,
      /Invited as analyst.*agency@example.com/,
      /Created the workspace Client/,
    ]);
    await goTo(owner, "Workspace");
    await button(owner, "Delete…").click();
    await saveDialog(owner, "Delete for ever", { "Type the workspace's name": "Client" });
    await expect(button(owner, "Workspace: Agency")).toBeVisible();
    expect(server.output).not.toMatch(/example\.com|"level":[45]0/);
  } finally {
    await server.stop();
    smtp.close();
  }
});

test("single sign-on lets in an invited address that the provider has verified, and no other", async ({
  page: owner,
  device,
}) => {
  const [port, issuer] = [await freePort(), `http://127.0.0.1:${await freePort()}`];
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "playbooth",
        client_secret: "shared",
        redirect_uris: [`http://127.0.0.1:${port}/api/auth/callback/oidc`],
      },
    ],
    claims: { email: ["email", "email_verified"] },
    findAccount: (_, email) => ({
      accountId: email,
      claims: () => ({ sub: email, email, email_verified: !email.startsWith("unverified") }),
    }),
  });
  const listener = createServer(provider.callback()).listen(new URL(issuer).port, "127.0.0.1");
  await once(listener, "listening");
  const server = await Server.start({
    PORT: String(port),
    PLAYBOOTH_OIDC_ISSUER: issuer,
    PLAYBOOTH_OIDC_CLIENT_ID: "playbooth",
    PLAYBOOTH_OIDC_CLIENT_SECRET: "shared",
  });

  async function signOn(email) {
    const page = await device(DESKTOP);
    // The provider's own pages ask another site for a font.
    await page.route(
      (url) => url.hostname !== "127.0.0.1",
      (route) => route.abort(),
    );
    await page.goto(`${server.url}/sign-in`);
    await button(page, "Use single sign-on").click();
    await page.locator("[name=login]").fill(email);
    await page.locator("[name=password]").fill("any");
    await page.getByRole("button", { name: "Sign-in" }).click();
    await button(page, "Continue").click();
    return page;
  }

  try {
    await signIn(owner, server);
    await goTo(owner, "Members");
    for (const email of ["booth@example.com", "unverified@example.com"])
      await invite(owner, email, "Booth: kiosks and handing over prizes");
    await expect(
      (await signOn("booth@example.com")).getByRole("heading", { name: "Hand over a prize" }),
    ).toBeVisible();
    for (const email of ["unverified@example.com", "stranger@example.com"])
      await expect(
        (await signOn(email)).getByText("Your address has no account or invitation here"),
      ).toBeVisible();
  } finally {
    await server.stop();
    listener.close().closeAllConnections();
  }
});

test("a campaign's CSS and HTML reach neither the dashboard nor a script", async ({
  staff,
  server,
}) => {
  const slug = await server.publish({
    rules:
      '<b id="rules">Rules</b><img src="x" onerror="top.document.title=1"><style>body{display:none}</style>',
    design: { css: "h1, body { color: rgb(1, 2, 3) !important }" },
    rounds: [{ id: "r1", game: quiz(1) }],
  });
  await staff.goto(`${server.url}/dashboard/campaigns/${slug}/design`);
  await expect(staff.frameLocator("iframe").getByRole("heading", { level: 1 })).toHaveCSS(
    "color",
    "rgb(1, 2, 3)",
  );
  await expect(staff.getByRole("heading", { level: 1 })).not.toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(staff).toHaveTitle(/Design/);

  await staff.goto(`${server.url}/play/${slug}`);
  const blocked = await staff.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", ({ effectiveDirective }) =>
          resolve(effectiveDirective),
        );
        document.body.insertAdjacentHTML(
          "beforeend",
          '<img src="/none" onerror="document.title = 1">',
        );
      }),
  );
  expect([blocked, await staff.title()]).toEqual(["script-src-attr", "Test"]);
});
