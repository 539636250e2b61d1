"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { getSegment, listSegments } from "@/lib/players/segments";
import { staffAction } from "../../action";

export const readSegments = staffAction(z.null(), listSegments);

export const readMembers = staffAction(
  identifier,
  async (member, key) => (await getSegment(member, key)).members,
);
