export const sleep = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** Tries until the server answers. Everything that a play page sends is safe to send twice. */
export async function persist<Answer>(
  send: () => Promise<Answer>,
  onOffline: (offline: boolean) => void,
): Promise<Answer> {
  for (let tries = 0; ; tries++) {
    try {
      const answer = await send();
      onOffline(false);
      return answer;
    } catch {
      onOffline(tries > 0);
      await sleep(Math.min(200 * 2 ** tries, 2000));
    }
  }
}
