import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import Zip from "adm-zip";
import { type Asset, encodeImage, readAsset, saveImage } from "@/lib/assets/images";
import { Unreadable } from "@/lib/engine/reader";
import { attachment } from "@/lib/exports/download";
import { MAX_UNZIPPED_BYTES } from "@/lib/imports/limits";
import { isZip, unzip } from "@/lib/imports/unzip";
import { asFailure, Failure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { parseJson } from "@/lib/runtime/json";
import { database } from "@/lib/runtime/runtime";
import { record } from "@/lib/workspaces/audit-log";
import { once } from "@/lib/workspaces/once";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { createCampaign } from "./create";
import { campaignDocument, expectWithinSize } from "./document/campaign";
import { getDraft } from "./drafts";

const DOCUMENT = "campaign.json";
/** An upload's address, wherever it stands: in a field, in the rules or in CSS. */
const UPLOAD = /(?<![\w/])\/assets\/([0-9a-f]{32}\.webp)/g;

const uploadsIn = (json: string): string[] => [
  ...new Set(Array.from(json.matchAll(UPLOAD), ([, name]) => name!)),
];

/** The draft and its images, as a zip archive. */
export async function exportCampaign(staff: Staff, slug: string): Promise<Response> {
  const json = JSON.stringify((await getDraft(staff, slug)).document);
  const archive = new Zip();
  let bytes = archive.addFile(DOCUMENT, Buffer.from(json)).header.size;
  for (const name of uploadsIn(json)) {
    const image = await readAsset(name).catch((error) =>
      asFailure(error) ? undefined : Promise.reject(error),
    );
    if (image) archive.addFile(`assets/${name}`, image);
    if ((bytes += image?.length ?? 0) > MAX_UNZIPPED_BYTES * 0.99)
      throw new Failure(
        "too-large",
        "With its images, an exported campaign may hold at most 100 MB.",
      );
  }
  await record(database(), staff, "Exported the campaign", slug);
  return attachment(
    new Uint8Array(await archive.toBufferPromise()),
    `${slug}.zip`,
    "application/zip",
  );
}

function documentIn(files: [string, Uint8Array][]): string {
  const [, bytes] = files.find(([path]) => path.split("/").at(-1) === DOCUMENT) ?? [];
  if (!bytes)
    throw new Unreadable(`This archive holds no ${DOCUMENT}. Use one that Playbooth exported.`);
  expectWithinSize(bytes.length);
  if (!isUtf8(bytes))
    throw new Unreadable("This is neither an exported campaign nor JSON in UTF-8.");
  return JSON.stringify(parse(campaignDocument, parseJson(new TextDecoder().decode(bytes))));
}

/** Makes a new draft of an exported archive or a bare document, and returns its slug. */
export async function importCampaign(
  staff: Staff,
  file: Buffer,
  { cancelled, idempotencyKey }: { cancelled?: AbortSignal; idempotencyKey?: string } = {},
): Promise<string> {
  allow(staff, "edit");
  const files = Object.entries(isZip(file) ? unzip(file) : { [DOCUMENT]: file });
  const json = documentIn(files);

  const images = new Map<string, Asset>();
  for (const name of uploadsIn(json)) {
    const [, bytes] = files.find(([path]) => path.endsWith(`assets/${name}`)) ?? [];
    const image = bytes ?? (await readAsset(name).catch(() => undefined));
    if (!image)
      throw new Unreadable(`The image ${name} is missing. Import the zip archive that holds it.`);
    images.set(name, await encodeImage(staff, Buffer.from(image)));
    if (cancelled?.aborted) throw new Failure("unavailable", "It was cancelled.");
  }
  const moved = json.replace(UPLOAD, (_, name) => `/assets/${images.get(name)!.name}`);
  return once(staff, idempotencyKey, ["import", hash("sha256", file)], async (tx) => {
    for (const image of images.values()) await saveImage(tx, image);
    return createCampaign(staff, parse(campaignDocument, JSON.parse(moved)), tx);
  });
}
