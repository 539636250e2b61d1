import { FileUp } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Dialog } from "@/lib/ui/staff/dialog";
import { DropZone } from "@/lib/ui/staff/drop-zone";
import { Notice } from "@/lib/ui/staff/surfaces";
import { upload } from "@/lib/ui/staff/upload";
import { useWrite } from "../use-action";
import { useTransfer } from "../use-transfer";

function CampaignDrop(): ReactNode {
  const router = useRouter();
  const { run, progress } = useTransfer();
  const { mutate, error } = useWrite(
    (file: File) =>
      run((signal, show) =>
        upload<string>("/dashboard/import", file, {
          signal,
          onProgress: (share) =>
            show({ label: `Importing ${file.name}`, share: share < 1 ? share : undefined }),
        }),
      ),
    (slug) => router.push(`/dashboard/campaigns/${slug}/share`),
  );
  return (
    <>
      {progress || (
        <DropZone
          hint="A zip archive that Playbooth exported, or a campaign document in JSON."
          onFiles={([file]) => mutate(file!)}
        />
      )}
      {error && <Notice tone="bad">{error.message}</Notice>}
      <p className="text-muted">
        It becomes a draft. Its launch check names any promotion, segment or lobby that this
        workspace lacks.
      </p>
    </>
  );
}

export function ImportCampaign(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={FileUp} onClick={() => setOpen(true)}>
        Import
      </Button>
      {open && (
        <Dialog title="Import a campaign" onClose={() => setOpen(false)}>
          <CampaignDrop />
        </Dialog>
      )}
    </>
  );
}
