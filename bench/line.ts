import type { Sql } from "postgres";
import type { Postgres } from "@/lib/testing/postgres";
import type { Server } from "@/lib/testing/server";

/** A line of the table. Machines differ, so each figure is also given as a ratio within its own run. */
export type Line = [what: string, figure: string, ratio?: string];

export interface Rig {
  postgres: Postgres;
  sql: Sql;
  server: Server;
}

export const whole = (figure: number): string => Math.round(figure).toLocaleString("en");

export const share = (figure: number, of: number, name: string): string =>
  `${(figure / of).toFixed(2)} × ${name}`;
