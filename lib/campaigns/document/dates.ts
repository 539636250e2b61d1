import { DateTime, IANAZone } from "luxon";
import { z } from "zod";

const DATE_FORM = "Use a date such as 2027-12-01, or a time such as 2027-12-01T09:00.";

export const dateOrTime = z
  .string(DATE_FORM)
  .regex(/^[2-8]\d{3}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d{1,9})?)?(Z|[+-]\d\d:?\d\d)?)?$/, {
    error: DATE_FORM,
    abort: true,
  })
  .refine((text) => DateTime.fromISO(text).isValid, "There is no such date.");

export const windowFields = { startsAt: dateOrTime.optional(), endsAt: dateOrTime.optional() };

export const timezone = z
  .string()
  .max(64)
  .refine((name) => IANAZone.isValidZone(name), "Use a time zone such as Europe/London.");

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
export type Weekday = (typeof WEEKDAYS)[number];

const TIME_FORM = "Use a time of day such as 09:30.";
const bareDate = z.iso.date("Use a date such as 2027-12-01.");

export const timeSlot = z.strictObject({
  days: z.array(z.enum(WEEKDAYS)).max(7),
  from: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME_FORM),
  to: z
    .string()
    .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, TIME_FORM)
    .describe("At or before `from`, it is on the next day."),
  startsAt: bareDate.optional(),
  endsAt: bareDate.optional(),
});

export type TimeSlot = z.output<typeof timeSlot>;
