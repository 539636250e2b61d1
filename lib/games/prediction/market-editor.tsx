import type { ReactNode } from "react";
import { ChecksField, NumberField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { LINE, type Market, MARKETS } from "./config";
import { type MarketChoice, marketLabel } from "./markets";

interface Wanted {
  markets: Market[];
  line: number;
}

export const FIRST_MARKETS: Wanted = { markets: ["winner"], line: LINE.default };

export const chosenMarkets = ({ markets, line }: Wanted): MarketChoice[] =>
  MARKETS.filter((market) => markets.includes(market)).map((market) =>
    market === "total-goals" ? { market, line } : { market },
  );

export function MarketFields({ wanted }: { wanted: Lens<Wanted> }): ReactNode {
  return (
    <>
      <ChecksField
        label="Questions"
        field={wanted.at("markets")}
        choices={MARKETS.map((value) => ({ value, label: marketLabel(value) }))}
      />
      {wanted.value.markets.includes("total-goals") && (
        <NumberField
          label="Goals line"
          hint="Players pick over or under it."
          min={LINE.min}
          max={LINE.max}
          step={LINE.step}
          field={wanted.at("line")}
        />
      )}
    </>
  );
}
