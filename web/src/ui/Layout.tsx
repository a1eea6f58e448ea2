import { type ReactNode, useEffect, useId, useRef } from "react";
import { createPortal } from "react-dom";
import { Icon } from "./Icon";

interface HeadingProps {
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
}

function Heading({ title, note, actions }: HeadingProps) {
  return (
    <header className="heading">
      <div className="grow">
        {title}
        {note && <p className="note">{note}</p>}
      </div>
      {actions}
    </header>
  );
}

/** A scrolling view under a heading: the frame of most panels and pages. */
export function Sheet({ title, note, actions, children }: HeadingProps & { children: ReactNode }) {
  return (
    <div className="sheet">
      <Heading title={<h1>{title}</h1>} note={note} actions={actions} />
      {children}
    </div>
  );
}

export function Card({ title, note, actions, children }: HeadingProps & { children: ReactNode }) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <Heading title={<h2 id={id}>{title}</h2>} note={note} actions={actions} />
      {children}
    </section>
  );
}

/** One figure. Put several in a `<dl className="stats">`. */
export function Stat({ label, value, note }: { label: string; value: ReactNode; note?: ReactNode }) {
  return (
    <div className="stat">
      <dt>{label}</dt>
      <dd className="figure">{value}</dd>
      {note && <dd className="note">{note}</dd>}
    </div>
  );
}

/** Labels and values, ruled like a ledger. */
export function Ledger({ rows }: { rows: [label: string, value: ReactNode][] }) {
  return (
    <dl className="ledger">
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A labelled bar, filled to a share from 0 to 1. */
export function Bar({ label, share, value, muted }: { label: string; share: number; value: string; muted?: boolean }) {
  return (
    <div className="bar">
      <span>{label}</span>
      <span className="bar-track">
        <span className={muted ? "muted" : ""} style={{ width: `${Math.min(1, Math.max(0, share)) * 100}%` }} />
      </span>
      <span className="mono">{value}</span>
    </div>
  );
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const ref = useRef<HTMLDialogElement>(null);
  useEffect(() => ref.current?.showModal(), []);
  return createPortal(
    <dialog ref={ref} aria-label={title} onClose={(event) => event.target === ref.current && onClose()}>
      <h2>{title}</h2>
      {children}
      <button type="button" className="quiet corner" aria-label="Close" onClick={() => ref.current?.close()}>
        <Icon name="close" />
      </button>
    </dialog>,
    document.body,
  );
}
