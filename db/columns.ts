import { bigint, customType, timestamp, uuid } from "drizzle-orm/pg-core";

export const randomId = () => uuid().primaryKey().defaultRandom();
export const serialId = () =>
  bigint({ mode: "number" }).primaryKey().generatedByDefaultAsIdentity();
export const serialRef = () => bigint({ mode: "number" });
export const createdAt = () => timestamp({ withTimezone: true }).notNull().defaultNow();

/** A timestamp that services read and write as milliseconds, the unit of every rule. */
export const moment = customType<{ data: number; driverData: string }>({
  dataType: () => "timestamp with time zone",
  toDriver: (ms) => new Date(ms).toISOString(),
  fromDriver: (text) => Date.parse(text),
});

export const bytes = customType<{ data: Buffer }>({ dataType: () => "bytea" });
export const transactionId = customType<{ data: string }>({ dataType: () => "xid8" });
