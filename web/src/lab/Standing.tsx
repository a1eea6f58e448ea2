import { useState } from "react";
import { api, refresh, type Schema } from "../api/client";
import { mindsOf } from "../api/runs";
import { useReadOnly } from "../api/session";
import { type Caps, CapsFields, readCaps } from "../models/Caps";
import { cost, count, plural, sentence } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/Layout";
import { Failure, Notice } from "../ui/States";

/** How an unfinished experiment is getting on, with the means to pause and resume it. */
export function Standing({ experiment: e, completed }: { experiment: Schema["Experiment"]; completed: number }) {
  const readOnly = useReadOnly();
  const [caps, setCaps] = useState<Caps>({ calls: "", dollars: "" });
  const params = { path: { experiment: e.name } };
  const onSuccess = () => refresh("/api/v1/experiments/{experiment}");
  const play = api.useMutation("post", "/api/v1/experiments/{experiment}/play", { onSuccess });
  const pause = api.useMutation("post", "/api/v1/experiments/{experiment}/pause", { onSuccess });
  const running = e.status === "running";
  const spent = e.progress?.model_calls
    ? ` ${plural(e.progress.model_calls, "model call")}; cost: ${cost(e.progress.cost_usd).toLowerCase()}.`
    : "";
  const action = running ? (
    <button type="button" disabled={pause.isPending} onClick={() => pause.mutate({ params })}>
      <Icon name="pause" />
      Pause
    </button>
  ) : (
    <button
      type="button"
      className="primary"
      disabled={play.isPending}
      onClick={() => play.mutate({ params, body: readCaps(caps) })}
    >
      <Icon name="play" />
      Resume
    </button>
  );
  return (
    <Card
      title={running ? "Running" : "Paused"}
      note={`${count(e.runs_done)} of ${plural(e.runs, "run")} done, and ${plural(completed, "whole replicate")}.${spent}`}
      actions={!readOnly && action}
    >
      <progress aria-label="Progress" value={e.progress?.share ?? e.runs_done / e.runs} />
      {e.progress?.waiting && <Notice tone="warning">{sentence(e.progress.waiting)}</Notice>}
      {!running && e.reason && <Notice tone="warning">{sentence(e.reason.replace(/; raise it with --.*/, ""))}</Notice>}
      {!running && !readOnly && mindsOf(e) && <CapsFields value={caps} onChange={setCaps} of="experiment" />}
      <Failure error={play.error ?? pause.error} />
    </Card>
  );
}
