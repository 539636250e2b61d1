// Keeps a small database and a backup of the built release, for every later one to open: npx tsx scripts/store-release.mts
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { templates } from "@/lib/campaigns/templates";
import { Crowd } from "@/lib/testing/crowd";
import { API_KEY, commandInBackground, Server } from "@/lib/testing/server";
import { readAll, RELEASES } from "@/lib/testing/stored-release";
import { version } from "@/package.json";

const folder = join(RELEASES, version);
mkdirSync(folder);
const server = await Server.start();
try {
  const crowd = new Crowd(server.url);
  await crowd.setUp(server, 5);
  await crowd.run(1, (begun) => begun < 12);
  await server.put("/segments/vip", { name: "VIP", members: ["007"], match: { tier: ["gold"] } });
  const upload = { method: "POST", headers: { authorization: `Bearer ${API_KEY}` } };
  const body = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle r="9"/></svg>';
  const { url: image } = await (
    await fetch(`${server.url}/api/v1/assets`, { ...upload, body })
  ).json();

  const slugs = templates.map(({ key }, index) => (index === 0 ? "demo" : `demo-${key}`));
  const paths = [
    ...slugs.map((slug) => `/campaigns/${slug}`),
    ...["", "/activity", "/insights"].map((rest) => `/campaigns/${crowd.slug}${rest}`),
    ...[
      `/promotions/${crowd.slug}`,
      `/players/${crowd.slug}-0/personal-data.json`,
      "/segments/vip",
      "/lobbies/demo",
    ],
  ];
  const replies = await readAll(server, [image, ...paths.map((path) => `/api/v1${path}`)]);
  writeFileSync(join(folder, "replies.json"), JSON.stringify(replies));
  await commandInBackground(["backup", join(folder, "backup.gz")], server.env);

  await server.kill("SIGTERM");
  const tar = execFileSync("tar", ["-c", "-C", server.env.PLAYBOOTH_DATA!, "database", "secret"], {
    maxBuffer: 2 ** 30,
  });
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
  writeFileSync(join(folder, "data.tar.br"), brotliCompressSync(tar, { params }));
} finally {
  await server.stop();
}
