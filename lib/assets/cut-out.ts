import { escape } from "es-toolkit";
import sharp, { type Raw } from "sharp";
import type { Cutout } from "@/lib/engine/game";
import { cache } from "@/lib/runtime/cache";
import { readImage } from "./images";

/** A puzzle asks for all its pieces at once, so the picture is decoded only for the first. */
const decoded = cache<{ data: Buffer; info: Raw }>("decoded images", { max: 4, ttl: 60_000 });

const TRANSPARENT = { r: 0, g: 0, b: 0, alpha: 0 };

export async function cutOut({ image, mask, ...part }: Cutout): Promise<Buffer> {
  const { data, info } = await decoded.get(image, async () =>
    sharp(await readImage(image))
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true }),
  );
  const [left, width] = [part.left, part.width].map((share) => Math.round(share * info.width)) as [
    number,
    number,
  ];
  const [top, height] = [part.top, part.height].map((share) => Math.round(share * info.height)) as [
    number,
    number,
  ];
  const beyond = {
    left: Math.max(0, -left),
    top: Math.max(0, -top),
    right: Math.max(0, left + width - info.width),
    bottom: Math.max(0, top + height - info.height),
  };
  const outline = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 1 1" preserveAspectRatio="none"><path d="${escape(mask ?? "M0 0H1V1H0z")}"/></svg>`;
  return sharp(data, { raw: { width: info.width, height: info.height, channels: 4 } })
    .extract({
      left: left + beyond.left,
      top: top + beyond.top,
      width: width - beyond.left - beyond.right,
      height: height - beyond.top - beyond.bottom,
    })
    .extend({ ...beyond, background: TRANSPARENT })
    .composite([{ input: Buffer.from(outline), blend: "dest-in" }])
    .webp()
    .toBuffer();
}
