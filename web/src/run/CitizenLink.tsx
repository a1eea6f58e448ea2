import { useCitizen } from "./context";

/** A name that opens its owner's panel. */
export function CitizenLink({ id, name }: { id: number; name: string }) {
  const [, open] = useCitizen();
  return (
    <button type="button" className="link" onClick={() => open(id)}>
      {name}
    </button>
  );
}
