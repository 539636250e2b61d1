import clsx from "clsx";
import { type ReactNode, useId } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import type { Text } from "./texts";
import { CARD, COIN, useScratch } from "./use-scratch";

interface Props {
  /** Absent until the server has drawn, which it does at the first touch. */
  label?: string;
  done: boolean;
  onStart(): void;
  onDone(): void;
  t: Translate<Text>;
}

export function ScratchCard({ label, done, onStart, onDone, t }: Props): ReactNode {
  const { strokes, handlers } = useScratch(onStart, onDone);
  const id = useId();
  return (
    <div className="pb-scratch-card mx-auto w-full max-w-md rounded-3xl bg-brand p-3 shadow-xl shadow-black/25">
      <div
        aria-hidden
        className="relative aspect-3/2 overflow-hidden rounded-2xl bg-surface bg-[repeating-conic-gradient(color-mix(in_srgb,var(--pb-brand)_12%,transparent)_0_10deg,transparent_0_20deg)] select-none"
      >
        <bdi
          className={clsx(
            "absolute inset-4 grid place-items-center text-center font-extrabold text-balance wrap-anywhere",
            label && label.length > 32 ? "text-lg" : "text-4xl",
            done && "animate-pop",
          )}
        >
          {label}
        </bdi>
        <svg
          viewBox={`0 0 ${CARD.width} ${CARD.height}`}
          className={clsx(
            "pb-foil absolute inset-0 cursor-grab touch-none transition-opacity duration-500",
            done && label && "opacity-0",
          )}
          {...handlers}
        >
          <mask id={`${id}strokes`}>
            <rect {...CARD} fill="white" />
            <path
              d={strokes}
              fill="none"
              stroke="black"
              strokeWidth={COIN}
              strokeLinecap="round"
              strokeLinejoin="round"
            />
          </mask>
          <g mask={`url(#${id}strokes)`}>
            <Foil id={id}>{strokes ? "" : t("wheel.scratch")}</Foil>
          </g>
        </svg>
      </div>
    </div>
  );
}

function Foil({ id, children }: { id: string; children: string }): ReactNode {
  return (
    <>
      <linearGradient id={`${id}sheen`} x2={1} y2={1}>
        {[0.1, 0.6, 0, 0.45, 0].map((opacity, stop) => (
          <stop key={stop} offset={stop / 4} stopColor="white" stopOpacity={opacity} />
        ))}
      </linearGradient>
      <pattern
        id={`${id}sparkles`}
        width={34}
        height={34}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(20)"
      >
        <path d="M17 9q1 7 8 8q-7 1-8 8q-1-7-8-8q7-1 8-8" className="fill-black/10" />
      </pattern>
      <rect {...CARD} className="fill-gold" />
      <rect {...CARD} fill={`url(#${id}sheen)`} />
      <rect {...CARD} fill={`url(#${id}sparkles)`} />
      <text
        x="50%"
        y="50%"
        textAnchor="middle"
        dominantBaseline="central"
        fontSize={Math.min(30, 460 / (children.length + 1))}
        className="fill-black/80 font-extrabold"
      >
        {children}
      </text>
    </>
  );
}
