import sharp from "sharp";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { assetsOf, coloursOf } from "@/lib/design/look";
import { packAsset } from "@/lib/design/themes";
import { cache } from "@/lib/runtime/cache";
import { readImage } from "./images";

const previews = cache<Buffer>("link previews", { max: 50 });

/** What a chat or social site shows for a shared link: the welcome picture on the campaign's colour. */
export function previewImage({ revisionId, plan }: LiveCampaign): Promise<Buffer> {
  const { design } = plan.document;
  return previews.get(revisionId, async () => {
    const picture = await readImage(assetsOf(design).welcome!).catch(() =>
      readImage(packAsset(design.theme, "welcome")!),
    );
    const background = coloursOf(design).page;
    return sharp(picture, { density: 288 })
      .resize(1200, 630, { fit: "contain", background })
      .flatten({ background })
      .png()
      .toBuffer();
  });
}
