import { api } from "@/lib/api/app";

// In production the server entry hands these requests straight to the API. This mount serves development.
const handle = async (request: Request): Promise<Response> => api.fetch(request);

export { handle as DELETE, handle as GET, handle as OPTIONS, handle as POST, handle as PUT };
