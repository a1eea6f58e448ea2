import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { spansOf, useRun } from "../run/context";
import { timeAxis, useTrends } from "../run/trends";
import { Chart } from "../ui/Chart";
import { Select } from "../ui/Fields";
import { count, measure, plural, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card, Sheet } from "../ui/Layout";
import { metricLabel } from "../ui/metrics";
import { Await, Empty } from "../ui/States";
import { useSprings } from "../ui/springs";
import { CampCounts } from "./Groups";
import { AccountLink, CampShape, useFeedAddress } from "./Post";

const charted = ["polarisation", "cross_group_ties", "group_coherence"];

export default function NetworkPanel() {
  const { path, tick, world, timeline, showTick } = useRun();
  const [topic, setTopic] = useParam("topic");
  const network = api.useQuery("get", "/api/v1/runs/{run}/network", {
    params: { path, query: { tick, topic: topic ?? undefined } },
  });
  const trends = useTrends();
  const { people = [], camps = { for: 0, against: 0 } } = network.data ?? {};
  const all = camps.for + camps.against;
  const topics = (
    <Select
      label="Camps by"
      none="Camps by all topics"
      options={world.beliefs.map((name) => ({ value: name, label: `Camps by ${words(name).toLowerCase()}` }))}
      value={topic ?? ""}
      onChange={(name) => setTopic(name || null)}
    />
  );
  return (
    <Sheet title="Network" note="Drag the timeline, or click the chart, to watch the factions form." actions={topics}>
      <div className="split">
        <Card
          title="Who follows whom"
          note={`${people.length < all ? `The ${count(people.length)} most followed of ${count(all)}. ` : ""}Follows across camps are white.`}
          actions={<CampCounts camps={camps} />}
        >
          <Await query={network}>
            {(data) => (data.people.length > 0 ? <Factions network={data} /> : <Empty title="Nobody is here yet" />)}
          </Await>
        </Card>
        <div className="stack">
          <Card title="Division" note="From 0 to 1, with camps by all topics.">
            <Await query={trends}>
              {(data) => (
                <Chart
                  {...timeAxis(data)}
                  label="Division over time"
                  height={240}
                  spans={spansOf(timeline?.scenarios)}
                  onPick={showTick}
                  lines={data.series
                    .filter(({ name }) => charted.includes(name))
                    .map(({ name, values }) => ({ label: metricLabel(name), values }))}
                  formatY={(y) => measure(y, "factor")}
                />
              )}
            </Await>
          </Card>
          <Card title="Most followed">
            <ol className="ruled" aria-label="Most followed">
              {people.slice(0, 5).map((who) => (
                <li key={who.id} className="row">
                  <span className="grow">
                    <AccountLink account={who} />
                  </span>
                  <span className="note">{plural(who.followers, "follower")}</span>
                </li>
              ))}
            </ol>
          </Card>
        </div>
      </div>
    </Sheet>
  );
}

function Factions({ network: { people, follows } }: { network: Schema["Network"] }) {
  const address = useFeedAddress();
  const { box, width, height, placed } = useSprings(people, follows);
  const most = Math.max(1, ...people.map((who) => who.followers));
  return (
    <div ref={box} className="graph factions">
      <svg width={width} height={height} aria-label="Follow graph">
        {follows.map(({ source, target }) => {
          const [a, b] = [placed.get(source), placed.get(target)];
          return (
            <line
              key={`${source}:${target}`}
              className={a?.camp === b?.camp ? a?.camp : "across"}
              x1={a?.x}
              y1={a?.y}
              x2={b?.x}
              y2={b?.y}
            />
          );
        })}
        {[...placed.values()].map(({ id, name, camp, followers, x, y }) => (
          <Link key={id} href={address("profile", id)} tabIndex={-1}>
            <title>{`${name}: ${camp}, ${plural(followers, "follower")}`}</title>
            <CampShape camp={camp} x={x} y={y} size={4 + 6 * Math.sqrt(followers / most)} />
          </Link>
        ))}
      </svg>
    </div>
  );
}
