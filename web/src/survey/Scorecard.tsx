import type { Schema } from "../api/client";
import { capital, count, percent, plural } from "../ui/format";
import { Card, Stat } from "../ui/Layout";
import { Table } from "../ui/Table";
import { CutShort, points, spent, Whisker, Within } from "./parts";

export function Scorecard({ result }: { result: Schema["Validity"] }) {
  const rows = [
    { name: "Real people", shares: result.real },
    { name: "The model", ...result.model },
    { name: "The majority answer", ...result.majority },
    { name: "A regression", ...result.regression },
  ] as ({ name: string; shares: number[] } & Partial<Schema["Score"]>)[];
  return (
    <>
      <CutShort why={result.stopped} />
      <dl className="stats">
        <Stat label="The model's accuracy" value={<Within figure={result.model.accuracy} />} />
        <Stat label="Points over the majority" value={<Within figure={result.over_majority} spell={points} />} />
        <Stat label="Points over a regression" value={<Within figure={result.over_regression} spell={points} />} />
        <Stat
          label="Took the first option"
          value={percent(result.chose_first)}
          note={`Chance is ${percent(1 / result.options.length)}`}
        />
      </dl>
      <Card
        title={result.question}
        note={`${result.models.join(", ")} against ${count(result.asked)} of ${plural(result.eligible, "respondent")}; ${count(result.failed)} had no usable reply. ${spent(result)}`}
      >
        <Table
          label="Scores"
          rows={rows}
          rowKey={(row) => row.name}
          columns={[
            { title: "Answers of", cell: (row) => row.name },
            { title: "Chart of accuracy", cell: (row) => <Whisker figure={row.accuracy} /> },
            { title: "Accuracy", numeric: true, cell: (row) => <Within figure={row.accuracy} /> },
            { title: "Distance", numeric: true, cell: (row) => row.distance?.toFixed(3) ?? "–" },
            ...result.options.map((option, i) => ({
              title: option,
              numeric: true,
              cell: (row: (typeof rows)[number]) => percent(row.shares[i] ?? 0),
            })),
          ]}
        />
        <p className="note">
          Small figures are 95% intervals. Distance is the share of people who would have to answer otherwise to match
          the real shares. The regression has the same attributes, and never saw the people that it is scored on.
        </p>
        <details>
          <summary>One respondent, as the model saw them</summary>
          <p className="persona">{result.persona}</p>
        </details>
      </Card>
      {result.spreads.map(({ attribute, between, within, groups }) => (
        <Card
          key={attribute}
          title={`By ${attribute}`}
          note={`Spread between groups: ${compared(between)}. Within them: ${compared(within)}.`}
        >
          <Table
            label={`By ${attribute}`}
            rows={groups}
            rowKey={(g) => g.group}
            columns={[
              { title: "Group", cell: (g) => capital(g.group) },
              { title: "Asked", numeric: true, cell: (g) => count(g.asked) },
              { title: `Real: ${result.options[0]}`, numeric: true, cell: (g) => percent(g.real[0] ?? 0) },
              { title: `Model: ${result.options[0]}`, numeric: true, cell: (g) => percent(g.model.shares[0] ?? 0) },
              { title: "Distance", numeric: true, cell: (g) => g.model.distance.toFixed(3) },
              { title: "Accuracy", numeric: true, cell: (g) => <Within figure={g.model.accuracy} /> },
              { title: "Regression's", numeric: true, cell: (g) => <Within figure={g.regression.accuracy} /> },
            ]}
          />
        </Card>
      ))}
    </>
  );
}

const compared = (v: Schema["Variation"]) =>
  `real ${v.real.toFixed(2)}, model ${v.model.toFixed(2)}, regression ${v.regression.toFixed(2)}`;
