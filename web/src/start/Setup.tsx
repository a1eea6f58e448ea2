import { type ReactNode, useState } from "react";
import type { Schema } from "../api/client";
import { type Caps, readCaps } from "../models/Caps";
import { Check, Choice, NumberField, TextField, typedNumber } from "../ui/Fields";
import { useRealPlace } from "./RealPlace";

const blank = {
  mind: "rules",
  model: "",
  lexical: false,
  caps: { calls: "", dollars: "" } as Caps,
  name: "",
  seed: "",
  // Until they are typed, they follow the world and the minds.
  agents: undefined as string | undefined,
  ticks: undefined as string | undefined,
};

/** What a new run and a new experiment both ask. */
export function useSetup(first: Schema["World"]) {
  const [typed, setTyped] = useState({ ...blank, world: first });
  const place = useRealPlace();
  const { world, model, lexical, caps } = typed;
  const thinking = typed.mind === "model";
  const ticks = typed.ticks ?? String(world.ticks);
  return {
    ...typed,
    ticks,
    thinking,
    place,
    set: (change: Partial<typeof typed>) => setTyped((before) => ({ ...before, ...change })),
    /** It leaves out the name, on which no estimate depends. */
    spec: (agents: string): Schema["NewRun"] => ({
      world: world.name,
      agents: typedNumber(agents),
      ticks: typedNumber(ticks),
      seed: typedNumber(typed.seed),
      ...place.spec,
      ...(thinking && { models: [model], embedder: lexical ? "lexical" : undefined, ...readCaps(caps) }),
    }),
    named: <Spec,>(spec: Spec) => ({ ...spec, name: typed.name.trim() || undefined }),
  };
}

interface Props {
  setup: ReturnType<typeof useSetup>;
}

/** A numbered part of a `<form className="steps">`. */
export function Step({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section>
      <h3>{title}</h3>
      <div className="stack tight">{children}</div>
    </section>
  );
}

const minds = [
  { value: "rules", label: "Rules", note: "They act on needs, means and temperament, not on words. Free and quick." },
  { value: "model", label: "A language model", note: "They think and talk in their own words. Slower." },
];

/** Its children are shown once a model is wanted. */
export function MindsStep({ setup: { mind, thinking, lexical, set }, children }: Props & { children: ReactNode }) {
  return (
    <Step title="Minds">
      <Choice
        look="tiles"
        label="What people think with"
        options={minds}
        value={mind}
        onChange={(mind) => set({ mind })}
      />
      {thinking && children}
      {thinking && (
        <Check value={lexical} onChange={(lexical) => set({ lexical })}>
          Recall memories by their words, without downloading a sentence model (91 MB, once, from Hugging Face)
        </Check>
      )}
    </Step>
  );
}

export function SizeFields({ setup: { world, ticks, place, set }, agents }: Props & { agents: string }) {
  const empty = world.agents === 0 ? "None: a master creates them" : undefined;
  return (
    <>
      <NumberField
        label={world.systems.includes("seats") ? "Seats" : "Citizens"}
        min={1}
        max={2_000_000}
        placeholder={place.files.length ? "As the files or the world say" : empty}
        value={agents}
        onChange={(agents) => set({ agents })}
      />
      <NumberField label={`Ticks of ${world.tick}`} min={1} value={ticks} onChange={(ticks) => set({ ticks })} />
    </>
  );
}

export function MoreSettings({ setup: { name, seed, set }, children }: Props & { children?: ReactNode }) {
  return (
    <details>
      <summary>More settings</summary>
      <div className="stack">
        <div className="fields">
          <TextField
            label="Name"
            maxLength={80}
            placeholder="Made up if left empty"
            value={name}
            onChange={(name) => set({ name })}
          />
          <NumberField
            label="Seed"
            hint="Another seed gives other people and other luck."
            placeholder="1"
            value={seed}
            onChange={(seed) => set({ seed })}
          />
        </div>
        {children}
      </div>
    </details>
  );
}
