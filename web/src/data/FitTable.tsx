import type { Schema } from "../api/client";
import { count, words } from "../ui/format";
import { Notice } from "../ui/States";
import { type Column, Table } from "../ui/Table";

const points = (share: number) => (Math.round(share * 10_000) / 100 || 0).toFixed(2);

const shares: Column<{ target: number; drawn: number }>[] = [
  { title: "Target", numeric: true, cell: ({ target }) => `${points(target)}%` },
  { title: "Drawn", numeric: true, cell: ({ drawn }) => `${points(drawn)}%` },
  { title: "Gap", numeric: true, cell: ({ target, drawn }) => points(drawn - target) },
];

/** What was made of a run's files, and its first people against their targets. */
export function FitTable({ report: { files, notes, fit, zones, widest_gap } }: { report: Schema["DataReport"] }) {
  const missed = widest_gap > 0.01;
  return (
    <div className="stack tight">
      {(fit || zones) && (
        <Notice tone={missed ? "warning" : undefined}>
          The widest gap from a target is {points(widest_gap)} points.
          {missed && " More citizens would fit better."}
        </Notice>
      )}
      <Table
        label="Files"
        rows={files ?? []}
        rowKey={({ name, kind }) => name + kind}
        columns={[
          { title: "File", cell: ({ name }) => name },
          { title: "Read as", cell: ({ kind }) => kind },
          { title: "Records", numeric: true, cell: ({ records }) => count(records) },
        ]}
      />
      {notes?.map((note) => (
        <p key={note} className="note">
          {note}
        </p>
      ))}
      {fit && (
        <div className="fit">
          <Table
            label="Drawn against target"
            rows={fit}
            rowKey={({ margin, group }) => margin + group}
            columns={[
              { title: "Margin", cell: ({ margin }) => words(margin) },
              { title: "Group", cell: ({ group }) => group },
              ...shares,
            ]}
          />
        </div>
      )}
      {zones && (
        <div className="fit">
          <Table
            label="Zones against target"
            rows={zones}
            rowKey={({ name }) => name}
            columns={[
              { title: "Zone", cell: ({ name }) => name },
              ...shares,
              {
                title: "Widest within",
                numeric: true,
                cell: ({ synthetic, gap }) => (synthetic ? "synthetic" : points(gap)),
              },
            ]}
          />
        </div>
      )}
    </div>
  );
}
