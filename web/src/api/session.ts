import { api } from "./client";

export const useSession = () => api.useQuery("get", "/api/v1/session", {}, { staleTime: Number.POSITIVE_INFINITY });

/** Whether this browser may only watch. */
export const useReadOnly = () => useSession().data?.read_only ?? false;
