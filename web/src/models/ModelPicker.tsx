import { useState } from "react";
import { api, type Schema } from "../api/client";
import { Select } from "../ui/Fields";
import { ConnectDialog } from "./ConnectDialog";

interface Props {
  value: string;
  /** The test is given if the model has only just passed it. */
  onChange: (model: string, test?: Schema["ModelTest"]) => void;
}

/** Picks one of the models that are ready, or connects another. None is ever picked unasked. */
export function ModelPicker({ value, onChange }: Props) {
  const [connecting, setConnecting] = useState(false);
  const ready = api.useQuery("get", "/api/v1/providers").data?.models ?? [];
  const models = [...new Set(value ? [...ready, value] : ready)];
  return (
    <div className="row">
      {models.length > 0 && (
        <Select
          className="grow"
          label="Model"
          none={value ? undefined : "Choose a model…"}
          options={models}
          value={value}
          onChange={onChange}
        />
      )}
      <button type="button" className={models.length ? "" : "primary"} onClick={() => setConnecting(true)}>
        {models.length ? "Connect another" : "Connect a model"}
      </button>
      {connecting && (
        <ConnectDialog
          onClose={() => setConnecting(false)}
          onConnect={(test) => {
            setConnecting(false);
            onChange(test.model, test);
          }}
        />
      )}
    </div>
  );
}
