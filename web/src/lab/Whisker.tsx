import type { Interval } from "./figures";

interface Props {
  value: Interval;
  /** How far from zero each edge of the plot is. */
  reach: number;
  /** Drawn as a band behind it. */
  behind?: Interval;
  strong?: boolean;
}

/** Draws an interval either side of zero. The figures stand beside it, so it is hidden from screen readers. */
export function Whisker({ value, reach, behind, strong }: Props) {
  const at = (x: number) => 50 + (reach > 0 ? (47 * x) / reach : 0);
  return (
    <svg className={strong ? "whisker strong" : "whisker"} aria-hidden="true">
      {behind && <rect x={`${at(behind.low)}%`} width={`${at(behind.high) - at(behind.low)}%`} y="3" height="16" />}
      <line className="zero" x1="50%" x2="50%" y1="0" y2="22" />
      <line x1={`${at(value.low)}%`} x2={`${at(value.high)}%`} y1="11" y2="11" />
      <circle cx={`${at(value.effect)}%`} cy="11" r="3.5" />
    </svg>
  );
}

/** An effect's figure, starred if it is a finding. */
export function Figure({ text, finding }: { text: string; finding: boolean }) {
  return finding ? (
    <b>
      {text}{" "}
      <span className="starred" role="img" aria-label="a finding">
        ★
      </span>
    </b>
  ) : (
    text
  );
}
