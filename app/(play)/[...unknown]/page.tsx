import { notFound } from "next/navigation";

/** With two root layouts, Next would answer an unknown address with a bare page that names no language. */
export default function UnknownPage(): never {
  notFound();
}
