import { sqlOf } from "@/db/client";
import { database } from "./runtime";

/** How many jobs are due and not done, by queue. */
export const backlog = (): Promise<{ queue: string; jobs: number }[]> =>
  sqlOf(database())<{ queue: string; jobs: number }[]>`
    select name as queue, (select count(*)::int from pgboss.job where name = queue.name and state < 'active' and start_after <= now()) as jobs
    from pgboss.queue where name not like '\\_%'`;
