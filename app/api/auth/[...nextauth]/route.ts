import { handlers } from "../../../(staff)/auth";

export const { GET, POST } = handlers;
