import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, client, fileBody, queries } from "../api/client";
import { useReadOnly } from "../api/session";
import { Field, submit } from "../ui/Fields";
import { bytes, count, plural } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Card, Sheet, Stat } from "../ui/Layout";
import { Await, Failure, Notice } from "../ui/States";
import { save } from "../ui/save";
import { Contents } from "./Contents";

export default function StoragePage() {
  const readOnly = useReadOnly();
  return (
    <Sheet title="Storage" note="Every run and experiment is kept until you delete it.">
      <div className="split">
        <Contents />
        <div className="stack">
          <Space />
          {!readOnly && <Backups />}
        </div>
      </div>
    </Sheet>
  );
}

function Space() {
  const storage = api.useQuery("get", "/api/v1/storage");
  const reclaim = api.useMutation("post", "/api/v1/storage/reclaim", { onSuccess: () => storage.refetch() });
  const action = !useReadOnly() && (
    <button type="button" disabled={reclaim.isPending || !storage.data?.bytes} onClick={() => reclaim.mutate({})}>
      {reclaim.isPending ? "Reclaiming…" : "Reclaim space"}
    </button>
  );
  return (
    <Card title="Space" note="What you delete stays on the disk until it is reclaimed." actions={action}>
      <Await query={storage}>
        {(s) => (
          <dl className="stats">
            <Stat label="Size" value={bytes(s.bytes)} note={s.pgvector ? `${s.kind}, pgvector` : s.kind} />
            <Stat label="Runs" value={count(s.runs)} />
            <Stat label="Experiments" value={count(s.experiments)} />
          </dl>
        )}
      </Await>
      {reclaim.data && (
        <Notice>
          It took {bytes(reclaim.data.bytes_before)}, and now takes {bytes(reclaim.data.bytes_after)}.
        </Notice>
      )}
      <Failure error={reclaim.error} />
    </Card>
  );
}

function Backups() {
  const [file, setFile] = useState<File>();
  const backup = useMutation({
    mutationFn: async () => {
      const { data, error } = await client.POST("/api/v1/storage/backup", { parseAs: "blob" });
      if (error) throw error;
      save(`denizen-${new Date().toISOString().slice(0, 10)}.db`, data);
    },
  });
  const restore = useMutation({
    mutationFn: async () => {
      const { data, error } = await client.POST("/api/v1/storage/restore", fileBody(file));
      if (error) throw error;
      await queries.invalidateQueries();
      return data;
    },
  });
  const action = (
    <button type="button" disabled={backup.isPending} onClick={() => backup.mutate()}>
      <Icon name="download" />
      {backup.isPending ? "Backing up…" : "Back up"}
    </button>
  );
  return (
    <Card title="Backups" note="One file with everything. Restoring adds to what is here." actions={action}>
      <form className="stack" onSubmit={submit(() => restore.mutate())}>
        <Failure error={backup.error} />
        <Field label="Backup to restore">
          {(field) => <input {...field} type="file" onChange={(event) => setFile(event.target.files?.[0])} />}
        </Field>
        {file && (
          <button type="submit" disabled={restore.isPending}>
            {restore.isPending ? "Restoring…" : "Restore"}
          </button>
        )}
        {restore.data && (
          <Notice>
            Restored {plural(restore.data.runs, "run")} and {plural(restore.data.experiments, "experiment")}.
          </Notice>
        )}
        <Failure error={restore.error} />
      </form>
    </Card>
  );
}
