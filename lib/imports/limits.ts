export const MAX_FILE_BYTES = 20_000_000;
export const MAX_UNZIPPED_BYTES = 100_000_000;

export const FILE_TOO_LARGE = "A file may hold at most 20 MB.";
