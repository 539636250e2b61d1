"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { listLobbies, lobbyInput, putLobby } from "@/lib/workspaces/lobbies";
import { staffAction } from "../../action";

export const readLobbies = staffAction(z.null(), listLobbies);

export const saveLobby = staffAction(
  lobbyInput.extend({ key: identifier }),
  (member, { key, ...input }) => putLobby(member, key, input),
);
