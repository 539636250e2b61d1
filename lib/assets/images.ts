import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import type { Db } from "@/db/client";
import { assets } from "@/db/schema/campaigns";
import { cache } from "@/lib/runtime/cache";
import { Failure, found, invalidField } from "@/lib/runtime/failure";
import { database, runtime } from "@/lib/runtime/runtime";
import { allow, type Staff } from "@/lib/workspaces/staff";

const MOST_PIXELS = 40_000_000;
const LONGEST_SIDE = 1600;

export interface StoredImage {
  url: string;
  width: number;
  height: number;
}

export type Asset = typeof assets.$inferInsert;

const notAnImage = (): never => {
  throw invalidField(
    "",
    "This is not an image, or it is damaged. Use a PNG, JPEG, WebP, GIF, AVIF or SVG file.",
  );
};

/** Only pixels are kept: metadata, scripts in an SVG and anything hidden in the file are left behind. */
export async function encodeImage({ workspaceId }: Staff, file: Buffer): Promise<Asset> {
  if (file.length === 0) notAnImage();
  const source = await sharp(file, { limitInputPixels: false }).metadata().catch(notAnImage);
  if (source.width * source.height > MOST_PIXELS)
    throw new Failure("too-large", "An image may have at most 40 megapixels.");

  const { data: content, info } = await sharp(file, { failOn: "error" })
    .rotate()
    .resize(LONGEST_SIDE, LONGEST_SIDE, {
      fit: "inside",
      withoutEnlargement: source.format !== "svg",
    })
    .webp({ quality: 82 })
    .toBuffer({ resolveWithObject: true })
    .catch(notAnImage);
  const { width, height } = info;
  const name = `${createHash("sha256").update(workspaceId).update(content).digest("hex").slice(0, 32)}.webp`;
  return { workspaceId, name, content, width, height };
}

export async function saveImage(db: Db, asset: Asset): Promise<StoredImage> {
  await db.insert(assets).values(asset).onConflictDoNothing();
  return { url: `/assets/${asset.name}`, width: asset.width, height: asset.height };
}

export async function storeImage(staff: Staff, file: Buffer): Promise<StoredImage> {
  allow(staff, "edit");
  return saveImage(database(), await encodeImage(staff, file));
}

const recent = cache<Buffer>("assets", { max: 200 });

export function readAsset(name: string): Promise<Buffer> {
  return recent.get(name, async () => {
    const [asset] = await database()
      .select({ content: assets.content })
      .from(assets)
      .where(eq(assets.name, name));
    return found(asset, "image").content;
  });
}

/** The bytes of an upload or of a built-in picture, by its address in a document. */
export async function readImage(address: string): Promise<Buffer> {
  if (address.startsWith("/assets/")) return readAsset(address.slice("/assets/".length));
  const isBuiltIn = /^\/packs(\/[\w-]+)+\.\w+$/.test(address);
  const file = join(/* turbopackIgnore: true */ runtime().packageFolder, "public", address);
  return found(isBuiltIn ? await readFile(file).catch(() => undefined) : undefined, "image");
}
