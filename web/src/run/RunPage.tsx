import { useQuery } from "@tanstack/react-query";
import { lazy, Suspense, useEffect } from "react";
import { Link, useSearchParams } from "wouter";
import { api, refresh, type Schema } from "../api/client";
import { mindsOf, runAddress } from "../api/runs";
import { Frame, Main, Masthead, Missing } from "../Frame";
import { panels } from "../registry";
import { ConfirmNotice } from "../share/Snapshot";
import { useParam } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Boundary, Failure, Loading } from "../ui/States";
import { CitizenSearch } from "./CitizenSearch";
import { RunContext, useCitizen } from "./context";
import { runQuery, useLive, usePaced } from "./live";
import { RunNotice, Status } from "./Status";
import { TimeBar } from "./TimeBar";

const CitizenDrawer = lazy(() => import("../citizen/CitizenDrawer"));

export function RunPage({ name, panel }: { name: string; panel?: string }) {
  const run = useQuery(runQuery(name));
  const world = api.useQuery("get", "/api/v1/runs/{run}/world", { params: { path: { run: name } } });
  if (run.data && world.data) return <Workbench run={run.data} world={world.data} panelId={panel} />;
  const error = run.error ?? world.error;
  return (
    <Frame title={name}>
      {!error && <Loading>Opening {name}…</Loading>}
      {error?.code === "not_found" ? (
        <Missing title={`There is no run called ${name}`} />
      ) : (
        <Failure error={error} retry={() => location.reload()} />
      )}
    </Frame>
  );
}

function Workbench({ run, world, panelId }: { run: Schema["Run"]; world: Schema["Setup"]; panelId?: string }) {
  const path = { run: run.name };
  const { thoughts, lost } = useLive(run.name);
  const [params] = useSearchParams();
  const [pinned, showTick] = useParam("tick");
  const following = pinned === null || !/^\d+$/.test(pinned);
  const wanted = following ? run.tick : Math.min(Number(pinned), run.tick);
  const tick = usePaced(wanted);
  const [citizen, openCitizen] = useCitizen();

  const timeline = api.useQuery("get", "/api/v1/runs/{run}/scenarios", { params: { path } }).data;
  useEffect(() => {
    if (tick > 0) refresh("/api/v1/runs/{run}/scenarios"); // a tick can bring a scenario of its own accord
  }, [tick]);

  const has = world.zones.length > 0 ? [...world.systems, "zones"] : world.systems;
  const offered = panels.filter(({ needs }) => !needs || has.includes(needs));
  const panel = panelId ? offered.find(({ id }) => id === panelId) : offered[0];
  const kept = new URLSearchParams([...params].filter(([key]) => key === "tick" || key === "citizen")).toString();
  const arriving = following ? thoughts.filter((thought) => thought.tick > tick) : [];
  return (
    <RunContext value={{ run, world, tick, following, showTick, thoughts: arriving, timeline, path }}>
      <div className="app">
        <title>{`${panel?.label ?? "Not found"} · ${run.name} · Denizen`}</title>
        <Masthead>
          <div className="run-title">
            <strong>{run.name}</strong>
            <Status run={run} />
            <span className="note">
              {mindsOf(run) ?? "Rule minds"}
              {run.parent && (
                <>
                  {" · forked from "}
                  <Link href={runAddress(run.parent)}>{run.parent}</Link> at tick {run.forked_at ?? 0}
                </>
              )}
            </span>
          </div>
          <CitizenSearch onPick={(who) => openCitizen(who.id)} />
        </Masthead>
        <RunNotice lost={lost} />
        <ConfirmNotice />
        <div className="workbench">
          <nav className="rail" aria-label="Views">
            {offered.map(({ id, label, icon }) => (
              <Link
                key={id}
                className="view"
                href={runAddress(run.name, id) + (kept && `?${kept}`)}
                aria-current={id === panel?.id ? "page" : undefined}
              >
                <Icon name={icon} />
                {label}
              </Link>
            ))}
          </nav>
          <Main key={panel?.id}>{panel ? <panel.View /> : <Missing title="This run has no such view" />}</Main>
          {citizen !== null && (
            <Boundary>
              <Suspense>
                <CitizenDrawer id={citizen} />
              </Suspense>
            </Boundary>
          )}
        </div>
        <TimeBar wanted={wanted} />
      </div>
    </RunContext>
  );
}
