import { api, type Schema } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { spansOf, useRun } from "../run/context";
import { timeAxis } from "../run/trends";
import { Chart } from "../ui/Chart";
import { capital, count, dollars, measure, wholePercent, words } from "../ui/format";
import { Bar, Ledger } from "../ui/Layout";
import { Table } from "../ui/Table";

const storyParts = ["background", "goals", "routine", "voice"];

const stance = (value: number) =>
  Math.abs(value) < 0.15 ? "Unsure" : `${Math.abs(value) > 0.6 ? "Firmly " : ""}${value > 0 ? "for" : "against"}`;

export function Profile({ citizen }: { citizen: Schema["Citizen"] }) {
  const { path, tick, timeline } = useRun();
  const init = { params: { path: { ...path, id: citizen.id }, query: { tick } } };
  const history = api.useQuery("get", "/api/v1/runs/{run}/citizens/{id}/history", init).data;
  const chart = (label: string, wanted: RegExp, unit: string) => {
    const series = history?.series.filter(({ name }) => wanted.test(name)) ?? [];
    if (!history || history.ticks.length < 2 || series.length === 0) return null;
    const lines = series.map(({ name, values }) => ({ label: words(name.replace("belief_", "")), values }));
    const range: [number, number] | undefined = unit === "factor" ? [-1, 1] : undefined;
    return (
      <Chart
        {...timeAxis(history)}
        label={label}
        height={168}
        lines={lines}
        range={range}
        spans={spansOf(timeline?.scenarios)}
        formatY={(y) => measure(y, unit)}
      />
    );
  };
  const facts = citizen.attributes.filter(({ value }) => value !== "");
  const background = facts.find(({ name }) => name === "background");
  return (
    <>
      {background && (
        <section className="stack tight">
          <h3>Their story, as they are told it</h3>
          <blockquote className="story">{background.value}</blockquote>
        </section>
      )}
      <section className="stack tight">
        <h3>Personality</h3>
        {Object.entries(citizen.traits).map(([trait, value]) => (
          <Bar key={trait} label={words(trait)} share={value} value={count(value * 100)} />
        ))}
      </section>
      {citizen.beliefs.length > 0 && (
        <section className="stack tight">
          <h3>Beliefs</h3>
          <Ledger rows={citizen.beliefs.map(({ statement, value }) => [capital(statement), capital(stance(value))])} />
          {chart("Beliefs over time", /^belief_/, "factor")}
        </section>
      )}
      {citizen.finances.length > 0 && (
        <section className="stack tight">
          <h3>Money</h3>
          <Ledger
            rows={citizen.finances.map((sum) => [
              words(sum.name) + (sum.doc.includes("a month") ? ", a month" : ""),
              dollars(sum.dollars),
            ])}
          />
          {chart("Money over time", /^(income|savings)$/, "dollars")}
        </section>
      )}
      {history && history.ticks.length > 1 && (
        <section className="stack tight">
          <h3>Mood</h3>
          {chart("Mood over time", /^mood$/, "factor")}
        </section>
      )}
      {citizen.ties.length > 0 && (
        <Table
          label="Ties"
          rows={citizen.ties}
          rowKey={(tie) => tie.id}
          columns={[
            { title: "Ties", cell: (tie) => <CitizenLink id={tie.id} name={tie.name} /> },
            { title: "Kind", cell: (tie) => words(tie.kind) },
            { title: "Strength", numeric: true, cell: (tie) => wholePercent(tie.strength) },
          ]}
        />
      )}
      <details>
        <summary>The rest of their record</summary>
        <Ledger
          rows={facts
            .filter((fact) => fact !== background)
            .map(({ name, value }) => [
              words(name),
              storyParts.includes(name) ? (
                <span key={name} className="prose">
                  {value}
                </span>
              ) : (
                value
              ),
            ])}
        />
      </details>
    </>
  );
}
