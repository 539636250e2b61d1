import { decodeHTMLStrict } from "entities";
import { attempt } from "es-toolkit";
import { z } from "zod";
import { Unreadable } from "@/lib/engine/reader";
import { bounded, type Found, mixedIn } from "./draft";

const words = z.union([z.string(), z.number().transform(String)]);
const result = z.object({
  question: z.string(),
  correct_answer: words,
  incorrect_answers: z.array(words),
});
const reply = z.object({ results: z.array(z.unknown()) });

/** The text, if it is meant as JSON, without the fence that a chat puts around it. */
export function jsonIn(text: string): string | undefined {
  const bare = text.trim().replace(/^```\w{0,20}\n|\n```$/g, "");
  return /^(\[\s*)?(\{\s*["}]|\]$)/.test(bare) ? bare : undefined;
}

const fromBase64 = (text: string): string =>
  new TextDecoder("utf-8", { fatal: true }).decode(
    Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)),
  );

/** The older of the two URL encodings writes a space as `+`, and both escape a real one. */
const fromUrl = (text: string): string => decodeURIComponent(text.replaceAll("+", " "));

/** A reply does not name its encoding, but only one of them suits all of its texts. */
function decoderFor(texts: string[]): (text: string) => string {
  const suits = (alphabet: RegExp, decode: (text: string) => string): boolean =>
    texts.every((text) => alphabet.test(text) && !attempt(() => decode(text))[0]);
  if (texts.every(({ length }) => length % 4 === 0) && suits(/^[A-Za-z\d+/=]*$/, fromBase64))
    return fromBase64;
  return suits(/^[\w.~!*'()%+-]*$/, fromUrl) ? fromUrl : decodeHTMLStrict;
}

/** A reply of Open Trivia DB, a list of replies, or a list of their results. */
export function readOpenTrivia(text: string): Found[] {
  const [damage, json] = attempt<unknown, Error>(() => JSON.parse(text));
  if (damage) throw new Unreadable("This JSON is damaged or incomplete. Download it again.");
  const entries = bounded([json].flat()).flatMap(
    (part) => reply.safeParse(part).data?.results ?? [part],
  );
  const results = bounded(entries).map((entry) => result.safeParse(entry).data);
  const decode = decoderFor(
    results.flatMap((each) =>
      each ? [each.question, each.correct_answer, ...each.incorrect_answers] : [],
    ),
  );
  const plain = (encoded: string): string =>
    decode(encoded).replaceAll("\0", "").trim().toWellFormed();
  return results.map((each, index) => {
    const where = `Question ${index + 1}`;
    if (!each || !plain(each.correct_answer))
      return { where, why: "It needs question, correct_answer and incorrect_answers." };
    const options = mixedIn([plain(each.correct_answer)], each.incorrect_answers.map(plain));
    return { where, text: plain(each.question), options };
  });
}
