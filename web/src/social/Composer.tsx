import { useState } from "react";
import { api } from "../api/client";
import { useRun } from "../run/context";
import { Choice, Field, submit, TextField } from "../ui/Fields";
import { capital } from "../ui/format";
import { useStored } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { Failure, Notice } from "../ui/States";

const stances = ["against", "neutral", "for"].map((value) => ({ value, label: capital(value) }));

/** Posts, or answers a post, from the operator's own account. */
export function Composer({ replyTo }: { replyTo?: number }) {
  const { path, run } = useRun();
  const [text, setText] = useState("");
  const [stance, setStance] = useState("neutral");
  const [account, setAccount] = useStored(localStorage, "denizen.account", "The Operator");
  const act = api.useMutation("post", "/api/v1/runs/{run}/actions", { onSuccess: () => setText("") });
  const args = { text, account, stance, reply_to: replyTo };
  return (
    <Card
      title={replyTo === undefined ? "Post as yourself" : "Answer as yourself"}
      note="People see it as any other post."
    >
      <form
        className="stack"
        onSubmit={submit(() => act.mutate({ params: { path }, body: { action: "operator_post", args } }))}
      >
        <Field label="Your words">
          {(field) => (
            <textarea
              {...field}
              required
              rows={3}
              maxLength={560}
              value={text}
              onChange={(e) => setText(e.target.value)}
            />
          )}
        </Field>
        <TextField label="Account" required maxLength={60} value={account} onChange={setAccount} />
        <div className="row">
          <span className="note">Rule minds take it as</span>
          <Choice label="Stance" options={stances} value={stance} onChange={setStance} />
        </div>
        <Failure error={act.error} />
        {act.data && act.data.tick > run.tick && (
          <Notice>
            It appears at tick {act.data.tick}.{run.status !== "running" && " Press Play or Step."}
          </Notice>
        )}
        <button type="submit" disabled={act.isPending}>
          Post
        </button>
      </form>
    </Card>
  );
}
