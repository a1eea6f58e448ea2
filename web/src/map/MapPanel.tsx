import { api, type Schema } from "../api/client";
import { useRun } from "../run/context";
import { Happenings } from "../run/Happenings";
import { headlines, latest, useTrends } from "../run/trends";
import { ChangeSoFar } from "../ui/Change";
import { byName, Choice, Select } from "../ui/Fields";
import { count, measure, plural, sentence, wholePercent } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Stat } from "../ui/Layout";
import { MoodMark, moodNames, moodOf, moods } from "../ui/Mood";
import { metricLabel, metricOptions } from "../ui/metrics";
import { Await, Empty } from "../ui/States";
import { CityMap, isMapped, valueRange } from "./CityMap";

export default function MapPanel() {
  const { path, tick } = useRun();
  const [overlay, setOverlay] = useParam("overlay");
  const [show, setShow] = useParam("show");
  const query = api.useQuery("get", "/api/v1/runs/{run}/map", {
    params: { path, query: { tick, overlay: overlay ?? undefined } },
  });
  const draw = (map: Schema["Map"]) => {
    if (!isMapped(map))
      return <Empty title="This world has no map">Its people have no location. Find them under People.</Empty>;
    const density = show ? show === "density" : map.population > 5000;
    const beliefs = map.overlays.filter(({ name }) => name.startsWith("belief_"));
    const others = map.overlays.filter((other) => !beliefs.includes(other));
    return (
      <CityMap map={map} density={density}>
        {(pixelsPerMetre) => (
          <>
            <div className="map-tools top">
              <div className="row">
                <Choice label="Overlay" options={byName(others)} value={overlay ?? "mood"} onChange={setOverlay} />
                {beliefs.length > 0 && (
                  <Select
                    label="Belief overlay"
                    options={[{ value: "mood", label: "Views on…" }, ...metricOptions(beliefs)]}
                    value={overlay?.startsWith("belief_") ? overlay : "mood"}
                    onChange={setOverlay}
                  />
                )}
              </div>
              {map.population > 200 && (
                <Choice
                  label="Show"
                  options={[
                    { value: "people", label: "People" },
                    { value: "density", label: "Density" },
                  ]}
                  value={density ? "density" : "people"}
                  onChange={setShow}
                />
              )}
            </div>
            <Key map={map} density={density} pixelsPerMetre={pixelsPerMetre} />
          </>
        )}
      </CityMap>
    );
  };
  return (
    <div className="atlas">
      <h1 className="unseen">Map</h1>
      {query.data && isMapped(query.data) ? (
        draw(query.data)
      ) : (
        <div className="grow sheet">
          <Await query={query}>{draw}</Await>
        </div>
      )}
      <aside aria-label="At a glance">
        <Glance />
        <h2>What people are doing</h2>
        <Happenings />
      </aside>
    </div>
  );
}

function Glance() {
  const series = useTrends().data?.series ?? [];
  return (
    <dl className="stats">
      {headlines(series)
        .slice(0, 4)
        .map((metric) => (
          <Stat
            key={metric.name}
            label={metricLabel(metric.name)}
            value={latest(metric)}
            note={
              <span title="Since the start">
                <ChangeSoFar metric={metric} />
              </span>
            }
          />
        ))}
    </dl>
  );
}

function Key({ map, density, pixelsPerMetre }: { map: Schema["Map"]; density: boolean; pixelsPerMetre: number }) {
  const { dots, overlay } = map;
  const synthetic = map.zones.filter((zone) => zone.synthetic).length;
  const [low, high] = valueRange(map);
  const power = 10 ** Math.floor(Math.log10(140 / pixelsPerMetre));
  const metres = power * ([5, 2].find((step) => step * power * pixelsPerMetre <= 140) ?? 1);
  return (
    <section className="map-key" aria-label="Key">
      <h3>{plural(map.population, "citizen")}</h3>
      {moodNames.map((mood) => {
        const people = dots.mood.filter((value) => moodOf(value) === mood).length;
        return (
          <p key={mood}>
            <span className="mood">
              <MoodMark mood={mood} /> {moods[mood].label}
            </span>
            <span className="mono">{map.sampled ? `≈${wholePercent(people / dots.id.length)}` : count(people)}</span>
          </p>
        );
      })}
      {density ? (
        <p className="note">Larger marks hold more people. Each shows their average mood.</p>
      ) : (
        map.sampled && <p className="note">Showing a sample of {count(dots.id.length)}.</p>
      )}
      {synthetic > 0 && (
        <p className="note">
          {count(synthetic)} of {plural(map.zones.length, "zone")} synthetic: real borders, filled by land area.
        </p>
      )}
      {overlay.name !== "mood" && (
        <>
          <p>{sentence(overlay.doc)}</p>
          <div className="ramp" />
          <p className="mono">
            <span>{measure(low, overlay.unit)}</span>
            <span>{measure(high, overlay.unit)}</span>
          </p>
        </>
      )}
      <div className="scale" style={{ width: metres * pixelsPerMetre }}>
        {metres < 1000 ? `${metres} m` : `${metres / 1000} km`}
      </div>
    </section>
  );
}
