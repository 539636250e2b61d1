interface Worded {
  text: string;
  image?: string;
}

export type Repeat = "in the round" | "in the file";

/** One wording may be asked of many pictures. */
const identity = ({ text, image = "" }: Worded): string =>
  `${image} ${text.normalize().toLowerCase().replace(/\s+/g, " ").trim()}`;

/** For each new question, where the same one stands already, if it does. */
export function repeatsOf(added: Worded[], present: Worded[]): (Repeat | undefined)[] {
  const seen = new Map<string, Repeat>(present.map((each) => [identity(each), "in the round"]));
  return added.map(identity).map((id) => {
    const repeat = seen.get(id);
    if (!repeat) seen.set(id, "in the file");
    return repeat;
  });
}
