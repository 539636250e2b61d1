interface Options {
  signal?: AbortSignal;
  /** The share that has been sent, from 0 to 1. */
  onProgress?(share: number): void;
}

/** Posts a file, and resolves with the JSON reply or rejects with a message that can be shown. `fetch` tells no progress. */
export function upload<Reply>(
  path: string,
  file: Blob,
  { signal, onProgress }: Options = {},
): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress?.(loaded / total);
    request.onloadend = () =>
      request.status === 200
        ? resolve(request.response)
        : reject(
            new Error(request.response?.detail ?? "The server could not be reached. Try again."),
          );
    signal?.addEventListener("abort", () => request.abort());
    request.send(file);
  });
}
