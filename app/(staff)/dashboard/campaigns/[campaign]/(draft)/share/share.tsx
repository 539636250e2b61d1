"use client";

import { Download, ExternalLink } from "lucide-react";
import { type ReactNode, useState } from "react";
import { slugOf } from "@/lib/engine/fields";
import { QrCode, qrCodeUrl } from "@/lib/ui/qr-code";
import { Button, buttonClass } from "@/lib/ui/staff/button";
import { CopyField } from "@/lib/ui/staff/copy-field";
import { TextField } from "@/lib/ui/staff/fields";
import { ListImportField } from "@/lib/ui/staff/import/list-import-field";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { ActionButton, Form, FormDialog } from "../../../../../form";
import { savingList, useTransfer } from "../../../../../use-transfer";
import { Kiosks } from "../../../../booth/kiosks";
import { count } from "../../../../format";
import { useWorkspace } from "../../../../workspace";
import { makeSampleToken, relink } from "../../actions";
import { useCampaign, useEditing } from "../../context";
import { ProblemLine } from "../../problem-list";

const MOST_SHOWN = 30;

function LaunchCheck(): ReactNode {
  const { status } = useCampaign();
  const { review, state } = useEditing();
  const problems =
    review?.problems.toSorted((a, b) => Number(a.warning ?? false) - Number(b.warning ?? false)) ??
    [];
  const errors = problems.filter(({ warning }) => !warning).length;
  const verdict =
    state.version === status.publishedVersion
      ? "Players have this version."
      : status.publishedVersion
        ? "The draft has changes that players do not have yet. Press Publish."
        : "Ready to go. Press Publish.";
  return (
    <Card
      title="Launch check"
      description={
        errors > 0 && `Mend ${errors === 1 ? "this" : `these ${errors}`} before publishing.`
      }
    >
      {review && errors === 0 && <Notice tone="good">{verdict}</Notice>}
      {problems.slice(0, MOST_SHOWN).map((problem, index) => (
        <Notice key={index} tone={problem.warning ? "warning" : "bad"}>
          <ProblemLine problem={problem} />
        </Notice>
      ))}
      {problems.length > MOST_SHOWN && (
        <p className="text-muted">And {problems.length - MOST_SHOWN} more.</p>
      )}
    </Card>
  );
}

function OpenLink({ href }: { href: string }): ReactNode {
  return (
    <a href={href} target="_blank" className={buttonClass()}>
      <ExternalLink aria-hidden className="size-4" />
      Open
    </a>
  );
}

function SampleToken({ link }: { link: string }): ReactNode {
  const { slug } = useCampaign();
  const [token, setToken] = useState<string>();
  return (
    <Card
      title="Test as a customer"
      description="A token for a made-up customer, good for an hour. This is real play: it can win real prizes."
      actions={
        <ActionButton action={makeSampleToken} input={slug} onDone={setToken}>
          Make a sample token
        </ActionButton>
      }
    >
      {token && (
        <CopyField label="Link with a sample token" value={`${link}?token=${token}`}>
          <OpenLink href={`${link}?token=${token}`} />
        </CopyField>
      )}
    </Card>
  );
}

function ChangeLink(): ReactNode {
  const { slug } = useCampaign();
  const { store, document } = useEditing();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Change the link</Button>
      {open && (
        <FormDialog
          title="Change the link"
          initial={{ slug, wanted: slugOf(document.value.name) || slug }}
          action={(input) => store.save().then(() => relink(input))}
          submit="Save link"
          onClose={() => setOpen(false)}
          onDone={(changed) => location.replace(`/dashboard/campaigns/${changed}/share`)}
        >
          {(form) => (
            <TextField
              label="Its last part"
              hint="It cannot be changed once you publish."
              monospace
              field={form.at("wanted")}
            />
          )}
        </FormDialog>
      )}
    </>
  );
}

function Invitations(): ReactNode {
  const { hrefOf } = useCampaign();
  const { run, progress } = useTransfer();
  const [invited, setInvited] = useState<number>();
  return (
    <Card
      title="Invitations"
      description="Each invitee gets a personal link, for your own mailing."
      actions={
        <a href={hrefOf("invites.csv")} download className={buttonClass()}>
          <Download aria-hidden className="size-4" />
          Download links
        </a>
      }
    >
      {invited !== undefined && <Notice tone="good">Invited so far: {count(invited)}.</Notice>}
      <Form
        key={invited}
        initial={{ invitees: [] as string[] }}
        action={(input) => run(savingList<number>(hrefOf("invitees"), input))}
        submit="Add invitees"
        onDone={setInvited}
      >
        {(form) => (
          <ListImportField
            label="Invitees"
            hint="An email address or a customer ID to a line."
            field={form.at("invitees")}
          />
        )}
      </Form>
      {progress}
    </Card>
  );
}

export function ShareTab(): ReactNode {
  const { url } = useWorkspace();
  const { slug, status } = useCampaign();
  const { players } = useEditing().document.value;
  const link = `${url}/play/${slug}`;
  return (
    <>
      <LaunchCheck />
      <Card
        title="Link"
        description={status.publishedVersion === null && "It starts to work when you publish."}
        actions={status.publishedVersion === null && <ChangeLink />}
      >
        <CopyField label="Link to the game" value={link}>
          <OpenLink href={link} />
        </CopyField>
        <CopyField
          label="Embed snippet"
          hint={players === "token" && "Add data-token with your customer's token."}
          value={`<script src="${url}/embed.js" data-campaign="${slug}" async></script>`}
        />
        <div className="flex items-end gap-4">
          <QrCode
            text={link}
            label="QR code of the link"
            className="size-36 rounded-lg border border-line"
          />
          <a href={qrCodeUrl(link)} download={`${slug}.svg`} className={buttonClass()}>
            <Download aria-hidden className="size-4" />
            QR code
          </a>
        </div>
      </Card>
      {players === "token" && <SampleToken link={link} />}
      {players === "invite" && <Invitations />}
      {players === "guest" && status.publishedVersion !== null && <Kiosks slug={slug} />}
    </>
  );
}
