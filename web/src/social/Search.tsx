import { useState } from "react";
import { Link } from "wouter";
import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { Chips, NumberField, submit, TextField } from "../ui/Fields";
import { measure } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { Await, Empty } from "../ui/States";
import { Post, useFeedAddress } from "./Post";

const allKinds = ["post", "comment", "agent", "group", "event", "chronicle"];

/** A search may cost an embedding, so it is made when asked for and does not follow play. */
export function Search() {
  const { path, tick } = useRun();
  const [asked, setAsked] = useParam("q");
  const [text, setText] = useState(asked ?? "");
  const [kinds, setKinds] = useState<string[]>([]);
  const [from, setFrom] = useState("");
  const [to, setTo] = useState("");
  const read = () => ({ text: text.trim(), kinds, from: Number(from), tick: to ? Number(to) : tick, limit: 30 });
  const [body, setBody] = useState(read);
  const found = api.useQuery(
    "post",
    "/api/v1/runs/{run}/search",
    { params: { path }, body },
    { enabled: body.text !== "", staleTime: 60_000 },
  );
  const search = () => {
    setAsked(text.trim() || null);
    setBody(read());
  };
  return (
    <div className="split search">
      <Card title="Search by meaning" note="Among all that was ever made, however old.">
        <form className="stack" onSubmit={submit(search)}>
          <TextField label="Look for" type="search" required maxLength={500} value={text} onChange={setText} />
          <Chips label="Kinds" hint="all, if none is picked" options={allKinds} value={kinds} onChange={setKinds} />
          <div className="fields">
            <NumberField
              label="From tick"
              min={0}
              max={Number(to) || tick}
              placeholder="0"
              value={from}
              onChange={setFrom}
            />
            <NumberField label="To tick" min={0} max={tick} placeholder={String(tick)} value={to} onChange={setTo} />
          </div>
          <button type="submit" className="primary">
            Search
          </button>
        </form>
      </Card>
      {body.text && (
        <Card title="Found" note={`From tick ${body.from} to ${body.tick}, the nearest first.`}>
          <Await query={found}>
            {({ items }) =>
              items.length === 0 ? (
                <Empty title="Nothing is like that">Try other words, more kinds or more ticks.</Empty>
              ) : (
                <ol className="ruled" aria-label="Found" aria-busy={found.isPlaceholderData}>
                  {items.map((hit) => (
                    <Hit key={`${hit.kind}:${hit.id}:${hit.text}`} hit={hit} />
                  ))}
                </ol>
              )
            }
          </Await>
        </Card>
      )}
    </div>
  );
}

function Hit({ hit }: { hit: Schema["Found"] }) {
  const address = useFeedAddress();
  const page = hit.kind === "agent" ? "profile" : hit.kind === "group" ? "group" : undefined;
  return (
    <li className="stack tight">
      <p className="row note">
        <span className="tag">{hit.kind}</span> tick {hit.tick} · likeness {measure(hit.score, "factor")}
      </p>
      {hit.post ? (
        <Post post={hit.post} />
      ) : (
        <p>{page ? <Link href={address(page, hit.id)}>{hit.text}</Link> : hit.text}</p>
      )}
    </li>
  );
}
