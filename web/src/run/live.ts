import { useIsFetching } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, queries, type Schema } from "../api/client";

const mostThoughts = 60;

export const runQuery = (run: string) => api.queryOptions("get", "/api/v1/runs/{run}", { params: { path: { run } } });

/** Keeps a run's standing current and gathers its thoughts, rejoining for as long as the server is away. */
export function useLive(run: string) {
  const [thoughts, setThoughts] = useState<Schema["ThoughtMessage"][]>([]);
  const [lost, setLost] = useState(false);
  useEffect(() => {
    let socket: WebSocket;
    let retry: number | undefined;
    const hear = (message: Schema["StreamMessage"]) => {
      if (message.type === "run") queries.setQueryData(runQuery(run).queryKey, message.run);
      if (message.type !== "thought") return;
      const isOther = (old: Schema["ThoughtMessage"]) => old.tick !== message.tick || old.who.id !== message.who.id;
      setThoughts((earlier) => [message, ...earlier.filter(isOther)].slice(0, mostThoughts));
    };
    const join = () => {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/v1/runs/${encodeURIComponent(run)}/stream`);
      socket.onmessage = (event) => hear(JSON.parse(event.data));
      socket.onopen = () => {
        setLost(false);
        if (retry) queries.invalidateQueries();
      };
      socket.onclose = () => {
        setLost(true);
        retry = window.setTimeout(join, 1500);
      };
    };
    join();
    return () => {
      clearTimeout(retry);
      socket.onclose = null;
      socket.close();
    };
  }, [run]);
  return { thoughts, lost };
}

/** Follows a tick no faster than the views can load, so that a fast run or a dragged slider skips ticks. */
export function usePaced(wanted: number): number {
  const [shown, setShown] = useState(wanted);
  const [restedOn, setRestedOn] = useState(wanted);
  const loading = useIsFetching() > 0;
  if (shown !== wanted && restedOn === shown && !loading) setShown(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setRestedOn(shown), 150);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown;
}
