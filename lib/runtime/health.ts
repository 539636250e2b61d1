import { sqlOf } from "@/db/client";
import { database } from "./runtime";

export const isHealthy = (): Promise<boolean> =>
  sqlOf(database())`select`.then(
    () => true,
    () => false,
  );
