import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { Failure } from "../ui/States";

/** Moves a citizen into the focus group or out of it, in a run that has a model. */
export function FocusButton({ citizen }: { citizen: Schema["Citizen"] }) {
  const { run, path, tick } = useRun();
  const act = api.useMutation("post", "/api/v1/runs/{run}/actions");
  if (!run.options.models?.length || !citizen.alive || tick !== run.tick) return null;
  const outside = citizen.mind === "rules" || citizen.mind === "cohort";
  if (act.data && act.data.tick > tick) {
    return (
      <p className="note">
        They {outside ? "join" : "leave"} the focus group at tick {act.data.tick}.
      </p>
    );
  }
  const body = { action: outside ? "focus" : "unfocus", args: { agent: citizen.id } };
  return (
    <div>
      <button
        type="button"
        className="link"
        disabled={act.isPending}
        onClick={() => act.mutate({ params: { path }, body })}
      >
        {outside ? "Move into the focus group" : "Move out of the focus group"}
      </button>
      <Failure error={act.error} />
    </div>
  );
}
