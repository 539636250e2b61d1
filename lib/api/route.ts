import type { OpenAPIHono, RouteConfig } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { admit, type Visitor } from "@/lib/players/pass";
import { Failure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { gate, withRoomFor } from "@/lib/runtime/overload";
import { staffWithKey } from "@/lib/workspaces/api-keys";
import type { Staff } from "@/lib/workspaces/staff";
import { readJson } from "./body";
import { OPEN_TO_ALL, problem, problemResponse } from "./problems";

const DEFAULT_MAX_BYTES = 64_000;
const JSON_HEADERS = {
  "content-type": "application/json",
  "cache-control": "no-store",
  ...OPEN_TO_ALL,
};

/** Past this many, the last in line would wait for seconds. */
const calls = gate("calls", 2048);

interface Callers {
  anyone: undefined;
  pass: Visitor;
  apiKey: Staff;
}

type ParamsOf<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Name | ParamsOf<Rest>
  : never;

interface Definition<Path, Auth, Body, Query, Reply> {
  method: "get" | "post" | "put" | "delete";
  path: Path;
  summary: string;
  auth: Auth;
  query?: z.ZodType<Query>;
  /** A schema for JSON, or the media type of a file. */
  body?: z.ZodType<Body> | string;
  maxBytes?: number;
  reply: z.ZodType<Reply> | string;
}

interface Call<Path, Auth extends keyof Callers, Body, Query> {
  caller: Callers[Auth];
  params: Record<ParamsOf<Path>, string>;
  query: Query;
  body: Body;
  /** The body as it was sent. */
  json: unknown;
  /** When the request arrived. */
  now: number;
  context: Context;
}

export interface Route {
  addTo(app: OpenAPIHono): void;
}

const contentOf = (shape: z.ZodType | string): Record<string, { schema: z.ZodType }> =>
  typeof shape === "string"
    ? { [shape]: { schema: z.string().meta({ format: "binary" }) } }
    : { "application/json": { schema: shape } };

function describe({
  method,
  path,
  summary,
  auth,
  query,
  body,
  reply,
}: Definition<string, keyof Callers, unknown, unknown, unknown>): RouteConfig {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string()]);
  return {
    ...{ method, path, summary },
    tags: [auth === "apiKey" ? "Manage" : "Play"],
    security: auth === "anyone" ? [] : [{ [auth]: [] }],
    request: {
      params: z.object(Object.fromEntries(names)),
      query: query as z.ZodObject | undefined,
      body: body ? { content: contentOf(body) } : undefined,
    },
    responses: {
      200: { description: "Done.", content: contentOf(reply) },
      default: {
        description: "A refusal.",
        content: { "application/problem+json": { schema: problem } },
      },
    },
  };
}

/**
 * A route whose schemas both check its requests and write its part of the OpenAPI document. It is one
 * handler, not a chain of middleware, since a move has only microseconds to spend here.
 */
export function route<
  const Path extends string,
  Auth extends keyof Callers,
  Body = undefined,
  Query = undefined,
  Reply = never,
>(
  definition: Definition<Path, Auth, Body, Query, Reply>,
  handle: (call: Call<Path, Auth, Body, Query>) => Promise<NoInfer<Reply> | Response>,
): Route {
  const { method, path, auth, query, body, maxBytes = DEFAULT_MAX_BYTES } = definition;

  function checkedBody(schema: z.ZodType<Body>, json: unknown): Body {
    if (json === undefined && !schema.safeParse({}).success)
      throw new Failure("unreadable", "The body is empty. Send JSON.");
    return parse(schema, json === undefined ? {} : json);
  }

  async function answer(
    context: Context,
    bearer: string,
    staff?: Staff,
  ): Promise<Reply | Response> {
    const json = typeof body === "object" ? await readJson(context.req.raw, maxBytes) : undefined;
    const input = typeof body === "object" ? checkedBody(body, json) : undefined;
    // Only now, so that a move cannot be timed before it has been chosen, and a slow sender takes up no room.
    const now = Date.now();
    const leave = calls.enter();
    try {
      const params = context.req.param();
      const caller = auth === "pass" ? await admit(bearer, now, params.campaign) : staff;
      const filled =
        query &&
        Object.fromEntries(Object.entries(context.req.query()).filter(([, value]) => value));
      const call = {
        caller,
        params,
        query: query && parse(query, filled),
        body: input,
        json,
        now,
        context,
      };
      return await handle(call as Call<Path, Auth, Body, Query>);
    } finally {
      leave();
    }
  }

  /** A key is checked before its body, which may be large, is read. */
  async function answerStaff(context: Context, key: string): Promise<Reply | Response> {
    const leave = calls.enter();
    const staff = await staffWithKey(key).finally(leave);
    return withRoomFor(context.req.raw, maxBytes, () => answer(context, key, staff));
  }

  async function respond(context: Context): Promise<Response> {
    try {
      const bearer = context.req.header("authorization")?.replace(/^bearer +/i, "") ?? "";
      const reply = await (auth === "apiKey" ? answerStaff : answer)(context, bearer);
      return reply instanceof Response
        ? reply
        : new Response(JSON.stringify(reply), { headers: JSON_HEADERS });
    } catch (error) {
      return problemResponse(error);
    }
  }

  return {
    addTo(app) {
      app.openAPIRegistry.registerPath(describe(definition));
      app.on(method, path.replace(/\{(\w+)\}/g, ":$1"), respond);
    },
  };
}
