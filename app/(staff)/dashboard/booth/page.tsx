import type { ReactNode } from "react";
import { Booth } from "./booth";

export const metadata = { title: "Booth" };

export default async function BoothPage({
  searchParams,
}: {
  searchParams: Promise<{ ticket?: string }>;
}): Promise<ReactNode> {
  return <Booth scanned={String((await searchParams).ticket ?? "")} />;
}
