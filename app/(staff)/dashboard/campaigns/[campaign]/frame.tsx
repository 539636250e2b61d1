"use client";

import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Draft } from "@/lib/campaigns/drafts";
import type { CampaignStatus } from "@/lib/campaigns/list";
import { Problems } from "@/lib/ui/staff/field";
import { itemsOf, lens } from "@/lib/ui/staff/lens";
import { useRead } from "../../../use-action";
import { readReview, readStatus } from "./actions";
import { CampaignContext, EditingContext, type Kind, useCampaign } from "./context";
import { storeFor } from "./draft-store";
import { Header } from "./header";

function Editor({ draft, children }: { draft: Draft; children: ReactNode }): ReactNode {
  const [store] = useState(() => storeFor(draft));
  const state = useSyncExternalStore(store.subscribe, store.read, store.read);
  const [roundId, selectRound] = useState<string>();
  const { data: review } = useRead("review", readReview, {
    slug: draft.slug,
    version: state.version,
  });
  const document = lens(state.document, store.update);
  const rounds = itemsOf(document.at("rounds"));
  const unsaved = state.document !== state.saved;

  // A correction, a feed or a colleague has changed the draft. With nothing unsaved here, theirs is simply shown.
  const isBehind = useCampaign().status.draftVersion > state.version && !unsaved;
  useEffect(() => void (isBehind && store.catchUp().catch(() => undefined)), [isBehind, store]);

  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);

  return (
    <EditingContext
      value={{
        store,
        state,
        document,
        review,
        selectRound,
        round: rounds.find(({ value }) => value.id === roundId) ?? rounds[0],
      }}
    >
      <Problems value={[...(state.trouble?.errors ?? []), ...(review?.problems ?? [])]}>
        {children}
      </Problems>
    </EditingContext>
  );
}

interface Props {
  slug: string;
  initialStatus: CampaignStatus;
  draft?: Draft;
  kinds: Kind[];
  children: ReactNode;
}

export function CampaignFrame({ slug, initialStatus, draft, kinds, children }: Props): ReactNode {
  const { data: status = initialStatus } = useRead("status", readStatus, slug);
  useEffect(() => void scrollTo(0, 0), []);
  const page = (
    <>
      <Header />
      <div className="p-3 sm:p-6">{children}</div>
    </>
  );
  return (
    <CampaignContext
      value={{ slug, status, kinds, hrefOf: (tab) => `/dashboard/campaigns/${slug}/${tab}` }}
    >
      {draft ? <Editor draft={draft}>{page}</Editor> : page}
    </CampaignContext>
  );
}
