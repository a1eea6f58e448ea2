import { useState } from "react";
import { api, type Schema } from "../api/client";
import { mindsOf, useRuns } from "../api/runs";
import { useReadOnly } from "../api/session";
import { useVoice } from "../models/useVoice";
import { useRun } from "../run/context";
import { Chips, Choice, Field, NumberField, SelectField, submit, TextField } from "../ui/Fields";
import { words } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Empty, Failure, Loading } from "../ui/States";
import { Findings } from "./Findings";
import { filters } from "./parts";

type Kind = NonNullable<Schema["SurveyQuestion"]["kind"]>;

const kinds = (["choice", "scale", "number", "text"] as const).map((value) => ({ value, label: words(value) }));
const sources = [
  { value: "model", label: "In your own words" },
  { value: "record", label: "From the record" },
];
const breakdowns = ["age", "sex", "income", "tenure", "employment", "zone", "role"];

export default function SurveyPanel() {
  const { run, path, tick } = useRun();
  const voice = useVoice();
  const readOnly = useReadOnly();
  const branches = useRuns().data?.filter(
    (other) =>
      other.name !== run.name && [run.name, run.parent].some((n) => n && [other.name, other.parent].includes(n)),
  );
  const attributes = api.useQuery("get", "/api/v1/runs/{run}/attributes", { params: { path } }).data ?? [];
  const names = attributes.map(({ name }) => name);
  const [source, setSource] = useState(mindsOf(run) ? "model" : "record");
  const [picked, setPicked] = useState("");
  const [text, setText] = useState("");
  const [kind, setKind] = useState<Kind>("choice");
  const [options, setOptions] = useState<Record<string, string>>({ choice: "Yes\nNo" });
  const [range, setRange] = useState({ min: "0", max: "100" });
  const [where, setWhere] = useState("");
  const [by, setBy] = useState<string[]>([]);
  const [sample, setSample] = useState("");
  const [against, setAgainst] = useState("");
  const [earlier, setEarlier] = useState("0");
  const survey = api.useMutation("post", "/api/v1/runs/{run}/survey");

  const from = picked || names.find((name) => name.startsWith("belief_")) || "mood";
  const worded = source === "model";
  const listed = kind === "choice" || kind === "scale";
  const question: Schema["SurveyQuestion"] = worded
    ? {
        text,
        kind,
        ...(listed && { options: (options[kind] ?? "").split("\n").filter((option) => option.trim()) }),
        ...(kind === "number" && { min: Number(range.min), max: Number(range.max) }),
      }
    : { from };
  const before = against ? { run: against, tick: against === run.name ? Number(earlier) : tick } : undefined;
  const ask = () =>
    survey.mutate({
      params: { path },
      body: {
        questions: [question],
        tick,
        before,
        by,
        where: filters(where),
        sample: Number(sample),
        models: worded ? voice.models : undefined,
      },
    });

  return (
    <Sheet title="Survey" note="Ask people at the tick on show. The run is left unchanged.">
      <div className="asking">
        <Card title="Question">
          <form className="stack" onSubmit={submit(ask)}>
            <Choice label="Who answers" options={sources} value={source} onChange={setSource} />
            {worded ? (
              <>
                <TextField label="Ask" required maxLength={1000} value={text} onChange={setText} />
                <Choice label="Kind of answer" options={kinds} value={kind} onChange={setKind} />
                {listed && (
                  <Field
                    label="Options, one to a line"
                    hint={
                      kind === "scale"
                        ? "Lowest first. Leave empty for five steps of agreement."
                        : "Each person sees them shuffled."
                    }
                  >
                    {(field) => (
                      <textarea
                        {...field}
                        rows={3}
                        value={options[kind] ?? ""}
                        onChange={(e) => setOptions({ ...options, [kind]: e.target.value })}
                      />
                    )}
                  </Field>
                )}
                {kind === "number" && (
                  <div className="fields">
                    <NumberField
                      label="From"
                      step="any"
                      value={range.min}
                      onChange={(min) => setRange({ ...range, min })}
                    />
                    <NumberField
                      label="To"
                      step="any"
                      value={range.max}
                      onChange={(max) => setRange({ ...range, max })}
                    />
                  </div>
                )}
                {voice.picker}
              </>
            ) : (
              <SelectField
                label="Read"
                hint="What the run holds about each person. It needs no model."
                options={names.map((name) => ({ value: name, label: words(name.replace(/^belief_/, "view on ")) }))}
                value={from}
                onChange={setPicked}
              />
            )}
            <TextField label="Only those with" placeholder="age>=65; sex=female" value={where} onChange={setWhere} />
            <Chips
              label="Break down by"
              options={breakdowns.filter((name) => names.includes(name))}
              value={by}
              onChange={setBy}
            />
            <div className="fields">
              <NumberField
                label="Sample"
                min={1}
                placeholder={worded ? "200" : "Everyone"}
                value={sample}
                onChange={setSample}
              />
              <SelectField
                label="Compare with"
                none="Nothing"
                options={[{ value: run.name, label: "An earlier tick" }, ...(branches ?? []).map(({ name }) => name)]}
                value={against}
                onChange={setAgainst}
              />
              {against === run.name && (
                <NumberField label="Earlier tick" min={0} max={run.tick} value={earlier} onChange={setEarlier} />
              )}
            </div>
            <button
              type="submit"
              className="primary"
              disabled={readOnly || survey.isPending || (worded && !voice.ready)}
            >
              Ask at tick {tick}
            </button>
          </form>
        </Card>
        <div className="stack">
          <Failure error={survey.error} />
          {survey.isPending && <Loading>People are answering…</Loading>}
          {survey.isIdle && (
            <Empty title="Nobody has been asked yet">Write a question, or read an answer from the record.</Empty>
          )}
          {survey.data && <Findings result={survey.data} />}
        </div>
      </div>
    </Sheet>
  );
}
