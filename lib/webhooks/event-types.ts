export const EVENT_TYPES = [
  "attempt.finished",
  "award.created",
  "award.accepted",
  "campaign.finalised",
] as const;
