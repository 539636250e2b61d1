const isStorable = (text: string): boolean => !text.includes("\0") && text.isWellFormed();

interface Place {
  value: unknown;
  key?: string;
  parent?: Place;
}

function pathOf(place: Place): string[] {
  const path = [];
  for (let step = place; step.parent; step = step.parent) path.push(step.key!.toWellFormed());
  return path.reverse();
}

/** The path of a text that PostgreSQL cannot hold: one with a NUL, or half of a surrogate pair. */
export function findUnstorable(root: unknown): string[] | undefined {
  // A stack, not recursion, since a client decides how deep its input is.
  const waiting: Place[] = [{ value: root }];
  for (let place; (place = waiting.pop());) {
    const { value, key = "" } = place;
    if (!isStorable(key) || (typeof value === "string" && !isStorable(value))) return pathOf(place);
    if (typeof value !== "object") continue;
    for (const key in value)
      waiting.push({ value: value[key as keyof object], key, parent: place });
  }
  return undefined;
}
