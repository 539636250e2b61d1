import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Outbox } from "./outbox";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A server that takes 500 ms over each save, and refuses the first ones as told. */
function slowServer(...refusals) {
  const server = { saved: [], moves: 0 };
  server.outbox = new Outbox(
    async ({ cells }) => {
      server.moves++;
      await new Promise((done) => setTimeout(done, 500));
      const refused = refusals.shift();
      if (!refused) for (const { col, value } of cells) server.saved[col] = value;
      return { refused };
    },
    () => {},
  );
  server.type = (col, value) => server.outbox.add([{ row: 0, col, value }]);
  return server;
}

test("fast typing over slow saves lands whole, in few moves", async () => {
  const server = slowServer();
  for (const [col, letter] of [..."CROSSWORDS"].entries()) {
    server.type(col, letter);
    await vi.advanceTimersByTimeAsync(50);
  }
  await vi.runAllTimersAsync();
  expect([server.saved.join(""), server.moves]).toEqual(["CROSSWORDS", 2]);
  expect(server.outbox.unsaved.size).toBe(0);
});

test("a cell typed over while it is being saved keeps the newer letter", async () => {
  const server = slowServer();
  server.type(0, "A");
  server.outbox.flush();
  server.type(0, "B");
  await vi.advanceTimersByTimeAsync(500);
  expect(server.outbox.unsaved.get("0,0").value).toBe("B");
  await vi.runAllTimersAsync();
  expect(server.saved).toEqual(["B"]);
});

test("letters that another tab overtook are sent again, and illegal ones are not", async () => {
  for (const [refusal, saved] of [
    ["stale", ["A"]],
    ["illegal-move", []],
  ]) {
    const server = slowServer(refusal);
    server.type(0, "A");
    await vi.runAllTimersAsync();
    expect([server.saved, server.outbox.unsaved.size]).toEqual([saved, 0]);
  }
});
