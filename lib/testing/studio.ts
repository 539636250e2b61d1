import { makeMove } from "@/lib/attempts/move";
import type { ShownAttempt } from "@/lib/attempts/present";
import { getAttempt } from "@/lib/attempts/read";
import { startAttempt } from "@/lib/attempts/start";
import { campaignDocument } from "@/lib/campaigns/document/campaign";
import { liveCampaign } from "@/lib/campaigns/live";
import { putCampaign } from "@/lib/campaigns/publish";
import { getLeaderboard } from "@/lib/leaderboards/read";
import type { DetailsInput } from "@/lib/players/details";
import { join, type JoinInput } from "@/lib/players/join";
import { admit } from "@/lib/players/pass";
import { acceptAward } from "@/lib/prizes/accept";
import { promotionInput, putPromotion } from "@/lib/prizes/promotions";
import { asFailure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { database } from "@/lib/runtime/runtime";
import { createWorkspace } from "@/lib/workspaces/create";
import { lobbyInput, putLobby } from "@/lib/workspaces/lobbies";
import type { Staff } from "@/lib/workspaces/staff";
import { JWT_SECRET, tokenFor, unique } from "./server";

export const HOUR = 3_600_000;

export const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));

/** The code of a refusal, or "ok". */
export const codeOf = (outcome: Promise<unknown>) =>
  outcome.then(
    () => "ok",
    (error) => asFailure(error)?.code ?? Promise.reject(error),
  );

/** A workspace of its own, on a clock that the test moves. */
export class Studio {
  now = Date.now();

  private constructor(readonly staff: Staff) {}

  static async open() {
    const staff = await createWorkspace(database(), unique("workspace"), "Test");
    await putLobby(
      staff,
      "main",
      lobbyInput.parse({ name: "Games", jwtSecret: JWT_SECRET, dropPreviousSecret: true }),
    );
    return new Studio(staff);
  }

  /** A time for a document, this long from now. */
  in = (ms: number) => new Date(this.now + ms).toISOString();

  async publish(document: object, slug = unique("campaign")) {
    await putCampaign(
      this.staff,
      slug,
      parse(campaignDocument, { name: "Test", players: "token", ...document }),
      this.now,
    );
    return slug;
  }

  async promotion(input: object, key = unique("promotion")) {
    await putPromotion(this.staff, key, parse(promotionInput, { name: key, ...input }));
    return key;
  }

  async join(
    slug: string,
    account = unique("customer"),
    input: JoinInput = { token: tokenFor(account) },
  ) {
    const campaign = await liveCampaign(slug);
    return new Player(
      this,
      account,
      await join(campaign, input, unique("address"), input.token ? Date.now() : this.now),
    );
  }

  /** A player who has started the round `r1`. */
  async playing(slug: string, account?: string) {
    const player = await this.join(slug, account);
    await player.start();
    return player;
  }
}

export class Player {
  attempt!: ShownAttempt;

  constructor(
    private readonly studio: Studio,
    readonly account: string,
    readonly pass: string,
  ) {}

  /** The pass is checked at the real time, so that a test can move days ahead. */
  visitor = async () => ({ ...(await admit(this.pass, Date.now())), now: this.studio.now });
  start = async (round = "r1", details?: DetailsInput) =>
    (this.attempt = await startAttempt(await this.visitor(), round, { details }));
  move = async (move: { type: string }, seq = this.attempt.seq) =>
    (this.attempt = await makeMove(await this.visitor(), this.attempt.id, { seq, move }));
  reload = async () => (this.attempt = await getAttempt(await this.visitor(), this.attempt.id));
  accept = async (award = this.attempt.awards[0]!) => acceptAward(await this.visitor(), award.id);
  board = async (limit = 10, round?: string) =>
    getLeaderboard(await this.visitor(), { limit, round });
  won = () => this.attempt.awards.map(({ prize }) => prize).sort();

  /** Y picks "Yes" and N picks "No". A pause between answers is waited out. */
  async answer(pattern: string) {
    for (const [index, letter] of [...pattern].entries()) {
      if (index > 0) this.studio.now += 1200;
      const { question } = this.attempt.view as {
        question: { index: number; options: { text: string }[] };
      };
      await this.move({
        type: "answer",
        question: question.index,
        option: question.options.findIndex(({ text }) => text[0] === letter),
      } as { type: string });
    }
    return this.attempt;
  }
}
