import type { Schema } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { capital, count, measure, plural, words } from "../ui/format";
import { Card, Stat } from "../ui/Layout";
import { type Column, Table } from "../ui/Table";
import { CutShort, points, spent, Whisker, Within } from "./parts";

type Group = Schema["GroupAnswers"];

const mostQuoted = 200;
const number = (x: number) => measure(x, Math.abs(x) >= 1000 ? "count" : "factor");

export function Findings({ result }: { result: Schema["SurveyResult"] }) {
  const { asked, eligible, weighted_by, effective, voiced, before, models } = result;
  const method = [
    `Asked ${count(asked)} of ${plural(eligible, "person", "people")} on ${result.date}.`,
    before && `Before is ${before.run} at tick ${before.tick}, with the same people grouped as they were there.`,
    weighted_by.length > 0 && `Weighted by ${weighted_by.join(", ")}, for an effective sample of ${count(effective)}.`,
    models.length > 0 ? `Answered by ${models.join(", ")}. ${spent(result)}` : "Read from the record.",
    voiced > 0 && `For ${count(voiced)} who do not think with a model, it spoke from their record.`,
  ];
  return (
    <>
      <CutShort why={result.stopped} />
      {result.questions.map((table) => (
        <Tabulation key={table.question.text} table={table} method={method.filter(Boolean).join(" ")} />
      ))}
    </>
  );
}

function Tabulation({ table, method }: { table: Schema["Tabulation"]; method: string }) {
  const { question, everyone, groups, responses } = table;
  const { before, change } = everyone;
  const options = question.options ?? [];
  const averaged = question.kind === "scale" || question.kind === "number";
  const missing = Object.entries(everyone.non_answers).map(([kind, n]) => `, ${count(n)} ${kind}`);
  const topline: Column<number>[] = [
    { title: "Answer", cell: (i) => capital(options[i] ?? "") },
    { title: "Chart", cell: (i) => <Whisker figure={everyone.shares[i]} was={before?.shares[i]} /> },
    ...(before ? [{ title: "Before", numeric: true, cell: (i: number) => <Within figure={before.shares[i]} /> }] : []),
    { title: before ? "After" : "Share", numeric: true, cell: (i) => <Within figure={everyone.shares[i]} /> },
    ...(change
      ? [
          {
            title: "Change, points",
            numeric: true,
            cell: (i: number) => <Within figure={change.shares[i]} spell={points} />,
          },
        ]
      : []),
  ];
  const crossTab = (
    title: string,
    of: (g: Group) => Schema["Answers"] | undefined,
    rows: Group[],
    spell?: (x: number) => string,
  ) => (
    <Table
      label={title}
      rows={rows}
      rowKey={(g) => g.group}
      columns={[
        { title, cell: (g) => capital(g.group) },
        { title: "Answered", numeric: true, cell: (g) => count(of(g)?.answered ?? 0) },
        ...options.map((option, i) => ({
          title: capital(option),
          numeric: true,
          cell: (g: Group) => <Within figure={of(g)?.shares[i]} spell={spell} />,
        })),
        ...(averaged
          ? [{ title: "Mean", numeric: true, cell: (g: Group) => <Within figure={of(g)?.mean} spell={number} /> }]
          : []),
      ]}
    />
  );
  return (
    <>
      <Card title={capital(question.text ?? "")} note={method}>
        {options.length > 0 && <Table label="Shares" rows={[...options.keys()]} rowKey={(i) => i} columns={topline} />}
        {averaged && (
          <dl className="stats">
            {Object.entries(
              before ? { "Mean before": before, "Mean after": everyone, Change: change } : { Mean: everyone },
            ).map(([label, answers]) => (
              <Stat key={label} label={label} value={<Within figure={answers?.mean} spell={number} />} />
            ))}
          </dl>
        )}
        <p className="note">
          {count(everyone.answered)} answered{missing}.
          {question.kind !== "text" && " Small figures are 95% intervals; a census of the record has none."}
        </p>
      </Card>
      {[...new Set(groups.map((g) => g.attribute ?? ""))].map((attribute) => {
        const rows = groups.filter((g) => g.attribute === attribute);
        return (
          <Card key={attribute} title={`By ${attribute}`}>
            {crossTab(words(attribute), (g) => g, rows)}
            {change && crossTab("Change, points", (g) => g.change, rows, points)}
          </Card>
        );
      })}
      {responses.length > 0 && (
        <Card title="Who said what" note={responses.length > mostQuoted && `${mostQuoted} of them, at random.`}>
          <Table
            label="Responses"
            rows={responses.slice(0, mostQuoted)}
            rowKey={(r) => r.agent}
            columns={[
              { title: "Person", cell: (r) => <CitizenLink id={r.agent} name={r.who} /> },
              ...(before ? [{ title: "Before", cell: (r: Schema["Response"]) => r.before || "–" }] : []),
              { title: "Answer", cell: (r) => r.answer || "–" },
            ]}
          />
        </Card>
      )}
    </>
  );
}
