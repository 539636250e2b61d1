import { replaceWithRandomPassword } from "@/lib/accounts/reset";
import { backUp } from "@/lib/backups/backup";
import { restore } from "@/lib/backups/restore";
import { audit } from "@/lib/prizes/audit";
import { openRuntime } from "@/lib/runtime/open";
import { readSettings } from "@/lib/runtime/settings";
import { PACKAGE_FOLDER } from "../package-folder";

async function withRuntime<Value>(work: () => Promise<Value>): Promise<Value> {
  const opened = await openRuntime(readSettings(process.env), PACKAGE_FOLDER, { serving: false });
  return work().finally(opened.close);
}

export async function runAudit(): Promise<void> {
  const { promotions, balances, faults } = await withRuntime(audit);
  for (const fault of faults) console.log(fault);
  if (faults.length > 0) throw new Error(`The audit found faults: ${faults.length}.`);
  console.log(
    `Everything adds up. Promotions checked: ${promotions}. Balances checked: ${balances}.`,
  );
}

export async function runBackup(file: string): Promise<void> {
  const settings = readSettings(process.env);
  await backUp(settings, file);
  console.log(
    `Backed up to ${file}. ${settings.secret ? "Restoring it needs PLAYBOOTH_SECRET." : "It holds the secret, so keep it safe."}`,
  );
}

export async function runRestore(file: string): Promise<void> {
  await restore(readSettings(process.env), PACKAGE_FOLDER, file);
  console.log(`Restored from ${file}.`);
}

export async function runResetPassword(email: string): Promise<void> {
  const password = await withRuntime(() => replaceWithRandomPassword(email));
  console.log(`${email} is signed out everywhere. The new password is: ${password}`);
}
