import { audit } from "@/lib/prizes/audit";
import { openRuntime } from "@/lib/runtime/open";
import { readSettings } from "@/lib/runtime/settings";
import { PACKAGE_FOLDER } from "../package-folder";

export async function runAudit(): Promise<void> {
  const opened = await openRuntime(readSettings(process.env), PACKAGE_FOLDER, { serving: false });
  const { promotions, balances, faults } = await audit().finally(opened.close);
  for (const fault of faults) console.log(fault);
  if (faults.length > 0) throw new Error(`The audit found faults: ${faults.length}.`);
  console.log(
    `Everything adds up. Promotions checked: ${promotions}. Balances checked: ${balances}.`,
  );
}
