import { expect, test } from "vitest";
import { sqlOf } from "@/db/client";
import { database } from "./runtime";

test("a transaction that has lost its connection writes nothing more, on any other", async () => {
  const sql = sqlOf(database());
  await sql`create table notes (text text)`;
  let carriedOn;
  const lost = database().transaction(async (tx) => {
    const [{ pid }] = await sqlOf(tx)`select pg_backend_pid() as pid`;
    carriedOn = sql`select pg_terminate_backend(${pid}, 5000)`
      .then(() =>
        Promise.all(
          Array.from({ length: 20 }, () => sql.begin((other) => other`select pg_sleep(0.01)`)),
        ),
      )
      .then(() => sqlOf(tx)`insert into notes values ('late')`);
    await carriedOn;
  });
  await expect(lost).rejects.toThrow();
  await expect(carriedOn).rejects.toThrow();
  expect(await sql`select * from notes`).toEqual([]);
});
