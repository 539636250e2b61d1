import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readImage, storeImage } from "@/lib/assets/images";
import { getPromotion, putPromotion } from "@/lib/prizes/promotions";
import { quiz } from "@/lib/testing/documents";
import { codeOf, Studio, times } from "@/lib/testing/studio";
import { getDraft } from "./drafts";
import { listCampaigns } from "./list";
import { exportCampaign, importCampaign } from "./transfer";

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';

test("a campaign moves to another workspace with its images, whole or not at all", async () => {
  const [from, to] = [await Studio.open(), await Studio.open()];
  const { url } = await storeImage(from.staff, Buffer.from(SVG));
  const slug = await from.publish({
    design: { assets: { logo: url }, css: `a { background: url(${url}) }` },
    rounds: [{ id: "r1", game: quiz(2) }],
  });
  const archive = Buffer.from(await (await exportCampaign(from.staff, slug)).arrayBuffer());

  const spoiled = zipSync({ ...unzipSync(archive), [url.slice(1)]: Buffer.from("not a picture") });
  const stored = Buffer.from(zipSync(unzipSync(archive), { level: 0 }));
  const altered = stored.with(stored.indexOf("Question 1"), 65);
  for (const file of [
    archive.subarray(0, -30),
    altered,
    spoiled,
    "{",
    '{"name": "A", "colour": "red"}',
  ])
    expect(await codeOf(importCampaign(to.staff, Buffer.from(file)))).toMatch(
      /^(invalid|unreadable)$/,
    );
  expect(await listCampaigns(to.staff, to.now)).toEqual([]);

  const { document } = await getDraft(to.staff, await importCampaign(to.staff, archive));
  const { logo } = document.design.assets;
  expect([logo === url, (await readImage(logo)).length > 0]).toEqual([false, true]);
  expect(JSON.parse(JSON.stringify(document).replaceAll(logo, url))).toEqual(
    (await getDraft(from.staff, slug)).document,
  );
});

test("a list of codes that is cancelled halfway leaves none behind", async () => {
  const studio = await Studio.open();
  const key = await studio.promotion({ type: "codes", codes: ["first"] });
  const input = { name: "Codes", type: "codes", codes: times(25_000, String) };
  const cancel = (share) => expect(share).toBeLessThan(0.5);
  await expect(putPromotion(studio.staff, key, input, cancel)).rejects.toThrow();
  expect((await getPromotion(studio.staff, key)).left).toBe(1);
  expect((await putPromotion(studio.staff, key, input)).left).toBe(25_001);
});
