import { headers } from "next/headers";
import { ADDRESS_HEADER } from "@/lib/runtime/address";

export const clientAddress = async (): Promise<string> =>
  (await headers()).get(ADDRESS_HEADER) ?? "";
