"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { getSegment, listSegments, putSegment, segmentInput } from "@/lib/players/segments";
import { staffAction } from "../../action";

export const readSegments = staffAction(z.null(), listSegments);

export const readMembers = staffAction(
  identifier,
  async (member, key) => (await getSegment(member, key)).members,
);

export const saveSegment = staffAction(
  segmentInput.extend({ key: identifier, members: segmentInput.shape.members.unwrap().optional() }),
  (member, { key, ...input }) => putSegment(member, key, input),
);
