import { type ComponentProps, type FormEvent, type ReactNode, useId } from "react";
import { words } from "./format";

interface FieldProps {
  label: string;
  hint?: ReactNode;
  children: (control: { id: string; "aria-describedby"?: string }) => ReactNode;
}

/** Labels a control: `<Field label="Name">{(field) => <input {...field} />}</Field>`. */
export function Field({ label, hint, children }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, "aria-describedby": hint ? `${id}hint` : undefined })}
      {hint && (
        <p className="note" id={`${id}hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}

type InputProps = Omit<ComponentProps<"input">, "onChange" | "children"> &
  Omit<FieldProps, "children"> & { value: string; onChange: (value: string) => void };

export function TextField({ label, hint, onChange, ...rest }: InputProps) {
  return (
    <Field label={label} hint={hint}>
      {(field) => <input {...field} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

/** Holds its number as typed, so that it can be empty. */
export const NumberField = (props: InputProps) => <TextField type="number" {...props} />;

/** Reads what a NumberField holds. */
export const typedNumber = (typed: string) => (typed ? Number(typed) : undefined);

export function Check({
  value,
  onChange,
  children,
}: {
  value: boolean;
  onChange: (value: boolean) => void;
  children: ReactNode;
}) {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}

interface Option<T> {
  value: T;
  label: ReactNode;
  note?: ReactNode;
}

/** Offers things by their names, in words. */
export const byName = (things: { name: string }[]) => things.map(({ name }) => ({ value: name, label: words(name) }));

type SelectProps = Omit<ComponentProps<"select">, "onChange" | "children"> & {
  label: string;
  /** The label of a first option, whose value is empty. */
  none?: string;
  options: (string | Option<string | number>)[];
  onChange: (value: string) => void;
};

/** Picks one of many options. Only screen readers are given its label. */
export function Select({ label, none, options, onChange, ...rest }: SelectProps) {
  return (
    <select aria-label={label} {...rest} onChange={(event) => onChange(event.target.value)}>
      {none && <option value="">{none}</option>}
      {options.map((option) => {
        const { value, label } = typeof option === "string" ? { value: option, label: option } : option;
        return (
          <option key={value} value={value}>
            {label}
          </option>
        );
      })}
    </select>
  );
}

export function SelectField({ hint, ...rest }: SelectProps & { hint?: ReactNode }) {
  return (
    <Field label={rest.label} hint={hint}>
      {(field) => <Select {...field} {...rest} />}
    </Field>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: Option<T>[];
  value: T | undefined;
  onChange: (value: T) => void;
  look?: "segments" | "chips" | "tiles" | "tabs";
}

/** Picks one of a few options. They are radio buttons, so the arrow keys work. */
export function Choice<T extends string | number>({
  label,
  options,
  value,
  onChange,
  look = "segments",
}: ChoiceProps<T>) {
  const name = useId();
  return (
    <div className={`choice ${look}`} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>{option.label}</span>
          {option.note && <span className="note">{option.note}</span>}
        </label>
      ))}
    </div>
  );
}

interface ChipsProps {
  label: string;
  options: string[];
  value: string[];
  onChange: (value: string[]) => void;
  hint?: string;
}

/** Picks any number of options. */
export function Chips({ label, options, value, onChange, hint }: ChipsProps) {
  const toggle = (option: string) =>
    onChange(value.includes(option) ? value.filter((other) => other !== option) : [...value, option]);
  return (
    <fieldset className="field">
      <legend>
        {label} {hint && <span className="note">{hint}</span>}
      </legend>
      <div className="choice chips">
        {options.map((option) => (
          <label key={option}>
            <input type="checkbox" checked={value.includes(option)} onChange={() => toggle(option)} />
            <span>{option}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Makes a form's submit handler. */
export const submit = (act: () => void) => (event: FormEvent) => {
  event.preventDefault();
  event.stopPropagation(); // React would carry it from a dialog's form to the form that opened the dialog
  act();
};
