import Link from "next/link";
import type { ReactNode } from "react";
import type { Person } from "@/lib/results/overview";
import { LINK } from "../../../page-frame";

export function PersonLink({ playerId, player, name, email }: Person): ReactNode {
  return (
    <>
      <Link prefetch={false} href={`/dashboard/players/${playerId}`} className={LINK}>
        {email ?? player}
      </Link>{" "}
      <span className="text-muted">{name}</span>
    </>
  );
}
