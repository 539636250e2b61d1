import { prize, quiz } from "@/lib/testing/documents";
import { listedMatch } from "@/lib/testing/loopback";
import { API_KEY, JWT_SECRET, tokenFor } from "@/lib/testing/server";
import { StaffClient } from "@/lib/testing/staff";

/** In the name of everything that the first workspace owns, so that a leak shows. */
export const MARK = "confidential";
/** Not for analysts or booth staff either. */
export const SECRETS = new RegExp(`UNUSED-CODE|whsec_|${JWT_SECRET}|correct\\\\?":true`);

async function play(server, slug, proof) {
  const { pass } = await server.call("POST", `/play/${slug}/join`, proof);
  const { id, view } = await server.call("POST", `/play/${slug}/rounds/r1/start`, {}, pass);
  const move = {
    type: "answer",
    question: 0,
    option: view.question.options.findIndex(({ text }) => text === "Yes"),
  };
  return { pass, ...(await server.call("POST", `/attempts/${id}/moves`, { seq: 0, move }, pass)) };
}

/** A workspace with one of everything and a member in each role, and a second one with an owner. */
export async function buildWorld(server, receiverUrl) {
  const owner = await StaffClient.signIn(server);
  const staff = { owner };
  const keys = { owner: API_KEY };
  for (const role of ["editor", "analyst", "booth"])
    staff[role] = await owner.hire(`${MARK}-${role}@example.com`, role);
  for (const role of ["editor", "analyst"])
    keys[role] = await owner.act("api-keys/createKey", { name: MARK, role });
  await owner.act("api-keys/createKey", { name: "Spare", role: "analyst" });
  await owner.act("members/invite", { email: `${MARK}@example.com`, role: "editor" });

  const feed = {
    name: "Feed",
    file: JSON.stringify({ matches: [listedMatch(1, "Home", "Away", "2030-01-01T12:00:00Z")] }),
  };
  const webhook = { url: receiverUrl, events: ["attempt.finished"] };
  await server.put("/feeds/ours", { ...feed, name: MARK });
  await server.put("/webhooks/ours", { ...webhook, url: `${receiverUrl}/${MARK}` });
  await server.put("/lobbies/ours", { name: MARK, jwtSecret: JWT_SECRET });
  await server.put("/segments/ours", { name: MARK, members: [MARK] });
  await server.put("/promotions/ours", { name: MARK, type: "codes", codes: ["UNUSED-CODE"] });
  await server.put("/promotions/hat", { name: MARK, type: "item", code: "UNUSED-CODE" });
  const rounds = [{ id: "r1", name: MARK, game: quiz(1) }];
  const slug = await server.publish({
    name: MARK,
    players: "token",
    rounds,
    prizes: [prize("hat", "hat", { minCorrect: 1 })],
  });
  const guestSlug = await server.publish({ name: MARK, rounds });
  await owner.act("booth/add", { slug: guestSlug, name: MARK });
  const customer = await play(server, slug, { token: tokenFor(MARK) });
  const team = await owner.act("members/readTeam");

  const founder = await StaffClient.signIn(server);
  await founder.act("workspace-settings/add", { name: "Rival" });
  const rival = await founder.hire("rival@example.com", "owner");
  const rivalKey = await rival.act("api-keys/createKey", { name: "Rival", role: "owner" });
  await server.call(
    "PUT",
    "/campaigns/rival",
    { name: "Rival", rounds: [{ id: "r1", game: quiz(1) }] },
    rivalKey,
  );

  return {
    staff: { ...staff, rival, stranger: new StaffClient(server) },
    keys: { ...keys, rival: rivalKey, stranger: "not a key" },
    passes: {
      holder: customer.pass,
      neighbour: (await server.call("POST", `/play/${slug}/join`, { token: tokenFor("neighbour") }))
        .pass,
      rival: (await server.call("POST", "/play/rival/join", {})).pass,
      stranger: "not a pass",
    },
    /** What names something in any workspace, so that using it from another must be refused. */
    names: {
      slug,
      guestSlug,
      workspaceKey: "main",
      attempt: customer.id,
      award: customer.awards[0].id,
      guestAttempt: (await play(server, guestSlug, {})).id,
      playerId: (await server.get(`/campaigns/${slug}/activity`)).rows[0].playerId,
      kiosk: (await owner.act("booth/readKiosks"))[0].id,
      delivery: (await owner.act("webhooks/readDeliveries", { key: "ours" })).rows[0].id,
      spareKey: (await owner.act("api-keys/readKeys")).at(-1).id,
      invitation: team.invitations[0].id,
      editorId: team.members.find(({ role }) => role === "editor").userId,
    },
    values: { feed, webhook, draftVersion: 1, ticket: customer.awards[0].id.slice(0, 8) },
  };
}
