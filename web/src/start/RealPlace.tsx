import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { api, type Schema, uploadFile } from "../api/client";
import { FitTable } from "../data/FitTable";
import { Field, TextField } from "../ui/Fields";
import { useSettledBody } from "../ui/hooks";
import { Await, Failure } from "../ui/States";

const listed = (typed: string, separator: string) =>
  typed
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);

/** The uploads and region of a new run. The server tells each file's kind. */
export function useRealPlace() {
  const [files, setFiles] = useState<Schema["Upload"][]>([]);
  const [region, setRegion] = useState({ states: "", pumas: "", areas: "" });
  const upload = useMutation({
    mutationFn: async (chosen: File[]) => {
      for (const file of chosen) {
        const sent = await uploadFile("/api/v1/populations", file);
        setFiles((kept) => [...kept.filter(({ name }) => name !== sent.name), sent]);
      }
    },
  });
  const spec = files.length
    ? {
        data: files.map(({ id }) => id),
        region: {
          states: listed(region.states, ","),
          pumas: listed(region.pumas, ","),
          areas: listed(region.areas, ";"),
        },
      }
    : {};
  return { files, setFiles, region, setRegion, upload, spec };
}

export function RealPlace({ place, spec }: { place: ReturnType<typeof useRealPlace>; spec: Schema["NewRun"] }) {
  const { files, setFiles, region, setRegion, upload } = place;
  const part = (key: keyof typeof region) => ({
    value: region[key],
    onChange: (typed: string) => setRegion({ ...region, [key]: typed }),
  });
  return (
    <details>
      <summary>Use your own people, or a real place</summary>
      <div className="stack tight">
        <Field
          label="Population files and public data"
          hint={
            upload.isPending
              ? "Reading…"
              : "A CSV or Excel sheet of people, census PUMS files and tables, GeoJSON zones, an edge list, BLS or FRED series, OpenStreetMap, weather, events."
          }
        >
          {(field) => (
            <input
              {...field}
              type="file"
              multiple
              onChange={({ target }) => {
                upload.mutate([...(target.files ?? [])]);
                target.value = "";
              }}
            />
          )}
        </Field>
        <Failure error={upload.error} />
        {files.length > 0 && (
          <>
            <div className="row">
              {files.map(({ id, name }) => (
                <button
                  key={id}
                  type="button"
                  className="small file"
                  aria-label={`Remove ${name}`}
                  onClick={() => setFiles(files.filter((file) => file.id !== id))}
                >
                  {name} ×
                </button>
              ))}
            </div>
            <div className="fields">
              <TextField label="Area" placeholder="Name or GEOID in the table" {...part("areas")} />
              <TextField label="State" placeholder="All" {...part("states")} />
              <TextField label="PUMAs" placeholder="All" {...part("pumas")} />
            </div>
            {!upload.isPending && <Fit spec={spec} />}
          </>
        )}
      </div>
    </details>
  );
}

function Fit({ spec: { world, agents, data, region, seed } }: { spec: Schema["NewRun"] }) {
  const { body } = useSettledBody({ world, agents, data, region, seed });
  const query = api.useQuery("post", "/api/v1/fit", { body }, { staleTime: 60_000 });
  return <Await query={query}>{(report) => <FitTable report={report} />}</Await>;
}
