import clsx from "clsx";
import { type ReactNode, useRef } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { Icon } from "@/lib/ui/play/icon";
import { playSound, type Sound } from "@/lib/ui/play/sound";
import type { View } from "./rules";
import type { Text } from "./texts";
import { useSpin } from "./use-spin";

const TICK: Sound = { notes: [1100], noteSeconds: 0.012, wave: "triangle" };
const BULBS = 24;

const TONES = [
  { fill: "fill-brand", text: "text-on-brand" },
  { fill: "fill-soft", text: "text-ink" },
  { fill: "fill-gold", text: "text-black" },
];

/** The last slice touches the first, and must differ from it too. */
const toneOf = (index: number, count: number): (typeof TONES)[number] =>
  TONES[index === count - 1 && index % 3 === 0 ? 1 : index % 3]!;

/** A wedge that points to the right, in a circle of radius 1. */
function wedge(count: number): string {
  const [x, y] = [Math.cos, Math.sin].map((part) => part(Math.PI / count).toFixed(4));
  return `M0 0L${x} -${y}A1 1 0 0 1 ${x} ${y}Z`;
}

/** In hundredths of the wheel's width: as large as the slice, the label and its longest word allow. */
function labelSize(label: string, count: number): number {
  const longestWord = Math.max(...label.split(/\s/).map((word) => word.length));
  return Math.max(2.9, Math.min(5.6, 64 / count, 84 / label.length, 44 / longestWord));
}

interface Props {
  view: View;
  spinning: boolean;
  done: boolean;
  onStart(): void;
  onDone(): void;
  t: Translate<Text>;
}

export function Wheel({ view, spinning, done, onStart, onDone, t }: Props): ReactNode {
  const { slices, landed } = view;
  const count = slices.length;
  const sliceDegrees = 360 / count;
  const pointer = useRef<SVGSVGElement>(null);
  const wheel = useSpin({
    spinning,
    restAt: landed === undefined ? undefined : 360 - landed * sliceDegrees,
    sliceDegrees,
    onStop: onDone,
    onTick() {
      pointer.current?.animate({ rotate: ["-22deg", "0deg"] }, 140);
      if (view.sound) playSound(TICK);
    },
  });

  return (
    <div
      dir="ltr"
      onClick={onStart}
      className="pb-wheel @container relative mx-auto mt-2 aspect-square w-full max-w-[min(28rem,max(16rem,58svh))] cursor-pointer select-none"
    >
      <Rim lit={spinning && !done} />
      <div className="absolute inset-[5.5%] overflow-hidden rounded-full bg-surface">
        <ul ref={wheel} aria-label={t("wheel.slices")} className="size-full will-change-transform">
          {slices.map(({ id, label }, index) => (
            <li
              key={id}
              aria-current={done && index === landed}
              className={clsx(
                "absolute inset-0 transition duration-500",
                done && index !== landed && "opacity-30",
              )}
              style={{ rotate: `${index * sliceDegrees - 90}deg` }}
            >
              <svg aria-hidden viewBox="-1 -1 2 2" className={toneOf(index, count).fill}>
                <path d={wedge(count)} className="stroke-surface" strokeWidth={0.008} />
              </svg>
              <bdi
                className={clsx(
                  "absolute top-1/2 right-[7%] w-[31%] -translate-y-1/2 py-[0.1em] text-right leading-[1.1] font-extrabold wrap-break-word",
                  count > 16 ? "truncate" : "line-clamp-2",
                  toneOf(index, count).text,
                )}
                style={{ fontSize: `${labelSize(label, count)}cqw` }}
              >
                {label}
              </bdi>
            </li>
          ))}
        </ul>
      </div>
      <div className="absolute inset-[41.5%] grid place-items-center rounded-full border-[1.2cqw] border-surface bg-brand text-on-brand shadow-lg shadow-black/40">
        <Icon name="star" className="size-3/5 fill-current!" />
      </div>
      <svg
        ref={pointer}
        aria-hidden
        viewBox="0 0 24 32"
        className="absolute -top-[3%] left-[45%] w-[10%] origin-[50%_35%] fill-ink stroke-surface drop-shadow-md"
      >
        <path d="M12 30.5 3.4 16.5a10 10 0 1 1 17.2 0z" strokeWidth={2} strokeLinejoin="round" />
        <circle cx={12} cy={11.5} r={3.2} className="fill-gold stroke-none" />
      </svg>
    </div>
  );
}

function Rim({ lit }: { lit: boolean }): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="-50 -50 100 100"
      className="absolute inset-0 rounded-full bg-brand shadow-xl shadow-black/25"
    >
      <circle r={50} className="fill-black/40" />
      {Array.from({ length: BULBS }, (_, bulb) => (
        <circle
          key={bulb}
          cy={-47.2}
          r={1.3}
          transform={`rotate(${(bulb * 360) / BULBS})`}
          className={bulb % 2 ? "fill-white" : clsx("fill-gold", lit && "animate-pulse")}
        />
      ))}
    </svg>
  );
}
