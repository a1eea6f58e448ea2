import { select } from "d3-selection";
import { zoom, zoomIdentity } from "d3-zoom";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Schema } from "../api/client";
import { useSize } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import type { Point } from "./geometry";
import { Citizens, Crowd, mostNamed, ZoneLabels } from "./Marks";
import { planCity } from "./plan";
import { Streets } from "./Streets";
import type { Zone } from "./sites";
import { riverWidth } from "./water";

interface Props {
  map: Schema["Map"];
  density: boolean;
  /** A thumbnail has no names, and cannot be zoomed or clicked. */
  thumbnail?: boolean;
  /** Drawn over the map, given its scale. */
  children?: (pixelsPerMetre: number) => ReactNode;
}

export const isMapped = (map: Schema["Map"]) => map.zones.some((zone) => zone.radius > 0);

/** The least and greatest of the zones' values. */
export function valueRange({ zones }: Schema["Map"]): [number, number] {
  const values = zones.flatMap((zone) => zone.value ?? []);
  return values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
}

export function CityMap({ map, density, thumbnail, children }: Props) {
  const layout = JSON.stringify(
    map.zones.map(({ name, description, east, north, radius, outline }) => ({
      name,
      description,
      east,
      north,
      radius,
      outline,
    })),
  );
  const plan = useMemo(() => planCity(JSON.parse(layout) as Zone[]), [layout]);
  const [surface, { width, height }] = useSize<HTMLDivElement>();
  const [view, setView] = useState(zoomIdentity);
  const [zoomer] = useState(() =>
    zoom<HTMLDivElement, unknown>()
      .scaleExtent([1, 12])
      .on("zoom", (event) => setView(event.transform)),
  );
  useEffect(() => {
    if (!surface.current || thumbnail) return;
    zoomer.translateExtent([
      [0, 0],
      [width, height],
    ]);
    select(surface.current).call(zoomer);
  }, [surface, zoomer, thumbnail, width, height]);
  const zoomBy = (factor: number) => surface.current && zoomer.scaleBy(select(surface.current), factor);

  const fit = Math.min(width / (plan.width + 150), height / (plan.height + 150));
  const scale = fit * view.k;
  const [x, y] = view.apply([width / 2, height / 2]);
  const drawing = `translate(${x} ${y}) scale(${scale})`;
  const toScreen = ([across, down]: Point): Point => [across * scale, down * scale];
  const people = () =>
    map.dots.id.map((id, i) => {
      const { east, north, name, mood } = map.dots;
      const [x, y] = toScreen(plan.locate(east[i] ?? 0, north[i] ?? 0));
      return { id, name: name[i], mood: mood[i] ?? 0, x, y };
    });
  const crowded = map.population > mostNamed; // a crowd would bury the labels, and a label would hide one of a few
  const labels = !thumbnail && <ZoneLabels map={map} plan={plan} toScreen={toScreen} avoid={crowded ? [] : people()} />;
  const [low, high] = valueRange(map);
  const tint = (name: string) => {
    const value = map.zones.find((zone) => zone.name === name)?.value;
    return value == null ? 0 : 0.04 + (0.5 * (value - low)) / (high - low || 1);
  };
  return (
    <div className="map">
      <div ref={surface} className="map-surface">
        {width > 0 && (
          <>
            <svg aria-hidden="true">
              <g transform={drawing}>
                <Streets plan={plan} />
              </g>
            </svg>
            <svg className="marks" aria-label={`Map of ${map.date}`}>
              <g transform={drawing}>
                {map.overlay.name !== "mood" && (
                  <g className="tints" mask="url(#land)">
                    <mask id="land">
                      <rect x="-2000" y="-2000" width="4000" height="4000" fill="white" />
                      <path d={plan.water?.sea} />
                      <path d={plan.water?.river} fill="none" stroke="black" strokeWidth={riverWidth} />
                    </mask>
                    {plan.districts.map(({ name, border }) => (
                      <path key={name} className="tint" d={border} fillOpacity={tint(name)} />
                    ))}
                  </g>
                )}
                {density && <Crowd density={map.density} plan={plan} />}
              </g>
              {/* Marks keep their size. A new scale remounts them, so that only a real move glides. */}
              <g key={scale} transform={`translate(${x} ${y})`}>
                {!crowded && labels}
                {!density && <Citizens people={people()} room={scale} still={thumbnail} />}
                {crowded && labels}
              </g>
            </svg>
          </>
        )}
      </div>
      {width > 0 && children?.(scale * plan.perMetre)}
      {!thumbnail && (
        <div className="map-tools zoom">
          <button type="button" className="quiet" aria-label="Zoom in" onClick={() => zoomBy(1.6)}>
            <Icon name="plus" />
          </button>
          <button type="button" className="quiet" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.6)}>
            <Icon name="minus" />
          </button>
          <button type="button" className="quiet" aria-label="Show the whole city" onClick={() => zoomBy(0)}>
            <Icon name="fit" />
          </button>
        </div>
      )}
    </div>
  );
}
