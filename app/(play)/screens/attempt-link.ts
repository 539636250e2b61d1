import type { ShownAttempt } from "@/lib/attempts/present";
import type { Reply } from "@/lib/ui/play/board";
import { persist, sleep } from "./persist";

interface Refused {
  code: string;
  reason?: string;
  until?: string;
}

interface Listener {
  onAttempt(attempt: ShownAttempt): void;
  onOffline(offline: boolean): void;
  /** The attempt cannot go on, and the page has to ask why. */
  onBarred(): void;
}

export interface AttemptLink {
  serverTime(): number;
  send(move: object): Promise<Reply<never>>;
  refresh(): Promise<unknown>;
}

const TIMEOUT_MS = 8000;
const GAME_REFUSALS = ["illegal-move", "invalid", "too-large"];

/** A live board's line to the API. `receivedAt` is when `first` arrived, on the page's monotonic clock. */
export function linkAttempt(
  first: ShownAttempt,
  receivedAt: number,
  pass: string,
  listener: Listener,
): AttemptLink {
  let attempt = first;
  let offset = Date.parse(first.now) - receivedAt;
  let queue: Promise<unknown> = Promise.resolve();
  const serverTime = (): number => performance.now() + offset;

  async function request(body?: object): Promise<Refused | undefined> {
    const reply = await fetch(`/api/v1/attempts/${attempt.id}${body ? "/moves" : ""}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${pass}`, "content-type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (reply.status === 429 || reply.status >= 500)
      throw new Error(`The server answered ${reply.status}.`);
    const answer = await reply.json();
    if (!reply.ok) return answer;
    attempt = answer.partial ? { ...answer, view: { ...attempt.view, ...answer.view } } : answer;
    // Every reply is a little late, so the one that puts the server furthest ahead is nearest the truth.
    offset = Math.max(offset, Date.parse(attempt.now) - performance.now());
    listener.onAttempt(attempt);
    return undefined;
  }

  const call = (body?: object): Promise<Refused | undefined> =>
    persist(() => request(body), listener.onOffline);

  async function deliver(move: object): Promise<Reply<never>> {
    if (attempt.status !== "playing") return { refused: "finished" };
    const refused = await call({ seq: attempt.seq, move });
    if (!refused) return { view: attempt.view as never };
    if (refused.code === "too-early") {
      await sleep(Math.max(50, Date.parse(refused.until!) - serverTime()));
      return deliver(move);
    }
    if (refused.code === "stale" || refused.code === "finished") await call();
    else if (!GAME_REFUSALS.includes(refused.code)) listener.onBarred();
    return { refused: refused.code, reason: refused.reason };
  }

  const inTurn = <Answer>(step: () => Promise<Answer>): Promise<Answer> =>
    (queue = queue.then(step)) as Promise<Answer>;

  return {
    serverTime,
    send(move) {
      const { seq } = attempt;
      // A countdown that ran out while an answer was on its way must not end the next question.
      const isOvertaken = (): boolean =>
        "type" in move && move.type === "expire" && attempt.seq !== seq;
      return inTurn(async () => (isOvertaken() ? { refused: "stale" } : deliver(move)));
    },
    refresh: () => inTurn(() => call()),
  };
}
