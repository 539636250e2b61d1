import type { Socket } from "node:net";

/** Runs protocol messages and returns the backend's reply. */
export type Backend = (messages: Buffer) => Promise<Buffer>;

const [SYNC, QUERY, TERMINATE, IDLE] = [..."SQXI"].map((letter) => letter.charCodeAt(0));
const ABANDON = [Buffer.from("S\0\0\0\x04"), Buffer.from("Q\0\0\0\x0drollback\0")];

interface Connection {
  socket: Socket;
  received: Buffer[];
  receivedBytes: number;
  greeted: boolean;
}

/** Takes whole messages, up to the first after which the backend says whether it is idle. */
function takeMessages(
  connection: Connection,
): { messages: Buffer; reportsStatus: boolean } | undefined {
  // The first message of a connection has no type byte.
  const headerBytes = connection.greeted ? 1 : 0;
  const [first] = connection.received;
  if (!first) return undefined;
  // Joining the chunks of a long message only once keeps its cost linear.
  if (first.length >= 5 && connection.receivedBytes < first.readInt32BE(headerBytes) + headerBytes)
    return undefined;

  const bytes = connection.received.length === 1 ? first : Buffer.concat(connection.received);
  let end = 0;
  let reportsStatus = false;
  while (!reportsStatus && end + 5 <= bytes.length && bytes[end] !== TERMINATE) {
    const next = end + headerBytes + bytes.readInt32BE(end + headerBytes);
    if (next > bytes.length) break;
    reportsStatus = !connection.greeted || bytes[end] === SYNC || bytes[end] === QUERY;
    end = next;
  }
  connection.received = end < bytes.length ? [bytes.subarray(end)] : [];
  connection.receivedBytes -= end;
  if (end === 0) return undefined;
  connection.greeted = true;
  return { messages: bytes.subarray(0, end), reportsStatus };
}

/** Shares one backend among connections. Each keeps it from its first message until it is idle again. */
export function shareBackend(backend: Promise<Backend>): (socket: Socket) => void {
  const waiting = new Set<Connection>();
  let holder: Connection | undefined;
  let serving = false;

  async function serve(): Promise<void> {
    if (serving) return;
    serving = true;
    const run = await backend;
    for (;;) {
      const [connection] = holder ? [holder] : waiting;
      if (!connection) break;
      waiting.delete(connection);
      if (connection.socket.destroyed) {
        if (holder) for (const message of ABANDON) await run(message);
        holder = undefined;
        continue;
      }
      const taken = takeMessages(connection);
      if (!taken && holder) break;
      if (!taken) continue;
      const reply = await run(taken.messages);
      connection.socket.write(reply);
      holder = taken.reportsStatus && reply.at(-1) === IDLE ? undefined : connection;
      waiting.add(connection);
    }
    serving = false;
  }

  return (socket) => {
    const connection: Connection = { socket, received: [], receivedBytes: 0, greeted: false };
    socket.on("data", (chunk) => {
      connection.received.push(chunk);
      connection.receivedBytes += chunk.length;
      waiting.add(connection);
      void serve();
    });
    socket.on("error", () => socket.destroy());
    socket.on("close", serve);
  };
}
