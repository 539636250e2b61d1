/** A value inside a document, with its path and the means to replace it. */
export interface Lens<Value> {
  value: Value;
  path: string;
  set(value: Value): void;
  update(change: (value: Value) => Value): void;
  at<Key extends keyof Value>(key: Key): Lens<Value[Key]>;
}

function replaced<Whole>(whole: Whole, key: keyof Whole, part: unknown): Whole {
  if (Array.isArray(whole)) return whole.with(Number(key), part) as Whole;
  const copy = { ...whole, [key]: part };
  if (part === undefined) delete copy[key];
  return copy;
}

export function lens<Value>(value: Value, update: Lens<Value>["update"], path = ""): Lens<Value> {
  return {
    value,
    path,
    update,
    set: (next) => update(() => next),
    at: (key) =>
      lens(
        value[key],
        (change) => update((whole) => replaced(whole, key, change(whole[key]))),
        path ? `${path}.${String(key)}` : String(key),
      ),
  };
}

/** Reads an absent value as `fallback`, so that its parts can be edited. */
export function withDefault<Value>(field: Lens<Value | undefined>, fallback: Value): Lens<Value> {
  return lens(
    field.value ?? fallback,
    (change) => field.update((old) => change(old ?? fallback)),
    field.path,
  );
}

export function itemsOf<Item>(list: Lens<Item[]>): Lens<Item>[] {
  return list.value.map((_, index) => list.at(index) as Lens<Item>);
}

export const append = <Item>(list: Lens<Item[]>, ...added: Item[]): void =>
  list.update((items) => [...items, ...added]);

export const removeAt = <Item>(list: Lens<Item[]>, index: number): void =>
  list.update((items) => items.toSpliced(index, 1));

export const moveItem = <Item>(list: Lens<Item[]>, from: number, to: number): void =>
  list.update((items) => items.toSpliced(from, 1).toSpliced(to, 0, items[from]!));
