import { useEffect } from "react";
import { api, paged, type Schema } from "./client";

/** Every run, oldest first, including those that the command line makes meanwhile. */
export function useRuns() {
  const init = { params: { query: { limit: 500 } } };
  const query = api.useInfiniteQuery("get", "/api/v1/runs", init, { ...paged, refetchInterval: 3000, staleTime: 0 });
  const { hasNextPage, isFetching, isError, fetchNextPage } = query;
  useEffect(() => {
    if (hasNextPage && !isFetching && !isError) fetchNextPage();
  }, [hasNextPage, isFetching, isError, fetchNextPage]);
  return { data: query.data?.pages.flatMap((page) => page.items), error: query.error, refetch: query.refetch };
}

/** With no panel, a run opens on the first that its world has. */
export const runAddress = (run: string, panel?: string) =>
  `/runs/${encodeURIComponent(run)}${panel ? `/${panel}` : ""}`;

/** Names what a run's people think with. */
export function mindsOf({ options }: Pick<Schema["Run"], "options">): string | undefined {
  return options.models?.[0] ?? options.roster ?? Object.values(options.tiers ?? {})[0]?.[0];
}
