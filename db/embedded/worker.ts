import { once } from "node:events";
import { createServer } from "node:net";
import { parentPort, workerData } from "node:worker_threads";
import { openDurably } from "./durable";
import { claimSocket } from "./lock";
import { type Backend, shareBackend } from "./sessions";

const { socket, folder } = workerData as { socket: string; folder: string };

let provideBackend: (backend: Backend) => void;
const server = createServer(shareBackend(new Promise((resolve) => (provideBackend = resolve))));

if (await claimSocket(server, socket)) {
  const database = await openDurably(folder);
  provideBackend!(async (messages) => {
    const chunks: Buffer[] = [];
    await database.execProtocolRawStream(messages, {
      syncToFs: false,
      onRawData: (chunk) => void chunks.push(Buffer.from(chunk)),
    });
    return Buffer.concat(chunks);
  });
  parentPort!.postMessage({ hosted: true });

  await once(parentPort!, "message");
  await database.close();
  server.close();
  parentPort!.postMessage("closed");
} else {
  parentPort!.postMessage({ hosted: false });
}
