import type { ReactNode } from "react";
import { campaignTexts } from "@/lib/texts/campaign";
import { Backdrop } from "./backdrop";

export default function NotFound(): ReactNode {
  return (
    <Backdrop>
      <title>Playbooth</title>
      <main className="grid min-h-dvh place-items-center p-6">
        <h1 className="text-center text-2xl font-extrabold">{campaignTexts["page.notFound"].en}</h1>
      </main>
    </Backdrop>
  );
}
