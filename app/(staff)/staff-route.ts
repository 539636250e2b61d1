import { problemResponse } from "@/lib/api/problems";
import { Failure } from "@/lib/runtime/failure";
import type { Member } from "@/lib/accounts/sessions";
import { readBytes } from "@/lib/api/body";
import { withRoomFor } from "@/lib/runtime/overload";
import { allow } from "@/lib/workspaces/staff";
import { requireMember } from "./member";

type Handler<Params> = (
  request: Request,
  context: { params: Promise<Params> },
) => Promise<Response>;

/** For uploads and downloads, which an action cannot carry. */
export function staffRoute<Params>(
  handle: (member: Member, request: Request, params: Params) => Promise<Response>,
): Handler<Params> {
  return async (request, { params }) => {
    try {
      const origin = request.headers.get("origin");
      if (origin && URL.parse(origin)?.host !== request.headers.get("x-forwarded-host"))
        throw new Failure("forbidden", "This request came from another site.");
      return await handle(await requireMember(), request, await params);
    } catch (error) {
      return problemResponse(error);
    }
  };
}

/** For a file that an editor sends. Their role is checked before it is read. */
export function uploadRoute(
  limit: number,
  handle: (member: Member, file: Buffer, request: Request) => Promise<Response>,
): Handler<unknown> {
  return staffRoute(async (member, request) => {
    allow(member, "edit");
    return withRoomFor(request, limit, async () =>
      handle(member, await readBytes(request, limit), request),
    );
  });
}
