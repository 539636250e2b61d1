import {
  createCipheriv,
  createDecipheriv,
  createHmac,
  hkdfSync,
  randomBytes,
  timingSafeEqual,
} from "node:crypto";
import { memoize } from "es-toolkit";
import { runtime, singleton } from "./runtime";

/** Each use of the installation's secret gets a key of its own. */
const deriveKey = (secret: string, purpose: string): Buffer =>
  Buffer.from(hkdfSync("sha256", secret, "playbooth", purpose, 32));

/** Stored in place of the secret, so that another one can be refused. */
export const checkOf = (secret: string): string => deriveKey(secret, "check").toString("hex");

export function expectSecret(secret: string | undefined, check: string): asserts secret is string {
  if (secret === undefined || checkOf(secret) !== check)
    throw new Error("This data was set up with another secret. Set PLAYBOOTH_SECRET to that one.");
}

const keys = singleton("derived keys", () =>
  memoize((purpose: string) => deriveKey(runtime().secret, purpose)),
);

export const keyFor = (purpose: string): Buffer => keys()(purpose);

export const keyedHash = (purpose: string, text: string): string =>
  createHmac("sha256", keyFor(purpose)).update(text).digest("hex");

/** Its time tells nothing of where the two differ. */
export const isSameSecret = (given: string, expected: string): boolean =>
  timingSafeEqual(
    Buffer.from(keyedHash("comparison", given)),
    Buffer.from(keyedHash("comparison", expected)),
  );

export const randomSecret = (): string => randomBytes(32).toString("base64url");

/** Encrypts a secret that has to be stored and read again. */
export function seal(text: string): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", keyFor("stored secrets"), nonce);
  const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), encrypted]).toString("base64");
}

export function unseal(sealed: string): string {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv("aes-256-gcm", keyFor("stored secrets"), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
}
