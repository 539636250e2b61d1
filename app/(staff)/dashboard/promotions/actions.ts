"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { listPromotions, promotionInput, putPromotion } from "@/lib/prizes/promotions";
import { parse } from "@/lib/runtime/failure";
import { staffAction } from "../../action";

export const readPromotions = staffAction(z.null(), listPromotions);

export const savePromotion = staffAction(
  z.looseObject({ key: identifier }),
  (member, { key, ...input }) => putPromotion(member, key, parse(promotionInput, input)),
);
