import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { client } from "../api/client";
import { useReadOnly } from "../api/session";
import { ModelPicker } from "../models/ModelPicker";
import { Check, TextField } from "../ui/Fields";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/States";
import { save } from "../ui/save";

const formats = [
  { format: "pdf", label: "Download PDF" },
  { format: "html", label: "Download web page" },
] as const;

/** Downloads a report on a run or an experiment. It is fetched, not linked, so that a refusal can be shown. */
export function ReportForm({ name }: { name: string }) {
  const [title, setTitle] = useState("");
  const [narrated, setNarrated] = useState(false);
  const [model, setModel] = useState("");
  const readOnly = useReadOnly();
  const report = useMutation({
    mutationFn: async (format: "pdf" | "html") => {
      const init = { params: { path: { name }, query: { format, title } }, parseAs: "blob" } as const;
      const { data, error } = await (narrated
        ? client.POST("/api/v1/reports/{name}", { ...init, body: { models: [model] } })
        : client.GET("/api/v1/reports/{name}", init));
      if (error) throw error;
      save(`${name}.${format}`, data);
    },
  });
  return (
    <div className="stack">
      <TextField label="Report title" placeholder="Made up if empty" value={title} onChange={setTitle} />
      {!readOnly && (
        <Check value={narrated} onChange={setNarrated}>
          Have a model write the opening. Only sentences that match the records are printed.
        </Check>
      )}
      {narrated && <ModelPicker value={model} onChange={setModel} />}
      <div className="row">
        {formats.map(({ format, label }) => (
          <button
            key={format}
            type="button"
            disabled={report.isPending || (narrated && !model)}
            onClick={() => report.mutate(format)}
          >
            <Icon name="download" />
            {report.isPending && report.variables === format ? "Writing…" : label}
          </button>
        ))}
      </div>
      <Failure error={report.error} />
    </div>
  );
}
