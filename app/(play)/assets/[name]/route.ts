import { readAsset } from "@/lib/assets/images";
import { asFailure } from "@/lib/runtime/failure";

export async function GET(
  _: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  try {
    const content = await readAsset((await params).name);
    return new Response(new Uint8Array(content), {
      headers: {
        "content-type": "image/webp",
        "cache-control": "public, max-age=31536000, immutable",
      },
    });
  } catch (error) {
    if (!asFailure(error)) throw error;
    return new Response(null, { status: 404 });
  }
}
