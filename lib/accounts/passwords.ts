import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";

const COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 };

const stretch = (password: string, salt: string): Promise<Buffer> =>
  new Promise((resolve, reject) =>
    scrypt(password.normalize(), salt, 32, COST, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  return `scrypt:${salt}:${(await stretch(password, salt)).toString("hex")}`;
}

/** Takes as long with no hash, so that its time does not tell whether an account exists. */
export async function isPassword(password: string, stored = ""): Promise<boolean> {
  const [, salt = "", hash] = stored.split(":");
  const stretched = await stretch(password, salt);
  return hash !== undefined && timingSafeEqual(stretched, Buffer.from(hash, "hex"));
}
