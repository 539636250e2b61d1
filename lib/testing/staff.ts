import { readFileSync } from "node:fs";
import { OWNER, type Server } from "./server";

interface BuiltAction {
  filename: string;
  exportedName: string;
  workers: Record<string, unknown>;
}

/** A route of Next's build as its address: without groups, and without the file's own name. */
export const addressOf = (route: string) =>
  route.replace(/^app|\/\([\w]+\)|\/(page|route)$/g, "") || "/";

export const builtManifest = (name: string) =>
  JSON.parse(readFileSync(`.next/server/${name}.json`, "utf8"));

/** Every server action of the build, under a name such as `members/invite`. */
export function builtActions() {
  const entries = Object.entries<BuiltAction>(builtManifest("server-reference-manifest").node);
  return new Map(
    entries.map(([id, { filename, exportedName, workers }]) => {
      const folder = filename
        .replace("play/[campaign]", "play")
        .split("/")
        .at(-2)!
        .replace(/\W(\w+)\W$/, "$1");
      const page = addressOf(Object.keys(workers)[0]!).replace(/\[\w+\]/g, "x");
      return [`${folder}/${exportedName}`, { id, page }];
    }),
  );
}

const cookiesOf = ({ headers }: Response): string =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** A browser's side of the dashboard, without the browser. With no cookie it is a stranger. */
export class StaffClient {
  private readonly actions = builtActions();

  constructor(
    private readonly server: Pick<Server, "url">,
    readonly cookie = "",
  ) {}

  static async signIn(server: Pick<Server, "url">, account = OWNER) {
    const csrf = await fetch(`${server.url}/api/auth/csrf`);
    const reply = await fetch(`${server.url}/api/auth/callback/credentials`, {
      method: "POST",
      body: new URLSearchParams({ ...account, ...(await csrf.json()) }),
      headers: { cookie: cookiesOf(csrf) },
      redirect: "manual",
    });
    return new StaffClient(server, cookiesOf(reply));
  }

  fetch = (path: string, init: RequestInit = {}) =>
    fetch(this.server.url + path, {
      redirect: "manual",
      ...init,
      headers: { ...init.headers, cookie: this.cookie },
    });

  /** The reply to an action, as React's wire format has it. */
  async post(action: string, input: unknown = null) {
    const { id, page } = this.actions.get(action)!;
    const reply = await this.fetch(page, {
      method: "POST",
      headers: { "next-action": id },
      body: JSON.stringify([input]),
    });
    return reply.text();
  }

  /** Throws unless the action succeeds. */
  async act(action: string, input: unknown = null) {
    const reply = await this.post(action, input);
    const [, outcome] = /^\w+:(\{"value".*)$/m.exec(reply) ?? [];
    if (!outcome) throw new Error(`${action}: ${reply.slice(0, 500)}`);
    return JSON.parse(outcome).value;
  }

  /** Invites a newcomer, and returns them signed in. */
  async hire(email: string, role: string) {
    const token = new URL(
      (await this.act("members/invite", { email, role })).link,
    ).searchParams.get("token");
    await new StaffClient(this.server).act("entrance/joinAnew", {
      token,
      password: OWNER.password,
    });
    return StaffClient.signIn(this.server, { ...OWNER, email });
  }
}
