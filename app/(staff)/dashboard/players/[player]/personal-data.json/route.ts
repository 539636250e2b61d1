import { z } from "zod";
import { exportPerson } from "@/lib/privacy/export";
import { parse } from "@/lib/runtime/parse";
import { staffRoute } from "../../../../staff-route";

export const GET = staffRoute<{ player: string }>((member, _, { player }) =>
  exportPerson(member, parse(z.int(), Number(player))),
);
