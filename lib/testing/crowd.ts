import { setTimeout as sleep } from "node:timers/promises";
import type { Sql } from "postgres";
import { prize, prizeQuiz } from "./documents";
import { API_KEY, type Server, tokenFor, unique } from "./server";

const QUESTIONS = 3;
const COST = 5;

/** Players who pay points, play for a code, and send every request until it is answered, as a page does. */
export class Crowd {
  readonly slug = unique("crowd");
  readonly codes = new Set<string>();
  readonly faults: string[] = [];
  finished = 0;
  moves = 0;
  resent = 0;

  constructor(private readonly url: string) {}

  async setUp(server: Server, stock: number) {
    const codes = Array.from({ length: stock }, (_, index) => `CODE-${index}`);
    await server.put(`/promotions/${this.slug}`, { name: "Codes", type: "codes", codes });
    await server.put(`/campaigns/${this.slug}`, {
      name: "Crowd",
      players: "token",
      rounds: [{ id: "r1", cost: COST, game: prizeQuiz(QUESTIONS) }],
      prizes: [prize("code", this.slug, { minCorrect: QUESTIONS })],
    });
  }

  private async send(path: string, bearer: string, body = {}, headers = {}) {
    for (let tries = 0; tries < 600; tries++) {
      const reply = await fetch(`${this.url}/api/v1${path}`, {
        method: "POST",
        body: JSON.stringify(body),
        headers: { authorization: `Bearer ${bearer}`, ...headers },
      })
        .then(async (reply) =>
          reply.status >= 500 || reply.status === 429
            ? undefined
            : { ok: reply.ok, body: await reply.json() },
        )
        .catch(() => undefined);
      if (reply?.ok) return reply.body;
      if (reply) throw new Error(`${path}: ${reply.body.code}`);
      this.resent++;
      await sleep(100);
    }
    throw new Error(`${path} got no answer for a minute.`);
  }

  /** One in ten answers rightly. A move that had been acknowledged and then lost would make the next one stale. */
  private async play(number: number) {
    const account = `${this.slug}-${number}`;
    await this.send(
      `/players/${account}/points`,
      API_KEY,
      { amount: 2 * COST },
      { "idempotency-key": account },
    );
    const { pass } = await this.send(`/play/${this.slug}/join`, "", { token: tokenFor(account) });
    let attempt = await this.send(`/play/${this.slug}/rounds/r1/start`, pass);
    for (let question = 0; question < QUESTIONS; question++) {
      const option = attempt.view.question.options.findIndex(
        ({ text }: { text: string }) => text === (number % 10 ? "No" : "Yes"),
      );
      attempt = await this.send(`/attempts/${attempt.id}/moves`, pass, {
        seq: question,
        move: { type: "answer", question, option },
      });
      this.moves++;
    }
    for (const { id } of attempt.awards) {
      const { code } = await this.send(`/awards/${id}/accept`, pass);
      if (this.codes.has(code)) throw new Error(`${code} was given twice.`);
      this.codes.add(code);
    }
    this.finished++;
  }

  /** Plays for as long as `goesOn` says, given the number of plays begun. */
  async run(atOnce: number, goesOn: (begun: number) => boolean) {
    let begun = 0;
    const playOn = async () => {
      while (goesOn(begun))
        await this.play(begun++).catch(({ message }) => this.faults.push(message));
    };
    await Promise.all(Array.from({ length: atOnce }, playOn));
  }

  /** What the database should hold, beside what it does. */
  async books(sql: Sql) {
    const [stored] = await sql`
      with own as (select attempts.* from attempts join campaigns on campaigns.id = campaign_id where slug = ${this.slug})
      select (select count(*)::int from own) as attempts, (select sum(seq)::int from own) as moves,
        (select count(*)::int from awards where attempt_id in (select id from own)) as awards,
        (select count(*)::int from players where id in (select player_id from own) and points = ${COST}) as "chargedOnce"`;
    const acknowledged = {
      attempts: this.finished,
      moves: this.moves,
      awards: this.codes.size,
      chargedOnce: this.finished,
    };
    return { acknowledged, stored: { ...stored } };
  }
}
