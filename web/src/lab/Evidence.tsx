import { Link } from "wouter";
import type { Schema } from "../api/client";
import { runAddress } from "../api/runs";
import { cost, count, percent, plural } from "../ui/format";
import { Table } from "../ui/Table";
import type { Comparison } from "./figures";

export function Evidence({ comparison: { arms, model_calls, cost_usd } }: { comparison: Comparison }) {
  const mostLinks = 30;
  const links = ({ runs }: Schema["ArmAccount"]) => (
    <div className="row">
      {runs.slice(0, mostLinks).map((run) => (
        <Link key={run} href={runAddress(run, "pulse")} aria-label={run}>
          {run.split("~").at(-1)}
        </Link>
      ))}
      {runs.length > mostLinks && <span className="note">and {count(runs.length - mostLinks)} more</span>}
    </div>
  );
  return (
    <>
      <Table
        label="Runs by arm"
        rows={arms}
        rowKey={({ name }) => name}
        columns={[
          { title: "Arm", cell: ({ name }) => name },
          {
            title: "Decisions",
            numeric: true,
            cell: (a) => count(Object.values(a.decisions).reduce((x, y) => x + y, 0)),
          },
          {
            title: "Failed",
            numeric: true,
            cell: (a) => `${count(a.decisions.failed ?? 0)} (${percent(a.failure_rate)})`,
          },
          { title: "Replicates", cell: links },
        ]}
      />
      {model_calls > 0 && (
        <p className="note">
          {plural(model_calls, "model call")} in all. Cost: {cost(cost_usd).toLowerCase()}.
        </p>
      )}
    </>
  );
}
