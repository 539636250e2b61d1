import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import { Card } from "@/lib/ui/staff/surfaces";
import { Table } from "@/lib/ui/staff/table";
import { count } from "../../../format";

interface Props {
  title: string;
  description?: string;
  /** What the bars stand for, and what their height is. */
  axes: [x: string, y: string];
  bars: { label: string; value: number }[];
}

const AXIS = { tickLine: false, axisLine: false, fontSize: 12, stroke: "var(--color-muted)" };
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** The same figures stand beneath it as a table, for screen readers and for copying. */
export function Chart({ title, description, axes: [x, y], bars }: Props): ReactNode {
  return (
    <Card title={title} description={description}>
      <div aria-hidden className="**:outline-none">
        <BarChart
          responsive
          data={bars}
          accessibilityLayer={false}
          className="h-52 w-full"
          margin={{ top: 8 }}
        >
          <CartesianGrid vertical={false} stroke="var(--color-line)" />
          <XAxis dataKey="label" minTickGap={12} {...AXIS} />
          <YAxis
            width={40}
            allowDecimals={false}
            tickFormatter={(value) => compact.format(value)}
            {...AXIS}
          />
          <Tooltip
            cursor={{ fill: "var(--color-brand-soft)" }}
            formatter={(value) => count(Number(value))}
            contentStyle={{ borderRadius: 8 }}
          />
          <Bar
            dataKey="value"
            name={y}
            fill="var(--color-brand)"
            radius={[4, 4, 0, 0]}
            maxBarSize={56}
            isAnimationActive={false}
          />
        </BarChart>
      </div>
      <details className="-mt-2 [&>div]:max-h-72">
        <summary className="py-1 font-semibold text-brand">As a table</summary>
        <Table
          label={title}
          rows={bars.map((bar, index) => ({ ...bar, index }))}
          keyOf={({ index }) => index}
          columns={[
            { heading: x, cell: ({ label }) => label },
            { heading: y, alignEnd: true, cell: ({ value }) => count(value) },
          ]}
        />
      </details>
    </Card>
  );
}
