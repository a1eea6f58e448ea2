import { mindsOf } from "../api/runs";
import { useRun } from "../run/context";
import { useStored } from "../ui/hooks";
import { ModelPicker } from "./ModelPicker";

/** The model for a question asked beside a run: the run's own, or else one that the user picks. */
export function useVoice() {
  const { run } = useRun();
  const [model, setModel] = useStored(sessionStorage, "voice", "");
  if (mindsOf(run)) return { ready: true, models: undefined, picker: null };
  return {
    ready: model !== "",
    models: [model],
    picker: <ModelPicker value={model} onChange={(picked) => setModel(picked)} />,
  };
}
