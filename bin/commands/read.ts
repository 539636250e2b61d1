import { timezone } from "@/lib/campaigns/document/dates";
import { parse } from "@/lib/runtime/parse";
import { decidedIn, readSurely } from "./file";

interface Options {
  as: string;
  timezone: string;
  say?: string[];
}

export async function runRead(file: string, options: Options): Promise<void> {
  const decided = {
    timezone: parse(timezone, options.timezone, "timezone"),
    ...decidedIn(options.say),
  };
  console.log(JSON.stringify(await readSurely(file, options.as, decided), null, 2));
}
