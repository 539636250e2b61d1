import { Failure } from "./failure";

/** Room for a million codes. Each value takes far more memory than the two or three bytes that spell it. */
const MOST_VALUES = 1_200_000;

function countValues(json: string): number {
  let [values, inString] = [0, false];
  for (let at = 0; at < json.length; at++) {
    const sign = json[at];
    if (sign === '"') inString = !inString;
    else if (sign === "\\") at++;
    else if (!inString && (sign === "," || sign === "[" || sign === "{")) values++;
  }
  return values;
}

export function parseJson(json: string): unknown {
  if (json.length > MOST_VALUES && countValues(json) > MOST_VALUES)
    throw new Failure(
      "too-large",
      "JSON may hold at most 1,200,000 values, and a list 1,000,000 items.",
    );
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Failure("unreadable", `This is not JSON: ${(error as Error).message}`);
  }
}
