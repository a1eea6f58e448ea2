import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, client, type Schema, uploadFile } from "../api/client";
import { useReadOnly } from "../api/session";
import { ModelPicker } from "../models/ModelPicker";
import { Chips, Field, NumberField, SelectField, submit, TextField } from "../ui/Fields";
import { plural } from "../ui/format";
import { Card, Sheet } from "../ui/Layout";
import { Empty, Failure, Loading } from "../ui/States";
import { filters } from "./parts";
import { Scorecard } from "./Scorecard";

const send = async (file: File) => (await uploadFile("/api/v1/validate/files", file)).id;

/** Uploads a survey, with any layout and labels that were picked beside it, and reads its columns. */
async function open(files: File[]) {
  const layout = files.find(({ name }) => /\.dct$/i.test(name));
  const labels = files.length > 1 ? files.find(({ name }) => /labels/i.test(name)) : undefined;
  const [survey, ...extra] = files.filter((file) => file !== layout && file !== labels);
  if (!survey || extra.length > 0)
    throw new Error("pick one survey, with its .dct layout or its labels if it has them");
  const body = {
    file: await send(survey),
    layout: layout && (await send(layout)),
    labels: labels && (await send(labels)),
  };
  const { data, error } = await client.POST("/api/v1/validate/outline", { body });
  if (error) throw error;
  return { uploads: body, outline: data };
}

export default function ValidatePage() {
  const opened = useMutation({ mutationFn: open, onMutate: () => validate.reset() });
  const validate = api.useMutation("post", "/api/v1/validate");
  const readOnly = useReadOnly();
  return (
    <Sheet title="Validate" note="Score a model against real people, on a question whose true answers it is not shown.">
      <div className="asking">
        <Card title="A survey of real people">
          <Field
            label="Survey file"
            hint={
              opened.isPending
                ? "Reading…"
                : "A CSV with a row for each respondent. For a GSS extract, pick its .dat and .dct together."
            }
          >
            {(field) => (
              <input
                {...field}
                type="file"
                multiple
                disabled={readOnly}
                onChange={(e) => e.target.files?.length && opened.mutate([...e.target.files])}
              />
            )}
          </Field>
          <Failure error={opened.error} />
          {opened.data && (
            <Study
              key={opened.data.uploads.file}
              outline={opened.data.outline}
              busy={validate.isPending}
              onSubmit={(study) => validate.mutate({ body: { ...opened.data.uploads, ...study } })}
            />
          )}
        </Card>
        <div className="stack">
          <Failure error={validate.error} />
          {validate.isPending && <Loading>The model is answering for each respondent…</Loading>}
          {validate.isIdle && (
            <Empty title="No model has been scored yet">
              The 1996 American National Election Study and the General Social Survey are recognised. Any other survey
              needs its question.
            </Empty>
          )}
          {validate.data && <Scorecard result={validate.data} />}
        </div>
      </div>
    </Sheet>
  );
}

interface StudyProps {
  outline: Schema["SurveyOutline"];
  busy: boolean;
  onSubmit: (study: Omit<Schema["NewValidation"], "file">) => void;
}

function Study({ outline, busy, onSubmit }: StudyProps) {
  const [target, setTarget] = useState(outline.target ?? "");
  const [question, setQuestion] = useState(outline.question ?? "");
  const [weight, setWeight] = useState(outline.weight ?? "");
  const [attributes, setAttributes] = useState(outline.attributes ?? outline.columns.slice(0, 40));
  const [by, setBy] = useState(outline.by ?? []);
  const [where, setWhere] = useState("");
  const [sample, setSample] = useState("");
  const [model, setModel] = useState("");
  const shown = (columns: string[]) => columns.filter((column) => column !== target && column !== weight);
  const pickColumn = (label: string, none: string, value: string, set: (column: string) => void) => (
    <SelectField label={label} none={none} options={outline.columns} value={value} onChange={set} />
  );
  const score = () =>
    onSubmit({
      target,
      question,
      weight,
      attributes: shown(attributes),
      by: shown(by),
      where: filters(where),
      sample: Number(sample),
      models: [model],
    });
  return (
    <form className="stack" onSubmit={submit(score)}>
      <p>
        {outline.name ?? "Your survey"}: {plural(outline.respondents, "respondent")}.
      </p>
      <div className="fields">
        {pickColumn("Withhold", "Choose…", target, (column) => {
          setTarget(column);
          setQuestion(column === outline.target ? (outline.question ?? "") : "");
        })}
        {pickColumn("Weights", outline.weight ?? "None", weight, setWeight)}
      </div>
      <TextField label="As it was asked" required maxLength={1000} value={question} onChange={setQuestion} />
      <Chips label="Tell the model" options={shown(outline.columns)} value={attributes} onChange={setAttributes} />
      <Chips label="Compare subgroups by" options={shown(outline.columns)} value={by} onChange={setBy} />
      <div className="fields">
        <TextField label="Only those with" placeholder="year=1976" value={where} onChange={setWhere} />
        <NumberField label="Sample" min={1} placeholder="200" value={sample} onChange={setSample} />
      </div>
      <ModelPicker value={model} onChange={(picked) => setModel(picked)} />
      <button type="submit" className="primary" disabled={busy || !model || !target || shown(attributes).length === 0}>
        Score the model
      </button>
    </form>
  );
}
