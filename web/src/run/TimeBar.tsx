import { useState } from "react";
import { api } from "../api/client";
import { useReadOnly } from "../api/session";
import { Select } from "../ui/Fields";
import { count } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/States";
import { spansOf, useRun } from "./context";
import { ForkDialog } from "./ForkDialog";

const speeds = [1, 2, 5, 10, 25, 100];

/** The run's clock and controls. The wanted tick runs ahead of the one on show while that loads. */
export function TimeBar({ wanted }: { wanted: number }) {
  const { run, tick, following, showTick, path } = useRun();
  const readOnly = useReadOnly();
  const [chosenSpeed, setSpeed] = useState(run.progress?.speed || 1);
  const [forking, setForking] = useState(false);
  const pulse = api.useQuery("get", "/api/v1/runs/{run}/pulse", { params: { path, query: { tick } } }).data;
  const play = api.useMutation("post", "/api/v1/runs/{run}/play");
  const step = api.useMutation("post", "/api/v1/runs/{run}/step");
  const pause = api.useMutation("post", "/api/v1/runs/{run}/pause");
  const params = { path };
  const playing = run.status === "running";
  const latest = [play, step, pause].reduce((a, b) => (b.submittedAt > a.submittedAt ? b : a));

  const toggle = () => {
    if (playing) return pause.mutate({ params });
    showTick(null);
    play.mutate({ params, body: { speed: chosenSpeed } });
  };
  const stepOn = () => {
    if (wanted < run.tick) return showTick(wanted + 1 < run.tick ? wanted + 1 : null);
    showTick(null);
    step.mutate({ params, body: {} });
  };
  const changeSpeed = (speed: number) => {
    setSpeed(speed);
    if (playing) play.mutate({ params, body: { speed } });
  };
  return (
    <>
      <Failure error={latest.error} />
      <section className="timebar" aria-label="Time">
        <fieldset className="row" disabled={readOnly}>
          <button type="button" className="primary" disabled={run.progress?.pausing} onClick={toggle}>
            <Icon name={playing ? "pause" : "play"} />
            {run.progress?.pausing ? "Pausing" : playing ? "Pause" : "Play"}
          </button>
          <button type="button" disabled={playing && wanted === run.tick} onClick={stepOn}>
            <Icon name="step" />
            Step
          </button>
          <Select
            label="Speed"
            title="The most ticks a second"
            options={speeds.map((value) => ({ value, label: `${value}×` }))}
            value={chosenSpeed}
            onChange={(speed) => changeSpeed(Number(speed))}
          />
        </fieldset>
        <div className="clock">
          <strong>{pulse?.date ?? run.date}</strong>
          <span className="note">
            Tick {count(pulse?.tick ?? tick)}
            {following ? (
              run.planned > 0 && ` of ${count(run.planned)}`
            ) : (
              <>
                {" · "}
                <button type="button" className="link warn" onClick={() => showTick(null)}>
                  Back to now
                </button>
              </>
            )}
          </span>
        </div>
        <Scrubber wanted={wanted} />
        <button type="button" disabled={readOnly} onClick={() => setForking(true)}>
          <Icon name="fork" />
          Fork from here
        </button>
        {forking && <ForkDialog at={wanted} onClose={() => setForking(false)} />}
      </section>
    </>
  );
}

function Scrubber({ wanted }: { wanted: number }) {
  const { run, world, showTick, timeline } = useRun();
  const end = Math.max(run.planned, run.tick, 1);
  const across = (tick: number) => (100 * Math.min(tick, end)) / end;
  const spans = spansOf(timeline?.scenarios)
    .filter((span) => span.from <= end)
    .sort((a, b) => a.from - b.from);
  return (
    <div className="scrubber">
      {spans.map((span, i) => {
        const [left, right] = [across(span.from - 1), across(span.to)];
        const next = spans[i + 1];
        const shared = next ? Math.max(0, right - across(next.from - 1)) : 0; // its name gives way to the next one's
        const style = { left: `${left}%`, width: `${right - left}%`, paddingRight: `${shared}%` };
        return (
          <span key={`${span.label}${span.from}`} className="span" style={style} title={span.label}>
            <span>{span.label}</span>
          </span>
        );
      })}
      <div className="lived" style={{ width: `calc(${across(run.tick)}% + ${12 - 0.12 * across(run.tick)}px)` }}>
        <input
          type="range"
          aria-label="Tick on show"
          min={0}
          max={run.tick}
          value={wanted}
          onChange={(e) => showTick(e.target.valueAsNumber < run.tick ? e.target.valueAsNumber : null)}
        />
      </div>
      <div className="ends">
        <span>{world.start}</span>
        <span>{world.tick} a tick</span>
      </div>
    </div>
  );
}
