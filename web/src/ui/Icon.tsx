const paths = {
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  pulse: "M2 12h5l3-8 4 16 3-8h5",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2 20c0-4 3-6 7-6s7 2 7 6M16 4.5a3.3 3.3 0 010 6.2M19 14.6c2 1 3 2.7 3 5.4",
  bolt: "M13 2L4 14h7l-1 8 9-12h-7z",
  fork: "M6 3v18M6 15c0-5 12-2 12-9M15 8l3-3 3 3",
  gauge: "M4 19a10 10 0 1116 0M12 14l5-6",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  step: "M5 5l10 7-10 7zM19 5v14",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13zM15.5 15.5L21 21",
  close: "M5 5l14 14M19 5L5 19",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  check: "M4 12l5 6L20 6",
  warning: "M12 3l10 18H2zM12 10v5M12 17.5v1",
  info: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 11v6M12 7v1",
  feed: "M4 4h16v12H10l-6 5zM8 8h8M8 12h5",
  network: "M3 4h4v4H3zM17 6h4v4h-4zM9 17h4v4H9zM7 6l10 2M6 8l4 9M18 10l-6 7",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  flask: "M9 3h6M10 3v7L4 21h16l-6-11V3M7 16h10",
  globe: "M12 21a9 9 0 100-18 9 9 0 000 18zM3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
