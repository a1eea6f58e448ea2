import { keepPreviousData, QueryClient } from "@tanstack/react-query";
import createFetchClient from "openapi-fetch";
import createQueryClient from "openapi-react-query";
import type { components, paths } from "./schema";

/** The API's types, by their names in its OpenAPI document: `Schema["Run"]`. */
export type Schema = components["schemas"];

/** What a query or mutation fails with: the server's refusal, or the want of an answer. */
export type Fault = Schema["Problem"] | Error;

export const client = createFetchClient<paths>({ querySerializer: { array: { style: "form", explode: false } } });

client.use({
  onError: () => new Error("the server is not answering; check that denizen serve is still running"),
  onResponse: ({ response }) => {
    if (!response.ok && !response.headers.get("Content-Type")?.includes("json")) {
      throw new Error(`the server answered with status ${response.status}`);
    }
  },
});

/** The part of a request that sends a file as it is. */
export const fileBody = (file?: File) => ({
  headers: { "Content-Type": "application/octet-stream" },
  body: "",
  bodySerializer: () => file,
});

/** Uploads a file, for later requests to name by its id. */
export async function uploadFile(to: "/api/v1/populations" | "/api/v1/validate/files", file: File) {
  const { data, error } = await client.POST(to, { params: { query: { name: file.name } }, ...fileBody(file) });
  if (error) throw error;
  return data;
}

/** Typed hooks for every route: `api.useQuery("get", path, init)`, `api.useMutation("post", path)`. */
export const api = createQueryClient(client);

export const queries = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always", // the server is usually on this machine, which may be offline
      placeholderData: keepPreviousData,
      staleTime: 1000,
      gcTime: 30_000,
      retry: false,
      refetchOnWindowFocus: false,
    },
    mutations: { networkMode: "always" },
  },
});

/** Fetches again whatever is on show from a route. */
export const refresh = (path: keyof paths) => queries.invalidateQueries({ queryKey: ["get", path] });

/** Options of `api.useInfiniteQuery` for any paged list. */
export const paged = {
  initialPageParam: "",
  getNextPageParam: (page: { next?: string }) => page.next,
};
