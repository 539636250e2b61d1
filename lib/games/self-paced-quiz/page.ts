const PAGE = 18;

/** The places of the questions that are listed together with this one. */
export function pageOf(index: number, total: number): number[] {
  const first = index - (index % PAGE);
  return Array.from({ length: Math.min(PAGE, total - first) }, (_, offset) => first + offset);
}
