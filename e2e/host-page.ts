import { otherServer } from "@/lib/testing/loopback";

const LISTENERS = `<script>
  heard = [];
  addEventListener("message", ({ data }) => typeof data === "string" && heard.push(JSON.parse(data)));
  for (const name of ["load", "start", "progress", "finish", "award"]) addEventListener("playbooth:" + name, ({ type, detail }) => heard.push({ type, ...detail }));
</script>`;

/** A publisher's page on another site, with the one line. */
export async function hostPage(server, data) {
  const host = await otherServer((response) =>
    response
      .setHeader("content-type", "text/html")
      .end(`${LISTENERS}<script src="${server.url}/embed.js" ${data} async></script>`),
  );
  return { ...host, url: `http://localhost:${host.port}` };
}
