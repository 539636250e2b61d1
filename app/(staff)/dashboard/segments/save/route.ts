import { identifier } from "@/lib/engine/fields";
import { putSegment, segmentInput } from "@/lib/players/segments";
import { listRoute } from "../../../list-route";

export const POST = listRoute(
  segmentInput.extend({ key: identifier, members: segmentInput.shape.members.unwrap().optional() }),
  (member, { key, ...input }, onProgress) => putSegment(member, key, input, onProgress),
);
