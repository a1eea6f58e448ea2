import { Fragment, useEffect, useRef, useState } from "react";
import { api, paged, refresh, type Schema } from "../api/client";
import { useReadOnly } from "../api/session";
import { useVoice } from "../models/useVoice";
import { useRun } from "../run/context";
import { submit } from "../ui/Fields";
import { plural } from "../ui/format";
import { Empty, Failure } from "../ui/States";
import { Recalled } from "./Memories";

const route = "/api/v1/runs/{run}/citizens/{id}/interview";
const openersFor = (systems: string[]) => [
  "How are you getting on?",
  "What worries you most at the moment?",
  ...(systems.includes("economy") ? ["What should the council do first?"] : []),
  ...(systems.includes("gossip") ? ["What have you heard, and who told you?"] : []),
];

export function Interview({ citizen }: { citizen: Schema["Citizen"] }) {
  const { path, tick, world } = useRun();
  const readOnly = useReadOnly();
  const voice = useVoice();
  const [text, setText] = useState("");
  const params = { path: { ...path, id: citizen.id } };
  const thread = api.useInfiniteQuery("get", route, { params }, paged);
  const ask = api.useMutation("post", route, { onSuccess: () => refresh(route) });
  const replies = thread.data?.pages.flatMap((page) => page.items).reverse() ?? [];
  const first = citizen.name.split(" ")[0];
  const canAsk = voice.ready && !readOnly && !ask.isPending;
  const send = (question: string) => {
    setText("");
    ask.mutate(
      { params, body: { question, tick, models: voice.models } },
      { onError: () => setText((typed) => typed || question) },
    );
  };

  const chat = useRef<HTMLOListElement>(null);
  const newest = ask.isPending ? "pending" : replies.at(-1)?.asked;
  useEffect(() => {
    if (newest) chat.current?.lastElementChild?.scrollIntoView({ block: "center" });
  }, [newest]);

  return (
    <>
      {thread.hasNextPage && (
        <button type="button" className="small" onClick={() => thread.fetchNextPage()}>
          Show earlier questions
        </button>
      )}
      {thread.isSuccess && replies.length === 0 && !ask.isPending && (
        <div className="stack tight">
          {voice.ready || readOnly ? (
            <Empty title={`Ask ${first} anything`}>
              They answer as they were at the tick on show, and the run is left unchanged.
            </Empty>
          ) : (
            <Empty title={`${first} needs a voice`}>
              This run uses rules. A model can speak for {first}, from the record of their life.
            </Empty>
          )}
          {canAsk &&
            openersFor(world.systems).map((opener) => (
              <button key={opener} type="button" className="suggestion" onClick={() => send(opener)}>
                {opener}
              </button>
            ))}
        </div>
      )}
      <ol ref={chat} className="chat" aria-label="Interview" aria-live="polite">
        {replies.map((reply) => (
          <Fragment key={reply.asked}>
            <li className="asked">{reply.question}</li>
            <li>
              {reply.answer}
              <p className="note">
                {first} at tick {reply.tick}
                {["rules", "cohort"].includes(reply.mind) && ", voiced by a model from their record"}
              </p>
              {reply.memories.length > 0 && (
                <details>
                  <summary>Drew on {plural(reply.memories.length, "memory", "memories")}</summary>
                  <Recalled memories={reply.memories} />
                </details>
              )}
            </li>
          </Fragment>
        ))}
        {ask.isPending && (
          <>
            <li className="asked">{ask.variables.body.question}</li>
            <li className="note">{first} is thinking…</li>
          </>
        )}
      </ol>
      {!readOnly && (
        <div className="composer stack tight">
          <Failure error={ask.error ?? thread.error} />
          {voice.picker}
          <form className="row" onSubmit={submit(() => send(text.trim()))}>
            <input
              className="grow"
              aria-label="Your question"
              placeholder={`Ask ${first} at tick ${tick}`}
              maxLength={1000}
              disabled={!voice.ready}
              value={text}
              onChange={(e) => setText(e.target.value)}
            />
            <button type="submit" className="primary" disabled={!canAsk || !text.trim()}>
              Ask
            </button>
          </form>
        </div>
      )}
    </>
  );
}
