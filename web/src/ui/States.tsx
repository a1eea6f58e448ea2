import { Component, type ReactNode } from "react";
import type { Fault } from "../api/client";
import { sentence } from "./format";
import { Icon } from "./Icon";

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = "info", action, children }: NoticeProps) {
  return (
    <div className={`notice ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon name={tone === "info" ? "info" : "warning"} />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

/** Shows an error, if there is one. */
export function Failure({ error, retry }: { error: Fault | null; retry?: () => void }) {
  if (!error) return null;
  const hopeless = "code" in error && error.code === "bad_input";
  const action = retry && !hopeless && (
    <button type="button" onClick={retry}>
      Try again
    </button>
  );
  return (
    <Notice tone="error" action={action}>
      {sentence("detail" in error ? error.detail : error.message)}
    </Notice>
  );
}

/** Stands where there is nothing yet. Its children say what to do next. */
export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <div>{children}</div>}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: ReactNode }) {
  return (
    <div className="loading" role="status">
      {children}
    </div>
  );
}

interface Query<T> {
  data: T | undefined;
  error: Fault | null;
  refetch: () => void;
}

/** Renders a query's data, or else that it is loading or has failed. */
export function Await<T>({ query, children }: { query: Query<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={() => query.refetch()} /> : <Loading />;
}

interface PagedQuery<T> extends Query<{ pages: { items: T[] }[] }> {
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  fetchNextPage: () => void;
}

interface PagesProps<T> {
  query: PagedQuery<T>;
  empty: ReactNode;
  children: (items: T[]) => ReactNode;
}

/** Renders a paged list, with a button for more. */
export function Pages<T>({ query, empty, children }: PagesProps<T>) {
  return (
    <Await query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        return (
          <div className="stack tight">
            {items.length > 0 ? children(items) : !query.hasNextPage && empty}
            <Failure error={query.error} />
            {query.hasNextPage && (
              <button
                type="button"
                className="small"
                disabled={query.isFetchingNextPage}
                onClick={() => query.fetchNextPage()}
              >
                Show more
              </button>
            )}
          </div>
        );
      }}
    </Await>
  );
}

/** Keeps one view's fault, such as code that failed to load, from blanking the page. */
export class Boundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  state = { error: null };

  static getDerivedStateFromError = (error: Error) => ({ error });

  render() {
    return this.state.error ? (
      <Failure error={this.state.error} retry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}
