"use server";

import { z } from "zod";
import { correctAnswer, correction, previewCorrection } from "@/lib/results/correct";
import { finaliseAsStaff } from "@/lib/results/finalise";
import { getAnswerSheet, getStaffBoard, getWinners } from "@/lib/results/overview";
import { staffAction } from "../../../../action";

const inRound = z.object({ slug: z.string(), round: z.string() });
const corrected = inRound.extend({ question: z.string(), correction });

export const readAnswers = staffAction(inRound, (member, { slug, round }) =>
  getAnswerSheet(member, slug, round),
);

export const readBoard = staffAction(
  inRound.extend({ page: z.int().min(0) }),
  (member, { slug, round, page }) => getStaffBoard(member, slug, round, page),
);

export const readWinners = staffAction(inRound, (member, { slug, round }) =>
  getWinners(member, slug, round, Date.now()),
);

export const preview = staffAction(corrected, (member, { correction, ...target }) =>
  previewCorrection(member, target, correction),
);

export const correct = staffAction(
  corrected,
  async (member, { correction, ...target }) =>
    (await correctAnswer(member, target, correction, Date.now())).changed,
);

export const finalise = staffAction(
  inRound,
  async (member, { slug, round }) =>
    (await finaliseAsStaff(member, slug, round, Date.now())).length,
);
