import type { ReactNode } from "react";
import type { Sign } from "./signs";

/** Sized by the text around it, and named by whatever holds it. */
export function SignFace({ sign: { name, image } }: { sign: Sign }): ReactNode {
  if (!image) return name;
  return (
    <img src={image} alt="" draggable={false} className="size-[1.3em] max-w-none object-contain" />
  );
}
