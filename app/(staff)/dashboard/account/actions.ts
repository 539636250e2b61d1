"use server";

import { z } from "zod";
import { changeInput, changePassword } from "@/lib/accounts/reset";
import { signOutEverywhere } from "@/lib/accounts/sessions";
import { staffAction } from "../../action";

export const change = staffAction(changeInput, (member, input) =>
  changePassword(member, input, Date.now()),
);

export const leaveEverywhere = staffAction(z.null(), signOutEverywhere);
