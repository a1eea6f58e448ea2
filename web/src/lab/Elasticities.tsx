import { api } from "../api/client";
import { Card } from "../ui/Layout";
import { Failure } from "../ui/States";
import { Table } from "../ui/Table";

const figure = (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;

export function Elasticities() {
  const measuring = api.useMutation("post", "/api/v1/elasticities");
  return (
    <Card
      title="Does the city respond like a real one?"
      note="The responses that its rules imply, beside published estimates. It lives several years to find them, which is free but can take a minute."
    >
      {measuring.data ? (
        <Table
          label="Elasticities"
          rows={measuring.data.items}
          rowKey={({ name }) => name}
          columns={[
            {
              title: "Response",
              cell: (e) => (
                <details>
                  <summary>
                    {e.name}
                    {e.calibrated && " (set from it, so no test)"}
                  </summary>
                  <p className="note">
                    {e.method}; {figure(e.least)} to {figure(e.most)} over the seeds. Published: {e.source}.
                  </p>
                </details>
              ),
            },
            { title: "Implied", numeric: true, cell: (e) => figure(e.implied) },
            { title: "Published", numeric: true, cell: (e) => figure(e.published) },
          ]}
        />
      ) : (
        <div className="row">
          <button
            type="button"
            disabled={measuring.isPending}
            onClick={() => measuring.mutate({ body: { world: "city" } })}
          >
            {measuring.isPending ? "Measuring…" : "Measure its elasticities"}
          </button>
        </div>
      )}
      <Failure error={measuring.error} />
    </Card>
  );
}
