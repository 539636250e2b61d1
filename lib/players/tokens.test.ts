import { createSigner } from "fast-jwt";
import { expect, test } from "vitest";
import { readToken } from "./tokens";

const NOW = Date.parse("2030-01-01T00:00Z");
const lobby = { secrets: ["a secret of thirty-two characters"], allowUnexpiringTokens: false };
const read = (claims, rules = lobby) =>
  readToken(createSigner({ key: lobby.secrets[0], noTimestamp: true })(claims), rules, NOW)
    .customerId;

test("the ID is `account` or `sub`, and either expiry has a minute of leeway", () => {
  expect(read({ sub: "007", exp: NOW / 1000 - 60 })).toBe("007");
  expect(read({ account: 7, sub: "other", expiration: "2029-12-31T23:59:00Z" })).toBe("7");
  expect(() => read({ sub: "007", exp: NOW / 1000 - 61 })).toThrow("expired");
});

test("a token with no expiry is refused unless the lobby allows it", () => {
  expect(() => read({ sub: "007" })).toThrow("no expiry");
  expect(read({ sub: "007" }, { ...lobby, allowUnexpiringTokens: true })).toBe("007");
});
