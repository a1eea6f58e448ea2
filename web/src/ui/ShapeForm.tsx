import { type ReactNode, useId, useState } from "react";
import type { Schema } from "../api/client";
import { Chips, Field, NumberField, SelectField, TextField } from "./Fields";
import { sentence, words } from "./format";
import { Icon } from "./Icon";

/** An argument as typed. The server takes text for a number, a flag or a person. */
export type Value = string | string[] | Values;
export interface Values {
  [name: string]: Value | undefined;
}

interface Props<T> {
  shape: Schema["Shape"];
  value: T;
  onChange: (value: T | undefined) => void;
  /** Draws the control for a person, whose value is an id. */
  person?: (control: { id: string }, onChange: (id: string) => void) => ReactNode;
  /** Suggestions for the text field of this name, or for the keys of the map of this name. */
  suggestions?: Record<string, string[]>;
}

/** The fields of an action's arguments, or of any object's shape. What is left empty is left out. */
export function ShapeFields({ shape, value, onChange, ...rest }: Props<Values>) {
  return shape.fields?.map((field) => (
    <ShapeField
      key={field.name}
      {...rest}
      shape={field}
      value={value[field.name ?? ""]}
      onChange={(next) => onChange({ ...value, [field.name ?? ""]: next })}
    />
  ));
}

function ShapeField(props: Props<Value | undefined>) {
  const { shape, value, onChange, person, suggestions } = props;
  const list = useId();
  const label = words(shape.name ?? "");
  const hint = shape.doc && sentence(shape.doc);
  const text = typeof value === "string" ? value : "";
  const items = Array.isArray(value) ? value : [];
  const object = typeof value === "object" && !Array.isArray(value) ? value : {};
  const required = !shape.optional && !shape.default;
  const typed = {
    label,
    hint,
    required,
    value: text,
    placeholder: shape.default,
    onChange: (next: string) => onChange(next || undefined),
  };
  const suggested = (
    <datalist id={list}>
      {suggestions?.[shape.name ?? ""]?.map((option) => (
        <option key={option} value={option} />
      ))}
    </datalist>
  );
  switch (shape.kind) {
    case "number":
      return <NumberField {...typed} step="any" min={shape.min} max={shape.max} />;
    case "flag":
    case "choice":
      return (
        <SelectField
          label={label}
          hint={hint}
          required={required}
          none={shape.default ?? "Choose…"}
          options={(shape.choices ?? ["true", "false"]).filter((choice) => choice !== shape.default)}
          value={text}
          onChange={typed.onChange}
        />
      );
    case "list":
      if (shape.item?.choices)
        return <Chips label={label} hint={hint} options={shape.item.choices} value={items} onChange={onChange} />;
      return (
        <TextField
          {...typed}
          placeholder="With commas between"
          value={items.join(",")}
          onChange={(next) => onChange(next ? next.split(",") : undefined)}
        />
      );
    case "map":
    case "object":
      return (
        <fieldset className="field stack tight">
          <legend>{label}</legend>
          {shape.kind === "map" ? <Pairs list={list} onChange={onChange} /> : <ShapeFields {...props} value={object} />}
          {suggested}
        </fieldset>
      );
    default:
      if (shape.kind === "person" && person)
        return (
          <Field label={label} hint={hint}>
            {(field) => person(field, onChange)}
          </Field>
        );
      return (
        <>
          <TextField {...typed} list={list} />
          {suggested}
        </>
      );
  }
}

function Pairs({ list, onChange }: { list: string; onChange: (value: Values) => void }) {
  const [pairs, setPairs] = useState([{ id: 0, name: "", value: "" }]);
  const edit = (id: number, change: { name?: string; value?: string }) => {
    const next = pairs.map((pair) => (pair.id === id ? { ...pair, ...change } : pair));
    setPairs(next);
    onChange(Object.fromEntries(next.filter(({ name }) => name).map(({ name, value }) => [name, value])));
  };
  return (
    <>
      {pairs.map(({ id, name, value }) => (
        <div key={id} className="row">
          <input
            className="grow"
            aria-label={`Name ${id + 1}`}
            placeholder="Which"
            list={list}
            required={value !== ""}
            value={name}
            onChange={(e) => edit(id, { name: e.target.value })}
          />
          <input
            className="grow"
            aria-label={`Value ${id + 1}`}
            placeholder="Value"
            value={value}
            onChange={(e) => edit(id, { value: e.target.value })}
          />
        </div>
      ))}
      <button
        type="button"
        className="small"
        onClick={() => setPairs([...pairs, { id: pairs.length, name: "", value: "" }])}
      >
        <Icon name="plus" />
        Add another
      </button>
    </>
  );
}
