import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { api, client, fileBody, queries } from "../api/client";
import { runAddress } from "../api/runs";
import { useReadOnly } from "../api/session";
import { useRun } from "../run/context";
import { runQuery } from "../run/live";
import { Field, submit, TextField } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { Card } from "../ui/Layout";
import { Failure, Notice } from "../ui/States";

export function SaveSnapshot({ name }: { name: string }) {
  return (
    <Card
      title="Snapshot"
      note="One file that a colleague can load, replay with no key, and fork. It holds the run's people, prompts and replies, and no key or endpoint."
    >
      <div className="row">
        <a className="button" href={`/api/v1/runs/${encodeURIComponent(name)}/snapshot`} download>
          <Icon name="download" />
          Download snapshot
        </a>
      </div>
    </Card>
  );
}

export function LoadSnapshot() {
  const [, go] = useLocation();
  const [file, setFile] = useState<File>();
  const [name, setName] = useState("");
  const load = useMutation({
    mutationFn: async () => {
      const { data, error } = await client.POST("/api/v1/snapshots", {
        params: { query: { name: name.trim() } },
        ...fileBody(file),
      });
      if (error) throw error;
      go(runAddress(data.name));
    },
  });
  return (
    <Card title="Load a snapshot" note="A run that someone shared. It calls no model until you allow it.">
      <form className="stack" onSubmit={submit(() => load.mutate())}>
        <Field label="Snapshot file">
          {(field) => <input {...field} type="file" onChange={(event) => setFile(event.target.files?.[0])} />}
        </Field>
        {file && (
          <div className="stack">
            <TextField label="Load it as" placeholder="Its own name" value={name} onChange={setName} />
            <button type="submit" disabled={load.isPending}>
              {load.isPending ? "Checking…" : "Load"}
            </button>
          </div>
        )}
        <Failure error={load.error} />
      </form>
    </Card>
  );
}

/** Asks before a loaded run may use what its snapshot named. */
export function ConfirmNotice() {
  const { run, path } = useRun();
  const readOnly = useReadOnly();
  const confirm = api.useMutation("post", "/api/v1/runs/{run}/confirm", {
    onSuccess: () => queries.invalidateQueries({ queryKey: runQuery(run.name).queryKey }),
  });
  const names = run.unconfirmed;
  if (!names?.length || readOnly) return null;
  const allow = (
    <button type="button" onClick={() => confirm.mutate({ params: { path }, body: { names } })}>
      Allow
    </button>
  );
  return (
    <>
      <Notice action={allow}>
        This run came from a snapshot. To play, fork or interview, it would use <strong>{names.join(", ")}</strong>, at
        your cost.
      </Notice>
      <Failure error={confirm.error} />
    </>
  );
}
