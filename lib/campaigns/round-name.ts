/** What staff call a round. Players get the same in their own language. */
export const roundName = ({ name }: { name?: string }, position: number): string =>
  name || `Round ${position + 1}`;
