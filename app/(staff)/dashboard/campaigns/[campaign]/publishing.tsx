import { Rocket } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, FormDialog } from "../../../form";
import { call, type Outcome } from "../../../outcome";
import { publish, readReview } from "./actions";
import { useCampaign, useEditing } from "./context";
import { ProblemLine } from "./problem-list";

export function SaveState(): ReactNode {
  const { document, saved, trouble } = useEditing().state;
  return (
    <span role="status" className={trouble ? "font-semibold text-red-700" : "text-muted"}>
      {trouble ? "Not saved" : document === saved ? "Saved" : "Saving…"}
    </span>
  );
}

export function SaveTrouble(): ReactNode {
  const {
    store,
    state: { trouble },
  } = useEditing();
  if (!trouble) return null;
  const [first] = trouble.errors;
  return (
    <div className="mt-2">
      <Notice tone="bad">
        {first ? <ProblemLine problem={first} /> : trouble.message}
        {trouble.kind === "conflict" && (
          <div className="mt-2 flex flex-wrap gap-2 text-ink">
            <Button onClick={() => store.keep("theirs")}>Use their version</Button>
            <Button onClick={() => store.keep("mine")}>Replace it with mine</Button>
          </div>
        )}
      </Notice>
    </div>
  );
}

/** It ends on the Share tab either way: with the link, or with what the launch check found. */
export function PublishButton(): ReactNode {
  const { slug, status, hrefOf } = useCampaign();
  const { store, state } = useEditing();
  const router = useRouter();
  const isPublished = state.document === state.saved && state.version === status.publishedVersion;

  const [consequences, setConsequences] = useState<string[]>();

  /** Resolves with the warnings that have to be read first, if there are any. */
  async function saveAndPublish(confirmed: boolean): Promise<Outcome<string[]>> {
    await store.save();
    const { version, trouble } = store.read();
    if (trouble) return { refusal: { ...trouble, code: trouble.kind } };
    const mayDisturb = !confirmed && status.publishedVersion !== null;
    const warnings = mayDisturb ? (await call(readReview, { slug, version })).consequences : [];
    if (warnings.length > 0) return { value: warnings };
    const outcome = await publish({ slug, version });
    return "refusal" in outcome && outcome.refusal.code !== "invalid" ? outcome : { value: [] };
  }

  const onDone = (warnings: string[]): void =>
    warnings.length > 0 ? setConsequences(warnings) : router.push(hrefOf("share"));

  return (
    <>
      <ActionButton
        look="primary"
        icon={Rocket}
        disabled={isPublished || Boolean(state.trouble)}
        action={saveAndPublish}
        input={false}
        onDone={onDone}
      >
        {isPublished ? "Published" : "Publish"}
      </ActionButton>
      {consequences && (
        <FormDialog
          title="This affects people who are playing"
          initial={true}
          action={saveAndPublish}
          submit="Publish anyway"
          onClose={() => setConsequences(undefined)}
          onDone={onDone}
        >
          {() =>
            consequences.map((message) => (
              <Notice key={message} tone="warning">
                {message}
              </Notice>
            ))
          }
        </FormDialog>
      )}
    </>
  );
}
