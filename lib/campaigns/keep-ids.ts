import { groupBy, isPlainObject, mapValues } from "es-toolkit";

const wordingOf = ({ text, label, image }: Record<string, unknown>): string =>
  JSON.stringify([text ?? label, image]);

function itemsWithIds(items: unknown[], old: unknown[]): unknown[] {
  const known = old.filter(isPlainObject);
  const byId = new Map(known.map((item) => [item.id, item]));
  const named = new Set(items.filter(isPlainObject).map(({ id }) => id));
  const unclaimed = known.filter(({ id }) => id !== undefined && !named.has(id));
  const byWording = groupBy(unclaimed.reverse(), wordingOf);
  return items.map((item) => {
    if (!isPlainObject(item)) return item;
    const before = item.id === undefined ? byWording[wordingOf(item)]?.pop() : byId.get(item.id);
    return before ? withKeptIds({ id: before.id, ...item }, before) : item;
  });
}

/** Gives an item that is sent again without an ID the one that it got the first time, so that corrections and figures stay with it. */
export function withKeptIds(sent: unknown, old: unknown): unknown {
  if (Array.isArray(sent) && Array.isArray(old)) return itemsWithIds(sent, old);
  if (!isPlainObject(sent) || !isPlainObject(old)) return sent;
  return mapValues(sent, (value, key) => withKeptIds(value, old[key as string]));
}
