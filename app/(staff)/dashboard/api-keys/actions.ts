"use server";

import { z } from "zod";
import { apiKeyInput, createApiKey, listApiKeys, revokeApiKey } from "@/lib/workspaces/api-keys";
import { staffAction } from "../../action";

export const readKeys = staffAction(z.null(), listApiKeys);

export const createKey = staffAction(apiKeyInput, createApiKey);

export const revokeKey = staffAction(z.uuid(), revokeApiKey);
