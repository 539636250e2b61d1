import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { promotionInput, putPromotion } from "@/lib/prizes/promotions";
import { parse } from "@/lib/runtime/parse";
import { listRoute } from "../../../list-route";

export const POST = listRoute(
  z.looseObject({ key: identifier }),
  (member, { key, ...input }, onProgress) =>
    putPromotion(member, key, parse(promotionInput, input), onProgress),
);
