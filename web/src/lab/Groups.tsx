import { Choice } from "../ui/Fields";
import { capital, count, sentence, wholePercent, words } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { Table } from "../ui/Table";
import { bounds, type Comparison, reachOf, signed } from "./figures";
import { Figure, Whisker } from "./Whisker";

const everyone = "everyone";

export function Groups({ comparison: { groups, outcomes }, arm }: { comparison: Comparison; arm: string }) {
  const [pickedOutcome, setOutcome] = useParam("outcome");
  const [pickedAttribute, setAttribute] = useParam("by");
  const outcome = outcomes.find(({ name }) => name === pickedOutcome) ?? outcomes[0];
  if (!outcome) return null;
  const own = groups.filter((g) => g.arm === arm && g.outcome === outcome.name);
  const attributes = [...new Set(own.map((g) => g.attribute))].filter((name) => name !== everyone);
  const attribute = attributes.find((name) => name === pickedAttribute) ?? attributes[0];
  const rows = own.filter((g) => g.attribute === attribute || g.attribute === everyone);
  const reach = reachOf(rows);
  return (
    <Card
      title="Winners and losers"
      note={`${sentence(outcome.doc)} Each person at the end against themselves in the baseline, grouped as they were before the fork.`}
    >
      <div className="row">
        <Choice
          label="Outcome"
          options={outcomes.map(({ name }) => ({ value: name, label: words(name) }))}
          value={outcome.name}
          onChange={setOutcome}
        />
        <select aria-label="Group by" value={attribute} onChange={(e) => setAttribute(e.target.value)}>
          {attributes.map((name) => (
            <option key={name} value={name}>
              By {name}
            </option>
          ))}
        </select>
      </div>
      <Table
        label="Winners and losers"
        rows={rows}
        rowKey={(g) => `${g.attribute}/${g.group}`}
        columns={[
          {
            title: "Group",
            cell: (g) => (
              <>
                {capital(g.group)}
                <p className="note">about {count(Math.max(g.people, 1))}</p>
              </>
            ),
          },
          {
            title: "Effect",
            numeric: true,
            cell: (g) => (
              <>
                <Figure text={signed(g.effect, outcome.unit)} finding={g.finding} />
                <p className="note">{bounds(g, outcome.unit)}</p>
              </>
            ),
          },
          { title: "Either side of zero", cell: (g) => <Whisker value={g} reach={reach} strong={g.finding} /> },
          { title: "Gain", numeric: true, cell: (g) => wholePercent(g.winners) },
          { title: "Lose", numeric: true, cell: (g) => wholePercent(g.losers) },
        ]}
      />
    </Card>
  );
}
