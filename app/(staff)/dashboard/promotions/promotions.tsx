"use client";

import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import type { ShownPromotion } from "@/lib/prizes/promotions";
import { Badge } from "@/lib/ui/staff/surfaces";
import { LIVE, useRead } from "../../use-action";
import { Collection } from "../collection";
import { count } from "../format";
import { useWorkspace } from "../workspace";
import { readPromotions } from "./actions";
import { PromotionDialog, TYPES } from "./dialog";

const LOW_SHARE = 0.2;

function Left({ left, stock = 0 }: Pick<ShownPromotion, "left" | "stock">): ReactNode {
  if (left === undefined) return "No limit";
  if (left === 0) return <Badge tone="bad">None left</Badge>;
  return (
    <>
      {left <= stock * LOW_SHARE && <Badge tone="warning">Running low</Badge>} {count(left)}
    </>
  );
}

export function Promotions(): ReactNode {
  return (
    <Collection
      title="Promotions"
      noun="promotion"
      description="Things to give away, with their stock. A campaign's prizes say who gets them."
      icon={Gift}
      query={useRead("promotions", readPromotions, null, LIVE)}
      editable={useWorkspace().mayEdit}
      columns={[
        { heading: "Name", cell: ({ name }) => <strong>{name}</strong> },
        { heading: "Key", cell: ({ key }) => <code>{key}</code> },
        { heading: "Type", cell: ({ type }) => TYPES[type].label },
        {
          heading: "Left",
          alignEnd: true,
          cell: ({ left, stock }) => <Left left={left} stock={stock} />,
        },
        { heading: "Awarded", alignEnd: true, cell: ({ awarded }) => count(awarded) },
      ]}
      dialog={(promotion, onClose) => <PromotionDialog promotion={promotion} onClose={onClose} />}
    />
  );
}
