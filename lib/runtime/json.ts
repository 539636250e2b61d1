import { Failure } from "./failure";

/** Room for a million codes. Each value takes far more memory than the two or three bytes that spell it. */
const MOST_VALUES = 1_200_000;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

function countValues(json: Uint8Array): number {
  let [values, inString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const byte = json[at];
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH) at++;
    else if (!inString && (byte === COMMA || byte === BRACKET || byte === BRACE)) values++;
  }
  return values;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function parseJson(json: Uint8Array): unknown {
  if (json.length > MOST_VALUES && countValues(json) > MOST_VALUES)
    throw new Failure(
      "too-large",
      "JSON may hold at most 1,200,000 values, and a list 1,000,000 items.",
    );
  try {
    return JSON.parse(utf8.decode(json));
  } catch (error) {
    throw new Failure("unreadable", `This is not JSON in UTF-8: ${(error as Error).message}`);
  }
}
