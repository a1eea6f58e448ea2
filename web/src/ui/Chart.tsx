import { useEffect, useRef, useState } from "react";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { useSize } from "./hooks";

type Values = (number | null)[];

interface Line {
  label: string;
  values: Values;
  /** Leaves a gap where values are missing, in place of joining across it. */
  broken?: boolean;
  /** With both, the band between them is shaded: an interval, say. */
  low?: Values;
  high?: Values;
}

/** A stretch of the x axis to shade and name, such as a scenario. */
export interface Span {
  label: string;
  from: number;
  to: number;
}

interface ChartProps {
  label: string;
  x: number[];
  lines: Line[];
  formatX: (x: number) => string;
  formatY: (y: number) => string;
  spans?: Span[];
  /** Where to rule an upright line, and whose values to show when the pointer is elsewhere. */
  marker?: number;
  range?: [number, number];
  height?: number;
  onPick?: (x: number) => void;
}

// Lines differ in dash as well as in colour.
const pens = [
  { colour: "#4fd6ee", dash: [] },
  { colour: "#ffc15a", dash: [7, 4] },
  { colour: "#b9a5ff", dash: [2, 3] },
  { colour: "#86e3a8", dash: [10, 3, 2, 3] },
  { colour: "#f3a0d0", dash: [4, 4] },
  { colour: "#e6eef8", dash: [14, 5] },
];
const pen = (index: number) => pens[index % pens.length] as (typeof pens)[number];
const font = (pixels: number) => `${pixels}px "IBM Plex Mono", monospace`;
const axis = { stroke: "#9db2cc", font: font(11), ticks: { show: false }, grid: { stroke: "#1b3354", width: 1 } };

const [mostLanes, laneHeight] = [4, 18]; // of spans' names, above the plot
const steps = Array.from({ length: 60 }, (_, i) => ([1, 2, 5][i % 3] ?? 1) * 10 ** (Math.floor(i / 3) - 6));

/** The steps of an axis that are coarse enough for every label to be exact. */
function stepsFor(format: (y: number) => string, size: number): number[] {
  const tellsApart = (step: number) =>
    new Set(Array.from({ length: 12 }, (_, i) => format((Math.floor(size / step) + i) * step))).size === 12;
  return steps.slice(steps.findIndex(tellsApart));
}

function rangeFor({ range, formatY }: ChartProps, min: number, max: number): [number, number] {
  if (range) return range;
  const [finest = 1] = stepsFor(formatY, Math.max(-min, max));
  const margin = Math.max(0.08 * (max - min), finest);
  return [min >= 0 ? Math.max(0, min - margin) : min - margin, max + margin];
}

export function LineKey({ index }: { index: number }) {
  return (
    <svg className="line-key" viewBox="0 0 24 4" aria-hidden="true">
      <path d="M0 2h24" stroke={pen(index).colour} strokeDasharray={pen(index).dash.join(" ")} strokeWidth="2" />
    </svg>
  );
}

function annotate(plot: uPlot, { spans = [], marker }: ChartProps) {
  const { ctx, bbox } = plot;
  const scale = uPlot.pxRatio;
  const at = (x: number) => plot.valToPos(x, "x", true);
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, 0, bbox.width, bbox.top + bbox.height);
  ctx.clip();
  ctx.font = font(11 * scale);
  ctx.textAlign = "left";
  ctx.textBaseline = "top";
  spans.forEach((span, i) => {
    const [left, right] = [at(span.from), Math.min(at(span.to), bbox.left + bbox.width)];
    if (left > right) return;
    const top = (i % mostLanes) * laneHeight * scale;
    ctx.fillStyle = "#e6eef808";
    ctx.fillRect(left, bbox.top, right - left, bbox.height);
    ctx.fillStyle = "#ffc15a66";
    ctx.fillRect(left, top, scale, bbox.top + bbox.height - top);
    ctx.fillStyle = "#ffc15a";
    ctx.fillRect(left, top + 14 * scale, right - left, scale);
    const latest = bbox.left + bbox.width - ctx.measureText(span.label).width;
    ctx.fillText(span.label, Math.min(left + 5 * scale, latest), top + scale);
  });
  if (marker !== undefined) {
    ctx.fillStyle = "#e6eef8";
    ctx.fillRect(at(marker), bbox.top, scale, bbox.height);
  }
  ctx.restore();
}

/** About how wide an x label is, in the axes' monospaced font. */
const labelWidth = ({ x, formatX }: ChartProps) => 6.6 * formatX(x.at(-1) ?? 0).length;

/** Chooses as many of the data's own x values as have room for a label. */
function labelled(plot: uPlot, props: ChartProps): number[] {
  const xs = Array.from(plot.data[0]);
  const pixels = Math.max(128, labelWidth(props) + 24);
  const room = (((xs.at(-1) ?? 0) - (xs[0] ?? 0)) * pixels) / Math.max(pixels, plot.bbox.width / uPlot.pxRatio);
  let last = Number.NEGATIVE_INFINITY;
  return xs.filter((x) => {
    if (x - last < room) return false;
    last = x;
    return true;
  });
}

/** Describes a plot that reads its props as they are when it draws. */
function options(props: () => ChartProps, onHover: (index: number | null) => void): uPlot.Options {
  const { lines } = props();
  const edge = { stroke: "transparent", spanGaps: true, points: { show: false } };
  return {
    width: 0,
    height: 0,
    padding: [
      () => 8 + laneHeight * Math.min(mostLanes, props().spans?.length ?? 0),
      () => Math.max(40, labelWidth(props()) / 2),
      0,
      () => Math.max(0, labelWidth(props()) / 2 - 60),
    ],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_, min, max) => [min, Math.max(max, min + 1)] },
      y: { range: (_, min, max) => rangeFor(props(), min ?? 0, max ?? 0) },
    },
    axes: [
      {
        ...axis,
        size: 28,
        splits: (plot) => labelled(plot, props()),
        values: (_, xs) => xs.map((x) => props().formatX(x)),
      },
      {
        ...axis,
        size: 64,
        incrs: (_, __, min, max) => stepsFor(props().formatY, Math.max(-min, max)),
        values: (_, ys) => ys.map((y) => props().formatY(y)),
      },
    ],
    // Every line is three series: itself, and its band's upper and lower edges.
    series: [
      {},
      ...lines.flatMap(({ broken }, i) => [
        {
          stroke: pen(i).colour,
          dash: pen(i).dash,
          width: 2,
          spanGaps: !broken,
          points: { show: (u: uPlot) => u.data[0].length < 2 },
        },
        { ...edge },
        { ...edge },
      ]),
    ],
    bands: lines.map((_, i) => ({ series: [3 * i + 2, 3 * i + 3], fill: `${pen(i).colour}2e` })),
    hooks: {
      drawAxes: [(plot) => annotate(plot, props())],
      setCursor: [(plot) => onHover(plot.cursor.idx ?? null)],
      ready: [(plot) => plot.over.addEventListener("click", () => pick(plot, props()))],
    },
  };
}

function pick(plot: uPlot, { x, onPick }: ChartProps) {
  const picked = x[plot.cursor.idx ?? -1];
  if (picked !== undefined) onPick?.(picked);
}

/** Lines over rising values of x, such as ticks, with optional bands, spans and a marker. */
export function Chart(props: ChartProps) {
  const { label, x, lines, formatX, formatY, marker, height = 200 } = props;
  const [box, { width }] = useSize<HTMLDivElement>();
  const [plot, setPlot] = useState<uPlot>();
  const [hovered, setHovered] = useState<number | null>(null);
  const latest = useRef(props);
  useEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    if (!box.current || lines.length === 0) return;
    const made = new uPlot(
      options(() => latest.current, setHovered),
      undefined,
      box.current,
    );
    setPlot(made);
    return () => made.destroy();
  }, [box, lines.length]);

  useEffect(() => {
    if (width === 0 || plot?.series.length !== 1 + 3 * props.lines.length) return;
    const none = props.x.map(() => null);
    plot.batch(() => {
      plot.setSize({ width, height });
      plot.setData([props.x, ...props.lines.flatMap((line) => [line.values, line.high ?? none, line.low ?? none])]);
    });
  }, [plot, props, width, height]);

  const shown = hovered ?? (marker !== undefined && x.includes(marker) ? x.indexOf(marker) : x.length - 1);
  const spell = (values?: Values) => (values?.[shown] == null ? "–" : formatY(values[shown]));
  return (
    <figure className="chart" aria-label={label}>
      <div ref={box} style={{ height }} />
      <figcaption>
        <span className="mono">{x[shown] !== undefined && formatX(x[shown])}</span>
        {lines.map((line, index) => (
          <span key={line.label}>
            <LineKey index={index} />
            {line.label} <b className="mono">{spell(line.values)}</b>
            {line.low && ` (${spell(line.low)} to ${spell(line.high)})`}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
