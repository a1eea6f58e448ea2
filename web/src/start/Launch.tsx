import type { ComponentProps, ReactNode } from "react";
import { Failure } from "../ui/States";

interface Props {
  error: ComponentProps<typeof Failure>["error"];
  disabled: boolean;
  children: ReactNode;
}

/** A long form's button. It stays in view, and so must the reason why it failed. */
export function Launch({ error, disabled, children }: Props) {
  return (
    <div className="launch stack tight">
      <Failure error={error} />
      <button type="submit" className="primary" disabled={disabled}>
        {children}
      </button>
    </div>
  );
}
