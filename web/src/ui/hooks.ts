import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useSearchParams } from "wouter";

/** Measures an element as it changes. */
export function useSize<T extends Element>() {
  const ref = useRef<T>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) setSize({ width: Math.floor(entry.contentRect.width), height: Math.floor(entry.contentRect.height) });
    });
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** Follows a value once it has held still. Objects are compared by identity. */
export function useSettled<T>(value: T, milliseconds = 250): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}

/** Follows a request's body, compared by content, once the typing has stopped. */
export function useSettledBody<T>(value: T) {
  const asked = JSON.stringify(value);
  const settled = useSettled(asked, 350);
  return { body: JSON.parse(settled) as T, stale: asked !== settled };
}

/** Keeps a value in the address, so that the view can be linked to. Setting null removes it. */
export function useParam(name: string, { replace = true } = {}) {
  const [params, setParams] = useSearchParams();
  const set = (value: string | number | null) => {
    const next = new URLSearchParams(location.search);
    if (value === null) next.delete(name);
    else next.set(name, String(value));
    setParams(next, { replace });
  };
  return [params.get(name), set] as const;
}

/** Keeps a value in this browser's storage. Give the component a key if the name can change. */
export function useStored<T>(storage: Storage, name: string, initial: T) {
  const [value, setValue] = useState<T>(() => JSON.parse(storage.getItem(name) ?? "null") ?? initial);
  const set = (next: T) => {
    storage.setItem(name, JSON.stringify(next));
    setValue(next);
  };
  return [value, set] as const;
}
