export const SECONDS = 45;
export const WARNING_SECONDS = 10;
export const POINTS_PER_PAIR = 100;
export const BONUS_PER_SECOND = 10;
export const MISS_MS = 1000;
