import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findServer } from "../../scripts/system-tools.mjs";
import { freePort, isRoot, type Postgres, scratchFolder } from "./postgres";
import { Server } from "./server";

/** Starts one of the system's servers on a configuration of our own, and resolves once it listens. */
async function startServer(
  name: string,
  configure: (port: number, folder: string) => string,
  args: (file: string) => string[],
) {
  const [port, folder] = [await freePort(), scratchFolder()];
  const file = join(folder, "config");
  chmodSync(folder, 0o777);
  writeFileSync(join(folder, "users"), '"postgres" ""\n');
  writeFileSync(file, configure(port, folder));
  const child = spawn(findServer(name) ?? name, args(file), { stdio: "ignore" });
  for (let isUp = false; !isUp; await sleep(50)) {
    if (child.exitCode !== null) throw new Error(`${name} did not start.`);
    const probe = connect(port, "127.0.0.1");
    isUp = await once(probe, "connect").then(Boolean, () => false);
    probe.destroy();
  }
  async function stop() {
    if (child.kill()) await once(child, "exit");
    rmSync(folder, { recursive: true, force: true });
  }
  return { port, stop };
}

const startPgBouncer = ({ url }: Postgres) =>
  startServer(
    "pgbouncer",
    (port, folder) => `
[databases]
postgres = host=127.0.0.1 port=${new URL(url).port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = trust
auth_file = ${folder}/users
pool_mode = transaction
default_pool_size = 12
server_login_retry = 1
`,
    (file) => [...(isRoot ? ["-u", "nobody"] : []), file],
  );

const startNginx = (ports: number[]) =>
  startServer(
    "nginx",
    (port, folder) => `
daemon off;
pid ${folder}/pid;
events {}
http {
  access_log off;
  ${["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${folder}/${use};`).join(" ")}
  upstream playbooth { ${ports.map((one) => `server 127.0.0.1:${one} fail_timeout=1s;`).join(" ")} keepalive 32; }
  server {
    listen 127.0.0.1:${port};
    location / {
      proxy_pass http://playbooth;
      proxy_http_version 1.1;
      proxy_set_header Connection "";
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
    }
  }
}`,
    (file) => ["-e", "stderr", "-c", file],
  );

/** Identical servers behind nginx, on one PostgreSQL behind PgBouncer. They all start, and migrate, at once. */
export async function startCluster(postgres: Postgres, size: number, variables = {}) {
  const ports = await Promise.all(Array.from({ length: size }, freePort));
  const [pooler, proxy] = [await startPgBouncer(postgres), await startNginx(ports)];
  const url = `http://127.0.0.1:${proxy.port}`;
  const shared = {
    DATABASE_URL: `postgres://postgres@127.0.0.1:${pooler.port}/postgres`,
    PLAYBOOTH_SECRET: crypto.randomUUID(),
    PLAYBOOTH_URL: url,
    PLAYBOOTH_TRUSTED_PROXIES: "127.0.0.1",
    ...variables,
  };
  const started = await Promise.allSettled(
    ports.map((port) => Server.start({ ...shared, PORT: String(port) })),
  );
  const servers = started.flatMap((outcome) =>
    outcome.status === "fulfilled" ? outcome.value : [],
  );
  const stop = () => Promise.all([...servers, pooler, proxy].map((part) => part.stop()));
  const failed = started.find((outcome) => outcome.status === "rejected");
  if (failed) await stop().then(() => Promise.reject(failed.reason));
  return { url, servers, stop };
}
