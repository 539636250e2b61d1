import type { ReactNode } from "react";
import { kioskWelcome } from "@/lib/kiosks/screens";
import { stageOf } from "@/lib/screens/wording";
import { Button } from "@/lib/ui/play/button";
import { Card } from "@/lib/ui/play/card";
import { Backdrop } from "../backdrop";
import { actAtKiosk, pair } from "./actions";
import { pairedCampaign } from "./device";
import { Kiosk } from "./kiosk";

export const metadata = { title: "Kiosk", robots: "noindex" };

/** Staff read this, before the device has a campaign and so a language. */
function Pairing({ refused }: { refused: boolean }): ReactNode {
  return (
    <main className="mx-auto grid min-h-dvh max-w-md place-items-center p-3">
      <Card>
        <form action={pair} className="grid gap-4 text-center">
          <h1 className="text-3xl font-extrabold">Pair this device</h1>
          <label className="grid gap-2 text-muted">
            Pairing code, from Booth in the dashboard
            <input
              name="code"
              required
              autoFocus
              autoComplete="off"
              autoCapitalize="characters"
              className="min-h-16 w-full rounded-xl border-2 border-ink/35 text-center text-3xl font-extrabold tracking-widest text-ink uppercase"
            />
          </label>
          {refused && (
            <p role="alert" className="font-bold text-warning">
              That code is wrong, used or more than ten minutes old. Wait a moment, and try a new
              one.
            </p>
          )}
          <Button type="submit" look="primary">
            Use it for playing
          </Button>
          <Button type="submit" name="use" value="board">
            Use it as the scoreboard
          </Button>
        </form>
      </Card>
    </main>
  );
}

export default async function KioskPage({
  searchParams,
}: {
  searchParams: Promise<{ refused?: string }>;
}): Promise<ReactNode> {
  const campaign = await pairedCampaign();
  if (!campaign)
    return (
      <Backdrop>
        <Pairing refused={Boolean((await searchParams).refused)} />
      </Backdrop>
    );
  const { design, language, kioskIdleSeconds } = campaign.plan.document;
  return (
    <Backdrop design={design} language={language}>
      <Kiosk
        stage={{ ...stageOf(campaign, language), sharedDevice: true }}
        welcome={await kioskWelcome(campaign, Date.now())}
        idleMs={kioskIdleSeconds * 1000}
        act={actAtKiosk}
      />
    </Backdrop>
  );
}
