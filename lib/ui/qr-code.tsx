import type { ReactNode } from "react";
import { renderSVG } from "uqr";

export const qrCodeUrl = (text: string): string =>
  `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { border: 2, ecc: "M" }))}`;

export function QrCode({
  text,
  label,
  className,
}: {
  text: string;
  label: string;
  className: string;
}): ReactNode {
  return <img src={qrCodeUrl(text)} alt={label} className={className} />;
}
