import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { giveDetails } from "@/lib/attempts/give-details";
import { makeMove, moveInput } from "@/lib/attempts/move";
import type { ShownAttempt } from "@/lib/attempts/present";
import { getAttempt } from "@/lib/attempts/read";
import { showSolution } from "@/lib/attempts/solution";
import { startAttempt } from "@/lib/attempts/start";
import {
  asksFirst,
  checkedDetails,
  type DetailsInput,
  detailsInput,
  REQUIRED,
} from "@/lib/players/details";
import { emailAddress, sendCode } from "@/lib/players/email-codes";
import { join, joinInput } from "@/lib/players/join";
import { politeIn } from "@/lib/players/names";
import type { Visitor } from "@/lib/players/pass";
import { acceptAward } from "@/lib/prizes/accept";
import { asFailure, Failure, type RefusalCode, REFUSALS } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { visitOf } from "./arrive";
import { arrivalScreen, buildScreen, gameTextsOf, type Place, viewerOf, type Visit } from "./build";
import { type Screen, TABS } from "./screen";
import { describeBarrier, wordingFor } from "./wording";

/** The page's one form: its hidden fields, the button that was pressed, and whatever was typed. */
export type Posted = Record<string, string | undefined>;

export interface Submission {
  visit: Visit;
  posted: Posted;
  address: string;
  /** What brought the player. */
  source: string;
  /** Makes the player of a visitor who has no pass. A kiosk has its own way. */
  joinGuest?(name: string | undefined, details: DetailsInput | undefined): Promise<string>;
}

const LONGEST_PAUSE_MS = 3500;

const filled = (text: string | undefined): string | undefined => text?.trim() || undefined;

function detailsFrom(posted: Posted): DetailsInput {
  const under = (prefix: string): [string, string | undefined][] =>
    Object.entries(posted).flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value]] : [],
    );
  const contact = {
    name: filled(posted.name),
    email: filled(posted.email),
    phone: filled(posted.phone),
  };
  return parse(detailsInput, {
    ...contact,
    fields: Object.fromEntries(under("fields.")),
    consents: under("consents.").map(([id]) => id),
  });
}

function visitorOf({ campaign, joined, now }: Visit): Visitor {
  if (!joined) throw new Failure("unauthenticated", "Join first.");
  return { campaign, now, playerId: joined.playerId };
}

const nicknameFrom = ({ visit, posted }: Submission): string | undefined =>
  politeIn(
    visit.campaign.plan.document.language,
    parse(joinInput.shape.name, posted.nickname, "nickname"),
    "nickname",
  );

async function becomePlayer(submission: Submission, pass: string): Promise<void> {
  const { campaign, language } = submission.visit;
  submission.visit = await visitOf(campaign, pass, language, Date.now());
}

async function placeOf({ visit, posted }: Submission): Promise<Place> {
  const [tab, board] = (posted.show ?? posted.tab ?? "").split(":");
  const keepsAttempt = posted.attempt && visit.joined && posted.pick === undefined;
  return {
    round: posted.pick ?? posted.round,
    tab: z.enum(TABS).safeParse(tab).data,
    boardOfRound: board === "round",
    attempt: keepsAttempt ? await getAttempt(visitorOf(visit), posted.attempt!) : undefined,
  };
}

/** Looking at another tab does not lose a code that is on its way. */
async function stay(submission: Submission): Promise<Screen> {
  const { visit, posted } = submission;
  const screen = await buildScreen(visit, await placeOf(submission));
  const awaitsCode = screen.gate && posted.codeSent && posted.pick === undefined;
  return awaitsCode ? { ...screen, gate: { needs: "code" }, typed: typedIn(posted) } : screen;
}

async function start(submission: Submission): Promise<Screen> {
  const { visit, posted, address, source, joinGuest } = submission;
  const name = nicknameFrom(submission);
  const form = visit.campaign.plan.document.details;
  const isAsked =
    asksFirst(form, visit.campaign.plan.roundsById.get(posted.start!)) &&
    !(await viewerOf(visit)).player.details;
  if (isAsked && !posted.form)
    return {
      ...(await buildScreen(visit, { round: posted.start })),
      form,
      typed: { nickname: name ?? "" },
    };
  const details = isAsked ? detailsFrom(posted) : undefined;
  if (details) checkedDetails(form, details, visit.now);

  if (!visit.joined)
    await becomePlayer(
      submission,
      await (joinGuest?.(name, details) ?? join(visit.campaign, { name }, address, Date.now())),
    );
  return buildScreen(submission.visit, {
    attempt: await startAttempt(visitorOf(submission.visit), posted.start!, { details, source }),
  });
}

/** Without scripts nothing holds a quick player back during a pause, so the server waits for them. */
async function move({ visit, posted }: Submission): Promise<Screen> {
  const input = parse(moveInput, { seq: Number(posted.seq), move: parse(jsonText, posted.move) });
  const make = (now: number): Promise<ShownAttempt> =>
    makeMove({ ...visitorOf(visit), now }, posted.attempt ?? "", input);
  const attempt = await make(visit.now).catch(async (error: unknown) => {
    const until =
      asFailure(error)?.code === "too-early" ? asFailure(error)?.particulars.until : undefined;
    if (!until || until - visit.now > LONGEST_PAUSE_MS) throw error;
    await sleep(until - visit.now);
    return make(until);
  });
  return buildScreen(visit, { attempt });
}

const jsonText = z
  .string()
  .max(64_000)
  .transform((text, context): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      context.addIssue("This is not JSON.");
    }
  });

/** By the name of the button. */
const INTENTS: Record<string, (submission: Submission) => Promise<Screen>> = {
  start,
  move,
  async details(submission) {
    await giveDetails(
      visitorOf(submission.visit),
      submission.posted.attempt ?? "",
      detailsFrom(submission.posted),
    );
    return stay(submission);
  },
  async accept(submission) {
    await acceptAward(visitorOf(submission.visit), submission.posted.accept!);
    return stay(submission);
  },
  async sendCode(submission) {
    const { visit, posted, address } = submission;
    nicknameFrom(submission);
    await sendCode(
      visit.campaign,
      parse(emailAddress, posted.email, "email"),
      { address, language: visit.language },
      visit.now,
    );
    return { ...(await stay(submission)), gate: { needs: "code" }, typed: typedIn(posted) };
  },
  async confirm(submission) {
    const { visit, posted, address } = submission;
    const proof = {
      email: parse(emailAddress, posted.email, "email"),
      code: posted.code,
      name: nicknameFrom(submission),
    };
    await becomePlayer(submission, await join(visit.campaign, proof, address, visit.now));
    return arrivalScreen(submission.visit, { round: posted.round });
  },
  async solution(submission) {
    const { visit, posted } = submission;
    const solution = showSolution(await viewerOf(visit), posted.solution!);
    return { ...(await stay(submission)), solution, gameTexts: gameTextsOf(visit, solution.kind) };
  },
  async review(submission) {
    const solution = await getAttempt(visitorOf(submission.visit), submission.posted.review!);
    return {
      ...(await stay(submission)),
      solution,
      gameTexts: gameTextsOf(submission.visit, solution.kind),
    };
  },
  resume: ({ visit, posted }) => arrivalScreen(visit, { round: posted.round }),
};

const typedIn = (posted: Posted): Record<string, string> =>
  Object.fromEntries(
    Object.entries(posted).filter(([name]) =>
      /^(nickname|name|email|phone|code|fields\..*|consents\..*)$/.test(name),
    ),
  ) as Record<string, string>;

/** The screen as it now is, with the failure in the player's own language. */
async function explain(
  submission: Submission,
  { code, message, particulars }: Failure,
): Promise<Screen> {
  const { visit, posted } = submission;
  const { t } = wordingFor(visit.campaign.plan, visit.language);
  const isLost = code === "unauthenticated" || code === "not-found";
  const isRefusal = (REFUSALS as readonly string[]).includes(code);
  const afresh = isLost || posted.start !== undefined;
  const screen = await stay({
    ...submission,
    visit: code === "unauthenticated" ? { ...visit, joined: undefined } : visit,
    posted: afresh
      ? { ...posted, attempt: undefined, round: posted.start ?? posted.round }
      : posted,
  });
  const kept = { ...screen, typed: typedIn(posted) };

  if (code === "invalid" && posted.move === undefined) {
    const textFor = (path: string, why: string): string =>
      t(
        path === "nickname"
          ? "join.badNickname"
          : why === REQUIRED
            ? "details.required"
            : "details.invalid",
      );
    const errors = Object.fromEntries(
      particulars.errors!.map(({ path, message }) => [path, textFor(path, message)]),
    );
    return {
      ...kept,
      errors,
      form: posted.form ? visit.campaign.plan.document.details : undefined,
    };
  }
  if (code === "unauthenticated" && posted.confirm !== undefined)
    return { ...kept, errors: { code: t("join.badCode") } };
  if (isRefusal && !screen.refusal)
    return {
      ...screen,
      refusal: describeBarrier(
        visit.campaign,
        { code: code as RefusalCode, until: particulars.until },
        wordingFor(visit.campaign.plan, visit.language),
      ),
    };
  if (isRefusal || posted.move !== undefined || (isLost && screen.gate)) return kept;
  // Only a rehearsal can hold a game that cannot start, and its player is staff.
  if (code === "illegal-move") return { ...kept, notice: message };
  return {
    ...kept,
    notice: t(
      code === "rate-limited"
        ? "error.busy"
        : code === "award-closed"
          ? "error.prizeClosed"
          : "error.other",
    ),
  };
}

/** Does what the pressed button asks, and returns the screen that follows. */
export async function respond(submission: Submission): Promise<Screen> {
  const [, act = stay] =
    Object.entries(INTENTS).find(([button]) => submission.posted[button] !== undefined) ?? [];
  try {
    return await act(submission);
  } catch (error) {
    const failure = asFailure(error);
    if (!failure) throw error;
    return explain(submission, failure);
  }
}
