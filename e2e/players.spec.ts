import { prize, quiz } from "@/lib/testing/documents";
import { mailServer } from "@/lib/testing/loopback";
import { JWT_SECRET, Server, tokenFor, unique } from "@/lib/testing/server";
import { field } from "./dashboard";
import { button, expect, expectAccessible, test } from "./fixtures";

test("an email player signs in by code, cannot skip the form, and collects a prize after the campaign's end", async ({
  phone,
  page,
}) => {
  const { url, mails, close } = await mailServer();
  const server = await Server.start({ SMTP_URL: url });

  async function signIn(device) {
    await device.goto(`${server.url}/play/mailed`, { waitUntil: "networkidle" });
    await field(device, "Email address").fill("kim@example.com");
    await button(device, "Send me a code").click();
    await field(device, "Code").fill("wrong");
    await button(device, "Confirm").click();
    await expect(device.getByText("That code is wrong")).toBeVisible();
    await button(device, "Prizes").click();
    await expect(button(device, "Prizes")).toHaveAttribute("aria-current", "true");
    await field(device, "Code").fill(/Your code is (\d+)/.exec(mails.at(-1))[1]);
    await button(device, "Confirm").click();
  }

  try {
    await server.put("/promotions/code", { name: "A code", type: "codes", codes: ["007"] });
    const details = {
      name: "required",
      consents: [{ id: "age", text: "I am 18", required: true }],
    };
    const document = {
      name: "Mailed",
      players: "email",
      details,
      rounds: ["r1", "r2"].map((id) => ({ id, game: quiz(1) })),
      prizes: [prize("code", "code", { minCorrect: 1 })],
    };
    await server.put("/campaigns/mailed", document);
    await signIn(phone);
    await button(phone, "Start").click();
    await button(phone, "Yes").click();
    await field(phone, "Name").waitFor();
    await phone.reload({ waitUntil: "networkidle" });
    await field(phone, "Name").fill("Kim");
    await button(phone, "Continue").click();
    await expect(phone.getByText("This is required.")).toBeVisible();
    await expectAccessible(phone);
    await field(phone, "I am 18").check();
    await button(phone, "Continue").click();
    await expect(phone.getByRole("heading", { name: "You won!" })).toBeVisible();

    await server.put("/campaigns/mailed", { ...document, endsAt: new Date().toISOString() });
    await signIn(page);
    await button(page, "Accept").click();
    await expect(page.locator(".pb-award code")).toHaveText("007");
  } finally {
    await server.stop();
    close();
  }
});

test("a lobby keeps its token through a reload, and a later visitor without one is offered the sign-in page", async ({
  phone,
  server,
}) => {
  const lobby = unique("lobby");
  await server.put(`/lobbies/${lobby}`, {
    name: "Arcade",
    jwtSecret: JWT_SECRET,
    loginUrl: "https://example.com/login",
  });
  const slug = await server.publish({
    players: "token",
    lobby,
    listed: true,
    language: "ar",
    design: { theme: "stadium" },
    rounds: [{ id: "r1", game: quiz(1) }],
  });
  await server.publish({ lobby, rounds: [{ id: "r1", game: quiz(1) }] });
  await phone.goto(`${server.url}/lobby/main/${lobby}?token=${tokenFor(unique("customer"))}`, {
    waitUntil: "networkidle",
  });
  await expect(phone).toHaveURL(`${server.url}/lobby/main/${lobby}`);
  await phone.reload({ waitUntil: "networkidle" });
  await expectAccessible(phone);
  await phone.getByRole("link", { name: "العب" }).click();
  await expect(button(phone, "ابدأ")).toHaveCSS("direction", "rtl");
  await expectAccessible(phone);

  const later = await phone.context().newPage();
  await later.goto(`${server.url}/play/${slug}?lang=en`, { waitUntil: "networkidle" });
  await expect(later.getByRole("link", { name: "Sign in" })).toHaveAttribute(
    "href",
    "https://example.com/login",
  );
  expect(
    (
      await later.request.get(await later.locator('[property="og:image"]').getAttribute("content"))
    ).headers()["content-type"],
  ).toBe("image/png");
});
