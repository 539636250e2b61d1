"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { Template } from "@/lib/campaigns/templates";
import { styleOf } from "@/lib/design/look";
import { Notice } from "@/lib/ui/staff/surfaces";
import { messageOf } from "../../outcome";
import { useWrite } from "../../use-action";
import { create } from "../actions";

export function Gallery({ templates }: { templates: Template[] }): ReactNode {
  const router = useRouter();
  const { mutate, error, isPending, isSuccess } = useWrite(create, (slug) =>
    router.push(`/dashboard/campaigns/${slug}/content`),
  );
  return (
    <>
      {error && <Notice tone="bad">{messageOf(error)}</Notice>}
      <div className="grid grid-cols-[repeat(auto-fill,minmax(15rem,1fr))] gap-4">
        {templates.map(({ key, title, summary, theme, picture }) => (
          <button
            key={key}
            disabled={isPending || isSuccess}
            onClick={() =>
              mutate({ template: key, timezone: Intl.DateTimeFormat().resolvedOptions().timeZone })
            }
            className="flex flex-col overflow-hidden rounded-xl border border-line bg-white text-start shadow-xs transition hover:-translate-y-0.5 hover:shadow-lg disabled:opacity-60"
          >
            {picture ? (
              <img
                src={picture}
                alt=""
                loading="lazy"
                style={{ background: styleOf({ theme, colours: {}, assets: {} }).background }}
                className="h-44 w-full object-contain p-3"
              />
            ) : (
              <span className="grid h-44 w-full place-items-center bg-brand-soft text-brand">
                <Plus aria-hidden className="size-10" />
              </span>
            )}
            <strong className="px-4 pt-3 text-base">{title}</strong>
            <span className="px-4 pb-4 text-muted">{summary}</span>
          </button>
        ))}
      </div>
    </>
  );
}
