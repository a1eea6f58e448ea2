import { Link, Route, Switch } from "wouter";
import { api } from "../api/client";
import { mindsOf } from "../api/runs";
import { useReadOnly } from "../api/session";
import { words } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Await, Empty } from "../ui/States";
import { Table } from "../ui/Table";
import { Elasticities } from "./Elasticities";
import { ExperimentView } from "./ExperimentView";
import { experimentAddress, headcount } from "./figures";
import { NewExperiment } from "./NewExperiment";
import { Workers } from "./Workers";
import "./lab.css";

export default function LabPage() {
  return (
    <Switch>
      <Route path="/lab/:name">{({ name }) => <ExperimentView key={name} name={name} />}</Route>
      <Route>
        <Bench />
      </Route>
    </Switch>
  );
}

function Bench() {
  const worlds = api.useQuery("get", "/api/v1/worlds");
  const readOnly = useReadOnly();
  return (
    <Sheet
      title="Lab"
      note="One run is an anecdote. An experiment forks many worlds, and tells what a change did from what chance did."
    >
      <div className={readOnly ? "" : "split"}>
        {!readOnly && (
          <Card title="Set up an experiment">
            <Await query={worlds}>{({ items }) => items[0] && <NewExperiment worlds={items} first={items[0]} />}</Await>
          </Card>
        )}
        <div className="stack">
          <Experiments />
          <Workers />
          {!readOnly && <Elasticities />}
        </div>
      </div>
    </Sheet>
  );
}

function Experiments() {
  const query = api.useQuery("get", "/api/v1/experiments", {}, { refetchInterval: 3000, staleTime: 0 });
  return (
    <Card title="Experiments">
      <Await query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty title="No experiments yet">Those made with denizen compare are listed here too.</Empty>
          ) : (
            <Table
              label="Experiments"
              rows={[...items].reverse()}
              rowKey={(e) => e.name}
              columns={[
                {
                  title: "Name",
                  cell: (e) => (
                    <>
                      <Link href={experimentAddress(e.name)}>{e.name}</Link>
                      <p className="note">{e.arm_names.join(", ")}</p>
                    </>
                  ),
                },
                { title: "World", cell: (e) => `${words(e.world)}, ${headcount(e.agents)}` },
                { title: "Minds", cell: (e) => mindsOf(e) ?? "Rules" },
                { title: "Status", cell: (e) => words(e.status) },
              ]}
            />
          )
        }
      </Await>
    </Card>
  );
}
