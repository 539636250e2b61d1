import Link from "next/link";
import type { ReactNode } from "react";
import { LINK } from "../dashboard/page-frame";

export interface WithToken {
  searchParams: Promise<{ token?: string }>;
}

export const tokenOf = async ({ searchParams }: WithToken): Promise<string> =>
  String((await searchParams).token ?? "");

export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <header className="break-words">
      <h1 className="text-xl font-bold">{title}</h1>
      {children && <p className="text-muted">{children}</p>}
    </header>
  );
}

export function Elsewhere({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Link href={href} prefetch={false} className={`${LINK} self-center py-0.5`}>
      {children}
    </Link>
  );
}
