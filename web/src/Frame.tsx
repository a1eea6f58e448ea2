import { type ReactNode, Suspense } from "react";
import { Link, useLocation } from "wouter";
import { useReadOnly } from "./api/session";
import { pages } from "./registry";
import { Boundary, Empty, Loading } from "./ui/States";

export function Masthead({ children }: { children?: ReactNode }) {
  const [path] = useLocation();
  const readOnly = useReadOnly();
  return (
    <header className="masthead">
      <a className="skip button primary" href="#main">
        Skip to the content
      </a>
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" width="32" height="32" />
        Denizen
      </Link>
      <nav aria-label="Pages">
        {pages.map((page) => (
          <Link
            key={page.path}
            className="page"
            href={page.path}
            aria-current={`${path}/`.startsWith(`${page.path}/`) ? "page" : undefined}
          >
            {page.label}
          </Link>
        ))}
      </nav>
      <div className="masthead-slot">{children}</div>
      {readOnly && <span className="tag warn">Watching only</span>}
    </header>
  );
}

export function Main({ children }: { children: ReactNode }) {
  return (
    <main id="main" tabIndex={-1}>
      <Boundary>
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </Boundary>
    </main>
  );
}

export function Frame({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="app">
      <title>{`${title} · Denizen`}</title>
      <Masthead />
      <Main key={title}>{children}</Main>
    </div>
  );
}

export function Missing({ title }: { title: string }) {
  return (
    <div className="sheet">
      <Empty title={title}>
        <Link href="/">See all runs, or start one</Link>
      </Empty>
    </div>
  );
}
