import { useState } from "react";
import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { metresBetween } from "./ground";

const townscape = "/api/v1/runs/{run}/citizens/{id}/townscape";

/** A bubble's people at each tick, and its streets, which are read again only when it has moved some way. */
export function useTown(bubble: Schema["Bubble"], { tick, radius }: Schema["Globe"], wanted: boolean) {
  const { path } = useRun();
  const [read, setRead] = useState({ bubble, tick });
  const at = (id: number, tick: number) => ({ params: { path: { ...path, id }, query: { tick } } });
  const town = api.useQuery("get", townscape, at(read.bubble.id, read.tick), { enabled: wanted, staleTime: Infinity });
  const locale = api.useQuery("get", "/api/v1/runs/{run}/citizens/{id}/locale", at(bubble.id, tick));
  const awaited = town.data?.streets.length === 0 && tick !== read.tick; // its map may have come since
  if (metresBetween(bubble, read.bubble) > radius / 3 || awaited) setRead({ bubble, tick });
  return { town: town.data, locale: locale.data, error: town.error ?? locale.error };
}
