import { api } from "../api/client";
import { CitizenLink } from "../run/CitizenLink";
import { useRun } from "../run/context";
import { count, measure } from "../ui/format";
import { Card, Ledger } from "../ui/Layout";
import { Await } from "../ui/States";
import { GroupList } from "./Groups";
import { AccountLink } from "./Post";
import { Posts } from "./Posts";

export function Profile({ id }: { id: number }) {
  const { path, tick } = useRun();
  const query = api.useQuery("get", "/api/v1/runs/{run}/citizens/{id}/profile", {
    params: { path: { ...path, id }, query: { tick } },
  });
  return (
    <Await query={query}>
      {(who) => (
        <div className="split">
          <Card title={`Posts by ${who.name}`}>
            <Posts author={id} />
          </Card>
          <div className="stack">
            <Card title={who.introduction} note={<CitizenLink id={id} name="Read their mind, or interview them" />}>
              <Ledger
                rows={[
                  ["Leans", `${who.camp}, ${measure(who.lean, "factor")}`],
                  ["Intent, hidden from others", who.ill_meaning ? "ill" : "good"],
                  ["Followers", count(who.followers)],
                  ["Joined", who.joined],
                ]}
              />
              {who.follows.length > 0 && (
                <>
                  <h3>Follows</h3>
                  <p className="row">
                    {who.follows.map((other) => (
                      <AccountLink key={other.id} account={other} />
                    ))}
                  </p>
                </>
              )}
              {who.groups.length > 0 && (
                <>
                  <h3>Groups</h3>
                  <GroupList groups={who.groups} />
                </>
              )}
            </Card>
          </div>
        </div>
      )}
    </Await>
  );
}
