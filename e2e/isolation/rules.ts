import { quiz } from "@/lib/testing/documents";

const OWNERS = ["owner"];
const EDITORS = ["owner", "editor"];
const READERS = ["owner", "editor", "analyst"];
const BOOTH = ["owner", "editor", "booth"];
export const MEMBERS = ["owner", "editor", "analyst", "booth"];

/** What needs no account. Each is guarded by a secret in its input, if by anything. */
export const PUBLIC = [
  ...[
    "enter",
    "beginSingleSignOn",
    "setUp",
    "register",
    "askForReset",
    "reset",
    "joinAnew",
    "leave",
  ].map((name) => `entrance/${name}`),
  ...["play/act", "kiosk/pair", "kiosk/actAtKiosk", "kiosk/readBoard"],
  ...[
    "/sign-in",
    "/sign-up",
    "/setup",
    "/forgot",
    "/reset",
    "/join",
    "/kiosk",
    "/kiosk/board",
    "/lobby/[workspace]/[lobby]",
  ],
  ...["", "/draw", "/draw/entries.txt", "/preview.png"].map((rest) => `/play/[campaign]${rest}`),
  ...[
    "/assets/[name]",
    "/icon.svg",

    "/api/auth/[...nextauth]",
    "/api/v1/[...path]",
    "/[...unknown]",
    "/_not-found",
    "/_global-error",
  ],
  ...[
    "POST /play/{campaign}/join",
    "POST /play/{campaign}/code",
    "GET /attempts/{id}/pictures/{name}",
  ],
];

/** Routes for a pass, with what each is sent. */
export const PLAYERS = {
  "GET /play/{campaign}": undefined,
  "GET /play/{campaign}/leaderboard": undefined,
  "POST /play/{campaign}/rounds/{round}/start": {},
  "GET /attempts/{id}": undefined,
  "POST /attempts/{id}/moves": { seq: 0, move: { type: "expire" } },
  "POST /attempts/{id}/details": { name: "Changed" },
  "POST /awards/{id}/accept": {},
};

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
const CORRECTION = { cancelled: true };
const slug = (own) => own.slug;
const inRound = ({ slug }) => ({ slug, round: "r1" });
const corrected = ({ slug }) => ({ slug, round: "r1", question: "q1", correction: CORRECTION });
const ofDraft = ({ slug, draftVersion }) => ({ slug, version: draftVersion });

/**
 * Who may call each, and with what: a value, or a function of the workspace's own things. A third item
 * names the refusal that even they get. Calls are made in this order, so what destroys comes last.
 */
export const STAFF = {
  "dashboard/readCampaigns": [READERS],
  "dashboard/create": [EDITORS, { template: "blank", timezone: "UTC" }],
  "dashboard/duplicate": [EDITORS, slug],
  "campaign/readStatus": [READERS, slug],
  "campaign/readDraft": [EDITORS, slug],
  "campaign/readReview": [EDITORS, ofDraft],
  "campaign/publish": [EDITORS, ofDraft],
  "campaign/saveDraft": [EDITORS, (own) => ({ ...ofDraft(own), changes: [] })],
  "campaign/openRehearsal": [EDITORS, ({ slug }) => ({ slug })],
  "campaign/relink": [EDITORS, ({ slug }) => ({ slug, wanted: "moved" }), "invalid"],
  "campaign/makeSampleToken": [EDITORS, slug],
  "campaign/blankGame": [MEMBERS, { kind: "sudoku" }],
  "campaign/readCatalogue": [MEMBERS, []],
  "campaign/generate": [
    EDITORS,
    { game: { kind: "sudoku", givens: ".".repeat(81) }, order: { language: "en" }, count: 1 },
  ],
  "activity/readActivity": [READERS, ({ slug }) => ({ slug })],
  "insights/readInsights": [READERS, ({ slug }) => ({ slug })],
  "results/readAnswers": [EDITORS, inRound],
  "results/readBoard": [READERS, (own) => ({ ...inRound(own), page: 0 })],
  "results/readWinners": [READERS, inRound],
  "results/preview": [EDITORS, corrected],
  "results/correct": [EDITORS, corrected],
  "results/finalise": [EDITORS, inRound, "unresolved"],
  "promotions/readPromotions": [READERS],
  "segments/readSegments": [READERS],
  "segments/readMembers": [READERS, "ours"],
  "players/readPlayers": [READERS, {}],
  "players/readTimeline": [READERS, (own) => own.playerId],
  "players/hideName": [EDITORS, ({ playerId }) => ({ playerId, hidden: true })],
  "players/disqualify": [
    EDITORS,
    ({ slug, playerId }) => ({ slug, playerId, disqualified: false }),
  ],
  "players/givePoints": [EDITORS, { customerId: "someone", amount: 1 }],
  "players/giveTurn": [EDITORS, ({ slug }) => ({ slug, player: "someone" })],
  "booth/readTickets": [BOOTH, (own) => own.ticket],
  "booth/readPlays": [BOOTH],
  "booth/readKiosks": [BOOTH],
  "booth/readKioskCampaigns": [BOOTH],
  "booth/add": [BOOTH, ({ guestSlug }) => ({ slug: guestSlug, name: "Tablet" })],
  "booth/replay": [BOOTH, (own) => own.guestAttempt],
  "booth/revoke": [BOOTH, (own) => own.kiosk],
  "players/markHandedOver": [BOOTH, (own) => own.award],
  "feeds/readFeeds": [READERS],
  "feeds/readFixtures": [READERS],
  "feeds/saveFeed": [EDITORS, (own) => ({ key: "ours", ...own.feed })],
  "feeds/refresh": [EDITORS, "ours"],
  "lobbies/readLobbies": [READERS],
  "lobbies/saveLobby": [OWNERS, { key: "extra", name: "Extra" }],
  "webhooks/readWebhooks": [OWNERS],
  "webhooks/saveWebhook": [OWNERS, (own) => ({ key: "extra", ...own.webhook })],
  "webhooks/readDeliveries": [OWNERS, { key: "ours" }],
  "webhooks/resend": [EDITORS, (own) => own.delivery],
  "webhooks/removeWebhook": [OWNERS, "extra"],
  "api-keys/readKeys": [OWNERS],
  "api-keys/createKey": [OWNERS, { name: "Extra", role: "owner" }],
  "api-keys/revokeKey": [OWNERS, (own) => own.spareKey],
  "members/readTeam": [OWNERS],
  "members/invite": [OWNERS, { email: "new@example.com", role: "owner" }],
  "members/withdraw": [OWNERS, (own) => own.invitation],
  "members/changeRole": [OWNERS, ({ editorId }) => ({ userId: editorId, role: "editor" })],
  "audit-log/readLog": [OWNERS, {}],

  "workspace-settings/open": [MEMBERS, (own) => own.workspaceKey],
  "workspace-settings/rename": [OWNERS, { name: "Renamed" }],
  "workspace-settings/destroy": [OWNERS, { name: "Not its name" }, "invalid"],
  "account/change": [
    MEMBERS,
    { current: "not the password", password: "another long password" },
    "invalid",
  ],
  "entrance/join": [[], "not an invitation"],

  "POST /dashboard/assets": [EDITORS, SVG],
  "POST /dashboard/read": [EDITORS, "A1\nA2"],
  "POST /dashboard/import": [EDITORS, { name: "Imported" }],
  "POST /dashboard/promotions/save": [EDITORS, { key: "ours", name: "Changed", type: "codes" }],
  "POST /dashboard/segments/save": [EDITORS, { key: "ours", name: "Changed" }],
  "POST /dashboard/campaigns/[campaign]/invitees": [EDITORS, { invitees: ["a"] }],
  "GET /dashboard/campaigns/[campaign]/invites.csv": [EDITORS],
  "GET /dashboard/campaigns/[campaign]/campaign.zip": [EDITORS],
  "GET /dashboard/campaigns/[campaign]/export/[file]": [READERS],
  "GET /dashboard/players/[player]/personal-data.json": [EDITORS],

  "GET /campaigns/{campaign}": [EDITORS],
  "GET /campaigns/{campaign}/campaign.zip": [EDITORS],
  "POST /campaigns": [EDITORS, { name: "Imported" }],
  ...Object.fromEntries(
    ["activity", "insights", "eligibility"]
      .concat(
        ["activity", "participants", "winners", "answers"].flatMap((list) => [
          `${list}.csv`,
          `${list}.xlsx`,
        ]),
      )
      .map((name) => [`GET /campaigns/{campaign}/${name}`, [READERS]]),
  ),
  "POST /campaigns/{campaign}/turns": [EDITORS, { player: "someone", count: 1 }],
  "POST /campaigns/{campaign}/invites": [EDITORS, { invitees: ["a"] }],
  "GET /campaigns/{campaign}/invites.csv": [EDITORS],
  "PUT /campaigns/{campaign}/rounds/{round}/answers/{question}": [EDITORS, CORRECTION],
  "GET /campaigns/{campaign}/rounds/{round}/answers/{question}": [EDITORS],
  "POST /campaigns/{campaign}/finalise": [EDITORS, {}, "unresolved"],
  "POST /campaigns/{campaign}/rounds/{round}/finalise": [EDITORS, {}, "unresolved"],
  "GET /lobbies/{key}": [READERS],
  "PUT /lobbies/{key}": [OWNERS, { name: "Changed" }],
  "GET /segments/{key}": [READERS],
  "PUT /segments/{key}": [EDITORS, { name: "Changed" }],
  "GET /promotions/{key}": [READERS],
  "PUT /promotions/{key}": [EDITORS, { name: "Changed", type: "codes" }],
  "GET /feeds/{key}": [READERS],
  "PUT /feeds/{key}": [EDITORS, (own) => own.feed],
  "GET /webhooks/{key}": [OWNERS],
  "PUT /webhooks/{key}": [OWNERS, (own) => own.webhook],
  "POST /assets": [EDITORS, SVG],
  "GET /players/{player}": [READERS],
  "GET /players/{player}/personal-data.json": [EDITORS],
  "POST /players/{player}/points": [EDITORS, { amount: 1 }],

  "DELETE /players/{player}": [EDITORS],
  "players/erase": [EDITORS, ({ playerId }) => ({ playerId })],
  "PUT /campaigns/{campaign}": [
    EDITORS,
    { name: "Replaced", rounds: [{ id: "r1", game: quiz(1) }] },
  ],
  "campaign/pause": [EDITORS, ({ slug }) => ({ slug, message: "" })],
  "dashboard/archive": [EDITORS, ({ slug }) => ({ slug, archived: true })],
  "dashboard/remove": [EDITORS, ({ slug }) => ({ slug, name: "Replaced" })],
  "workspace-settings/add": [OWNERS, { name: "Another" }],
  "account/leaveEverywhere": [MEMBERS],
};
