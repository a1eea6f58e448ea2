import { useState } from "react";
import { api, type Schema } from "../api/client";
import { mindsOf } from "../api/runs";
import { useReadOnly } from "../api/session";
import { type Caps, CapsFields, readCaps } from "../models/Caps";
import { ModelPicker } from "../models/ModelPicker";
import { submit } from "../ui/Fields";
import { sentence } from "../ui/format";
import { Dialog } from "../ui/Layout";
import { Failure, Notice } from "../ui/States";
import { useRun } from "./context";

const labels = { running: "Playing", paused: "Paused", done: "Finished", stopped: "Stopped" };

export function Status({ run }: { run: Schema["Run"] }) {
  return <span className={`tag ${run.status}`}>{labels[run.status]}</span>;
}

/** Reasons for a pause that are nobody's trouble. */
const ordinary = /^it was asked to/;

/** Says why a run is not getting on, and what to do about it. */
export function RunNotice({ lost }: { lost: boolean }) {
  const { run } = useRun();
  const readOnly = useReadOnly();
  const [mending, setMending] = useState(false);
  if (lost) {
    return (
      <Notice tone="error">
        The server is not answering. Every finished tick is saved: start <code>denizen serve</code> again, and this page
        will rejoin by itself.
      </Notice>
    );
  }
  if (run.progress?.waiting) {
    return (
      <Notice tone="warning">{sentence(`waiting: ${run.progress.waiting}`)} The run will carry on by itself.</Notice>
    );
  }
  if (run.status !== "paused" || !run.reason || ordinary.test(run.reason)) return null;
  const mend = mindsOf(run) && !readOnly && (
    <button type="button" onClick={() => setMending(true)}>
      Change the model or limits
    </button>
  );
  return (
    <>
      <Notice tone="warning" action={mend}>
        <strong>Paused.</strong> {sentence(run.reason)} Nothing is lost: Play carries on from here.
      </Notice>
      {mending && <Mend onClose={() => setMending(false)} />}
    </>
  );
}

function Mend({ onClose }: { onClose: () => void }) {
  const { run, path } = useRun();
  const first = run.options.models?.[0] ?? "";
  const [model, setModel] = useState(first);
  const [caps, setCaps] = useState<Caps>({
    calls: `${run.options.max_calls ?? ""}`,
    dollars: `${run.options.max_cost ?? ""}`,
  });
  const play = api.useMutation("post", "/api/v1/runs/{run}/play", { onSuccess: onClose });
  const body = { ...readCaps(caps), models: model === first ? undefined : [model] };
  return (
    <Dialog title="Model and limits" onClose={onClose}>
      <form className="stack" onSubmit={submit(() => play.mutate({ params: { path }, body }))}>
        <ModelPicker value={model} onChange={setModel} />
        <CapsFields value={caps} onChange={setCaps} />
        <Failure error={play.error} />
        <button type="submit" className="primary">
          Carry on
        </button>
      </form>
    </Dialog>
  );
}
