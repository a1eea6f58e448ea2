import { type KeyboardEvent, useId, useState } from "react";
import { api, type Schema } from "../api/client";
import { useSettled } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { MoodMark, moodOf } from "../ui/Mood";
import { useRun } from "./context";

interface Props {
  onPick: (who: Schema["Who"]) => void;
  /** Of the input, for a label that is elsewhere. */
  id?: string;
  /** The name to show while nothing is typed. */
  picked?: string;
}

export function CitizenSearch({ onPick, id, picked }: Props) {
  const { path, tick } = useRun();
  const list = useId();
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const q = useSettled(text.trim(), 120);
  const init = { params: { path, query: { q, tick, limit: 8 } } };
  const search = api.useQuery("get", "/api/v1/runs/{run}/citizens", init, { enabled: open });
  const found = search.data?.items ?? [];

  const pick = (who?: Schema["Who"]) => {
    if (!who) return;
    setText("");
    setOpen(false);
    onPick(who);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (move) {
      setOpen(true);
      setActive(Math.max(0, Math.min(found.length - 1, active + move)));
    } else if (event.key === "Enter") {
      if (open && q === text.trim() && !search.isPlaceholderData) pick(found[active]);
    } else if (event.key === "Escape" && open) setOpen(false);
    else return;
    event.preventDefault();
  };
  return (
    <div className="search">
      <Icon name="search" />
      <input
        id={id}
        type="search"
        role="combobox"
        aria-label={id ? undefined : "Find a citizen"}
        aria-expanded={open}
        aria-controls={list}
        aria-activedescendant={open && found[active] ? `${list}${active}` : undefined}
        autoComplete="off"
        className={picked && "picked"}
        placeholder={picked ?? "Find a citizen"}
        maxLength={100}
        value={text}
        onChange={(e) => {
          setText(e.target.value);
          setActive(0);
          setOpen(true);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={onKeyDown}
      />
      {open && search.data && (
        <div id={list} role="listbox" aria-label="Citizens">
          {found.map((who, index) => (
            <div
              key={who.id}
              id={`${list}${index}`}
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onMouseDown={(event) => {
                event.preventDefault();
                pick(who);
              }}
            >
              <MoodMark mood={moodOf(who.mood)} /> {who.name}
              <div className="note">
                {who.age}, {who.profession} · {who.zone}
              </div>
            </div>
          ))}
          {found.length === 0 && <p className="note">Nobody matches. Try a name, a job or a district.</p>}
        </div>
      )}
    </div>
  );
}
