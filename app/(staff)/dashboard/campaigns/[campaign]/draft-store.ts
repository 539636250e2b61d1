import { debounce } from "es-toolkit";
import jsonPatch from "fast-json-patch";
import type { CampaignDocument } from "@/lib/campaigns/document/campaign";
import type { Draft } from "@/lib/campaigns/drafts";
import type { Problem } from "@/lib/engine/game";
import { call, messageOf, Refused } from "../../../outcome";
import { readDraft, saveDraft } from "./actions";

const TYPING_PAUSE_MS = 400;
const RETRY_MS = 3000;

export interface DraftState {
  document: CampaignDocument;
  /** What the server has, and its version. */
  saved: CampaignDocument;
  version: number;
  /** Why the last save did not happen. */
  trouble?: { kind: "invalid" | "conflict" | "other"; message: string; errors: Problem[] };
}

/** A draft as it is being typed. It sends only what has changed, and never drops what it could not save. */
export class DraftStore {
  private readonly listeners = new Set<() => void>();
  private saving: Promise<void> = Promise.resolve();
  private readonly saveSoon = debounce(() => void this.save(), TYPING_PAUSE_MS);
  private state: DraftState;

  constructor(
    private readonly slug: string,
    { document, version }: Draft,
  ) {
    this.state = { document, saved: document, version };
  }

  readonly read = (): DraftState => this.state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  private set(change: Partial<DraftState>): void {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }

  readonly update = (change: (document: CampaignDocument) => CampaignDocument): void => {
    this.set({ document: change(this.state.document) });
    this.saveSoon();
  };

  /** Resolves when all that had been typed has been sent. */
  save(): Promise<void> {
    return (this.saving = this.saving.then(() => this.send()));
  }

  private async send(): Promise<void> {
    const { document, saved, version, trouble } = this.state;
    if (trouble?.kind === "conflict") return;
    const changes = jsonPatch.compare(saved, document) as { op: "add"; path: string }[];
    try {
      this.set({
        saved: document,
        version:
          changes.length > 0
            ? await call(saveDraft, { slug: this.slug, version, changes })
            : version,
        trouble: undefined,
      });
    } catch (error) {
      const { code, errors = [] } = error instanceof Refused ? error : ({} as Partial<Refused>);
      this.set({
        trouble: {
          kind: code === "stale" ? "conflict" : code === "invalid" ? "invalid" : "other",
          message: messageOf(error as Error),
          errors,
        },
      });
      if (!code || code === "unauthenticated") setTimeout(this.saveSoon, RETRY_MS);
    }
  }

  async catchUp(): Promise<void> {
    const before = this.state.document;
    const { document, version } = await call(readDraft, this.slug);
    if (this.state.document === before) this.set({ document, saved: document, version });
  }

  /** Settles a conflict, once the person has seen that there is one. */
  async keep(whose: "mine" | "theirs"): Promise<void> {
    const { document, version } = await call(readDraft, this.slug);
    this.set({
      saved: document,
      version,
      trouble: undefined,
      ...(whose === "theirs" && { document }),
    });
    await this.save();
  }
}

const open = new Map<string, DraftStore>();

/** Someone who leaves a campaign and comes back finds what they had typed, saved or not. */
export function storeFor(draft: Draft): DraftStore {
  const known = open.get(draft.id)?.read();
  if (known && (known.document !== known.saved || known.version >= draft.version))
    return open.get(draft.id)!;
  const store = new DraftStore(draft.slug, draft);
  // On the server this module is shared by everyone.
  if (typeof window !== "undefined") open.set(draft.id, store);
  return store;
}
