import { useRef, useState } from "react";
import type { Decided, Reading } from "@/lib/engine/reader";
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from "@/lib/imports/limits";
import { upload } from "../upload";

export interface ReadFile<Item> {
  file: File;
  decided: Decided;
  reading?: Reading<Item>;
  refusal?: string;
}

interface Readings<Item> {
  files: ReadFile<Item>[];
  progress?: { label: string; share?: number };
  open(files: File[]): void;
  /** Reads one of the files again, with what the person has said of it. */
  decide(index: number, decided: Decided): void;
  cancel(): void;
}

export function useReadings<Item>(as: string, preset: Decided = {}): Readings<Item> {
  const [files, setFiles] = useState<ReadFile<Item>[]>([]);
  const [progress, setProgress] = useState<Readings<Item>["progress"]>();
  const running = useRef<AbortController>(undefined);

  function cancel(): void {
    running.current?.abort();
    setProgress(undefined);
  }

  async function readAll(wanted: ReadFile<Item>[]): Promise<void> {
    cancel();
    const { signal } = (running.current = new AbortController());
    const done = [];
    for (const entry of wanted) {
      done.push(entry.reading || entry.refusal ? entry : await read(entry, signal));
      if (signal.aborted) return;
    }
    setFiles(done);
    setProgress(undefined);
  }

  async function read(entry: ReadFile<Item>, signal: AbortSignal): Promise<ReadFile<Item>> {
    const { file, decided } = entry;
    if (file.size > MAX_FILE_BYTES) return { ...entry, refusal: FILE_TOO_LARGE };
    const show = (share: number): void =>
      setProgress({ label: `Reading ${file.name}`, share: share < 1 ? share : undefined });
    show(0);
    const query = new URLSearchParams({ ...preset, ...decided, as });
    return upload<Reading<Item>>(`/dashboard/read?${query}`, file, {
      signal,
      onProgress: show,
    }).then(
      (reading) => ({ ...entry, reading }),
      ({ message }: Error) => ({ ...entry, refusal: message }),
    );
  }

  return {
    files,
    progress,
    cancel,
    open: (chosen) =>
      void readAll(
        chosen
          .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))
          .map((file) => ({ file, decided: {} })),
      ),
    decide: (index, decided) =>
      void readAll(files.with(index, { file: files[index]!.file, decided })),
  };
}
