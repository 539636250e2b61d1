import { createRequire } from "node:module";
import { tokenFor, unique } from "@/lib/testing/server";
import type { Seat, Send } from "./load";

const { encodeReply } = createRequire(import.meta.url)(
  "next/dist/compiled/react-server-dom-turbopack/client.edge",
);

/** A play page as a browser has it. */
export interface OpenPage {
  pass: string;
  /** Calls the page's action as its scripts do. */
  act(send: Send, fields: Record<string, string>): Promise<string>;
}

/** Opens the link of a new customer, whose page is rendered for them alone. */
export async function openPage(send: Send, campaign: string): Promise<OpenPage> {
  const path = `/play/${campaign}`;
  const welcome = await send(`${path}?token=${tokenFor(unique("customer"))}`);
  const action = /&quot;id&quot;:&quot;(\w+)/.exec(welcome)![1]!;
  const pass = /name="pass" value="([^"]+)/.exec(welcome)![1]!;
  return {
    pass,
    async act(send, fields) {
      const form = new FormData();
      for (const [name, value] of Object.entries({ campaign, pass, ...fields }))
        form.set(name, value);
      const encoded = new Response(await encodeReply([null, form]));
      return send(path, {
        headers: { "next-action": action, "content-type": encoded.headers.get("content-type")! },
        body: Buffer.from(await encoded.arrayBuffer()),
      });
    },
  };
}

export async function pressStart(send: Send, { pass, act }: OpenPage): Promise<Seat> {
  return { pass, id: /"attempt":\{"id":"([^"]+)/.exec(await act(send, { start: "r1" }))![1]! };
}
