"use server";

import { z } from "zod";
import { listPromotions } from "@/lib/prizes/promotions";
import { staffAction } from "../../action";

export const readPromotions = staffAction(z.null(), listPromotions);
