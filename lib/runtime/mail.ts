import { createTransport } from "nodemailer";
import { runtime, singleton } from "./runtime";

const mailer = singleton("mailer", () => createTransport(runtime().settings.smtpUrl));

export const canMail = (): boolean => Boolean(runtime().settings.smtpUrl);

/** Tells whether the mail server took it. Only a failure's code is logged, since its message names the address. */
export async function sendMail(mail: {
  to: string;
  subject: string;
  text: string;
}): Promise<boolean> {
  if (!canMail()) return false;
  try {
    await mailer().sendMail({ from: runtime().settings.mailFrom, ...mail });
    return true;
  } catch (error) {
    runtime().log.error({ code: (error as { code?: string }).code }, "a mail could not be sent");
    return false;
  }
}
