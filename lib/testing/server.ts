import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import { createSigner } from "fast-jwt";
import { freePort, scratchFolder } from "./postgres";

export const OWNER = { email: "owner@example.com", password: "a long test password" };
export const API_KEY = "pb_a-key-that-only-tests-use";
export const JWT_SECRET = "a-lobby-secret-that-only-tests-use";

export const unique = (prefix: string): string =>
  `${prefix}-${Math.random().toString(36).slice(2, 10)}`;

const sign = createSigner({ key: JWT_SECRET, expiresIn: "2h" });
export const tokenFor = (account: string, claims = {}): string => sign({ account, ...claims });

type Variables = Record<string, string | undefined>;

/** Runs the built command to its end. */
export const command = (args: string[], env: Variables = {}) =>
  spawnSync(process.execPath, ["bin/playbooth.mjs", ...args], {
    env: env as NodeJS.ProcessEnv,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

/** Rejects unless it succeeds. */
export const commandInBackground = (args: string[], env: Variables) =>
  promisify(execFile)(process.execPath, ["bin/playbooth.mjs", ...args], {
    env: env as NodeJS.ProcessEnv,
    maxBuffer: 2 ** 28,
  });

/** The built product in a process of its own, on the embedded database unless `DATABASE_URL` is given. */
export class Server {
  output = "";
  process!: ChildProcess;

  private constructor(
    readonly url: string,
    readonly env: Variables,
  ) {}

  static async start(variables: Variables = {}): Promise<Server> {
    const port = variables.PORT ?? (await freePort());
    const server = new Server(`http://127.0.0.1:${port}`, {
      PATH: process.env.PATH,
      PORT: String(port),
      PLAYBOOTH_DATA: variables.PLAYBOOTH_DATA ?? scratchFolder(),
      PLAYBOOTH_OWNER_EMAIL: OWNER.email,
      PLAYBOOTH_OWNER_PASSWORD: OWNER.password,
      PLAYBOOTH_API_KEY: API_KEY,
      ...variables,
    });
    const isNew = !variables.PLAYBOOTH_DATA && !variables.DATABASE_URL;
    if (isNew && process.env.BLANK_DATA)
      cpSync(process.env.BLANK_DATA, server.env.PLAYBOOTH_DATA!, { recursive: true });
    await server.boot();
    if (server.env.PLAYBOOTH_API_KEY)
      await server.put("/lobbies/main", { name: "Games", jwtSecret: JWT_SECRET });
    return server;
  }

  async boot(): Promise<void> {
    this.output = "";
    this.process = spawn(process.execPath, ["bin/playbooth.mjs", "start"], {
      env: this.env as NodeJS.ProcessEnv,
    });
    await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) =>
        (this.output += chunk).includes("Playbooth is running") && resolve(undefined);
      this.process.stdout!.on("data", read);
      this.process.stderr!.on("data", read);
      this.process.once("exit", () =>
        reject(new Error(`The server did not start: ${this.output}`)),
      );
    });
  }

  /** Resolves with the exit status. */
  async kill(signal: NodeJS.Signals): Promise<number | null> {
    if (
      this.process.exitCode === null &&
      this.process.signalCode === null &&
      this.process.kill(signal)
    )
      await once(this.process, "exit");
    return this.process.exitCode;
  }

  async stop(): Promise<void> {
    await this.kill("SIGKILL");
    rmSync(this.env.PLAYBOOTH_DATA!, { recursive: true, force: true });
  }

  /** Calls the API, and throws unless it succeeds. */
  async call(method: string, path: string, body?: unknown, bearer = API_KEY) {
    const reply = await fetch(`${this.url}/api/v1${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${bearer}` },
    });
    if (!reply.ok) throw new Error(`${method} ${path}: ${await reply.text()}`);
    return reply.json();
  }

  get = (path: string) => this.call("GET", path);
  put = (path: string, body: unknown) => this.call("PUT", path, body);

  /** Publishes a campaign and returns its slug. */
  async publish(document: object): Promise<string> {
    const slug = unique("test");
    await this.put(`/campaigns/${slug}`, { name: "Test", ...document });
    return slug;
  }
}
