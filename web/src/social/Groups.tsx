import { Link } from "wouter";
import { api, paged, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { count, plural } from "../ui/format";
import { Card, Ledger } from "../ui/Layout";
import { Await, Empty, Pages } from "../ui/States";
import { AccountLink, CampMark, useFeedAddress } from "./Post";
import { Posts } from "./Posts";

export function CampCounts({ camps }: { camps: Schema["Camps"] }) {
  return (
    <span className="note camps">
      <CampMark camp="for" /> {count(camps.for)} for <CampMark camp="against" /> {count(camps.against)} against
    </span>
  );
}

export function GroupList({ groups }: { groups: Schema["Group"][] }) {
  const address = useFeedAddress();
  return (
    <ul className="ruled" aria-label="Groups">
      {groups.map(({ id, name, members }) => (
        <li key={id} className="row">
          <Link className="grow" href={address("group", id)}>
            {name}
          </Link>
          <CampCounts camps={members} />
        </li>
      ))}
    </ul>
  );
}

export function Groups() {
  const { path, tick } = useRun();
  const groups = api.useInfiniteQuery(
    "get",
    "/api/v1/runs/{run}/groups",
    { params: { path, query: { tick, limit: 10 } } },
    paged,
  );
  return (
    <Card title="Groups" note="The largest first, with their members by camp.">
      <Pages query={groups} empty={<Empty title="Nobody has founded one" />}>
        {(items) => <GroupList groups={items} />}
      </Pages>
    </Card>
  );
}

export function Group({ id }: { id: number }) {
  const { path, tick } = useRun();
  const query = api.useQuery("get", "/api/v1/runs/{run}/groups/{id}", {
    params: { path: { ...path, id }, query: { tick } },
  });
  return (
    <Await query={query}>
      {({ name, founder, founded, members }) => (
        <div className="split">
          <Card title={name} note="Only its members, and historians, see these posts.">
            <Posts group={id} threads />
          </Card>
          <div className="stack">
            <Card title={plural(members.for + members.against, "member")} actions={<CampCounts camps={members} />}>
              <Ledger
                rows={[
                  ["Founder", <AccountLink key="founder" account={founder} />],
                  ["Founded", founded],
                ]}
              />
            </Card>
            <Groups />
          </div>
        </div>
      )}
    </Await>
  );
}
