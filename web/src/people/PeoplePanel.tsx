import { api, paged } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { useRun } from "../run/context";
import { capital } from "../ui/format";
import { useParam, useSettled } from "../ui/hooks";
import { Card, Sheet } from "../ui/Layout";
import { Mood } from "../ui/Mood";
import { Empty, Pages } from "../ui/States";
import { Table } from "../ui/Table";

export default function PeoplePanel() {
  const { path, tick } = useRun();
  const [text, setText] = useParam("q");
  const q = useSettled(text ?? "", 150);
  const people = api.useInfiniteQuery(
    "get",
    "/api/v1/runs/{run}/citizens",
    { params: { path, query: { tick, q } } },
    paged,
  );
  const filter = (
    <input
      type="search"
      aria-label="Filter"
      placeholder="Name, job or district"
      maxLength={100}
      defaultValue={text ?? ""}
      onChange={(e) => setText(e.target.value || null)}
    />
  );
  return (
    <Sheet title="People" note="Open anyone to see their life, read their mind and interview them.">
      <Card title="Citizens" actions={<div>{filter}</div>}>
        <Pages
          query={people}
          empty={<Empty title="Nobody matches">Try the start of a name, a job or a district.</Empty>}
        >
          {(rows) => (
            <Table
              label="Citizens"
              rows={rows}
              rowKey={(who) => who.id}
              columns={[
                { title: "Name", cell: (who) => <CitizenLink id={who.id} name={who.name} /> },
                { title: "Age", cell: (who) => <span className="mono">{who.age}</span> },
                { title: "Work", cell: (who) => capital(who.profession) },
                { title: "Lives in", cell: (who) => who.zone },
                {
                  title: "Feels",
                  cell: (who) => (who.alive ? <Mood value={who.mood} word={capital(who.feeling)} /> : "Has died"),
                },
              ]}
            />
          )}
        </Pages>
      </Card>
    </Sheet>
  );
}
