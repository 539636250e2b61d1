import { ImagePlus, LoaderCircle, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, buttonClass, IconButton } from "./button";
import { Field, type Labelled } from "./field";
import type { Bound } from "./fields";
import { upload } from "./upload";

export const IMAGE_TYPES = "image/png,image/jpeg,image/webp,image/gif,image/avif,image/svg+xml";

export interface UploadedImage {
  url: string;
  width: number;
  height: number;
}

/** Rejects with a message that can be shown. */
export const uploadImage = (file: File): Promise<UploadedImage> =>
  upload<UploadedImage>("/dashboard/assets", file).catch(({ message }: Error) => {
    throw new Error(`${file.name}: ${message}`);
  });

interface Props extends Labelled {
  field: Bound<string>;
  /** Shown while the field is empty, such as the theme's own picture. */
  fallback?: string;
}

/** With `hideLabel` it shrinks to an icon, to sit in a row. */
export function ImageField({ field, fallback, ...labelled }: Props): ReactNode {
  const [sending, setSending] = useState<{ busy?: boolean; error?: string }>({});
  const { label, hideLabel } = labelled;
  const shown = field.value ?? fallback;
  const Icon = sending.busy ? LoaderCircle : ImagePlus;

  async function choose(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    setSending({ busy: true });
    try {
      field.set((await uploadImage(file)).url);
      setSending({});
    } catch (error) {
      setSending({ error: (error as Error).message });
    }
    input.value = "";
  }

  return (
    <div className={hideLabel ? "max-w-48 shrink-0" : "min-w-0"}>
      <Field {...labelled} path={field.path} error={sending.error}>
        {(control) => (
          <div className="flex items-center gap-2">
            {shown && (
              <img
                src={shown}
                alt=""
                className={`rounded-lg bg-ink/10 object-contain ${hideLabel ? "size-9" : "h-14 w-20"}`}
              />
            )}
            <span
              className={buttonClass(
                hideLabel ? "quiet" : "secondary",
                `relative outline-brand has-focus-visible:outline-2 ${hideLabel ? "w-9 px-0!" : ""}`,
              )}
            >
              <Icon aria-hidden className={`size-4 ${sending.busy ? "animate-spin" : ""}`} />
              {!hideLabel && (shown ? "Replace" : "Upload")}
              <input
                type="file"
                accept={IMAGE_TYPES}
                title={label}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
                onChange={({ target }) => choose(target)}
                {...control}
              />
            </span>
            {field.value &&
              (hideLabel ? (
                <IconButton
                  label={`Remove: ${label}`}
                  icon={X}
                  onClick={() => field.set(undefined)}
                />
              ) : (
                <Button look="quiet" onClick={() => field.set(undefined)}>
                  Remove
                </Button>
              ))}
          </div>
        )}
      </Field>
    </div>
  );
}
