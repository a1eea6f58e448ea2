import { api } from "../api/client";
import { useReadOnly } from "../api/session";
import { LoadSnapshot } from "../share/Snapshot";
import { Card } from "../ui/Layout";
import { Await } from "../ui/States";
import { NewRun } from "./NewRun";
import { RunTree } from "./RunTree";

export default function StartPage() {
  const worlds = api.useQuery("get", "/api/v1/worlds");
  const readOnly = useReadOnly();
  return (
    <div className="sheet start">
      <header>
        <h1>What would they do if…?</h1>
        <p>
          Start a world of people with jobs, rents, friends and opinions. Change something, watch what follows, and ask
          them why.
        </p>
      </header>
      <div className={readOnly ? "" : "split"}>
        {!readOnly && (
          <Card title="Start a run">
            <Await query={worlds}>{({ items }) => items[0] && <NewRun worlds={items} first={items[0]} />}</Await>
          </Card>
        )}
        <div className="stack">
          <RunTree />
          {!readOnly && <LoadSnapshot />}
        </div>
      </div>
    </div>
  );
}
