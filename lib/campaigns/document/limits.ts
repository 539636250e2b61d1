export const MAX_DOCUMENT_BYTES = 10_000_000;
export const MAX_ROUNDS = 1000;
