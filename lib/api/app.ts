import { OpenAPIHono } from "@hono/zod-openapi";
import { once } from "es-toolkit";
import { version } from "@/package.json";
import { Failure } from "@/lib/runtime/failure";
import { campaignRoutes } from "./campaigns";
import { playRoutes } from "./play";
import { OPEN_TO_ALL, problemResponse } from "./problems";
import { resultRoutes } from "./results";
import { workspaceRoutes } from "./workspace";

export const API_PATH = "/api/v1";

export const api = new OpenAPIHono().basePath(API_PATH);

for (const route of [...playRoutes, ...campaignRoutes, ...resultRoutes, ...workspaceRoutes])
  route.addTo(api);

for (const scheme of ["pass", "apiKey"]) {
  api.openAPIRegistry.registerComponent("securitySchemes", scheme, {
    type: "http",
    scheme: "bearer",
  });
}

const description = once(() =>
  api.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Playbooth", version } }),
);
api.get("/openapi.json", (context) => context.json(description() as object, 200, OPEN_TO_ALL));

api.options("*", (context) =>
  context.body(null, 204, {
    ...OPEN_TO_ALL,
    "access-control-allow-methods": "GET, POST",
    "access-control-allow-headers": "authorization, content-type",
    "access-control-max-age": "86400",
  }),
);

api.notFound(() => problemResponse(new Failure("not-found", "There is no such route.")));
