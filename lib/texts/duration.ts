/** Whole seconds as m:ss. */
export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A time that decides a rank, as m:ss.t. */
export const raceTime = (ms: number): string =>
  `${minutesAndSeconds(Math.floor(ms / 1000))}.${Math.floor((ms % 1000) / 100)}`;
