/** The server entry puts the client's address here, over anything that the client sent. */
export const ADDRESS_HEADER = "x-playbooth-address";
