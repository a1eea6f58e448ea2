import type { Schema } from "../api/client";
import { byName, Choice, Select } from "../ui/Fields";
import { capital, plural, sentence, wholePercent } from "../ui/format";
import { useParam } from "../ui/hooks";
import { Card } from "../ui/Layout";
import { Table } from "../ui/Table";
import { bounds, type Comparison, reachOf, signed } from "./figures";
import { Figure, Whisker } from "./Whisker";

const everyone = "everyone";

/** Never rounds a few people to none. */
const portion = (share: number) => (share > 0 && share < 0.005 ? "<1%" : wholePercent(share));

/** The attribute of the group that fared most unlike everyone, counting its size. */
function mostTelling(groups: Schema["GroupEffect"][]) {
  const usual = groups.find((g) => g.attribute === everyone)?.effect ?? 0;
  const stake = (g: Schema["GroupEffect"]) => g.people * Math.abs(g.effect - usual);
  return groups.filter((g) => g.apart).sort((a, b) => stake(b) - stake(a))[0]?.attribute;
}

export function Groups({ comparison: { groups, outcomes }, arm }: { comparison: Comparison; arm: string }) {
  const [pickedOutcome, setOutcome] = useParam("outcome");
  const [pickedAttribute, setAttribute] = useParam("by");
  const outcome = outcomes.find(({ name }) => name === pickedOutcome) ?? outcomes[0];
  if (!outcome || groups.length === 0) return null; // after an empty start, nobody was there before the fork
  const own = groups.filter((g) => g.arm === arm && g.outcome === outcome.name);
  const attributes = [...new Set(own.map((g) => g.attribute))].filter((name) => name !== everyone);
  const attribute = attributes.find((name) => name === pickedAttribute) ?? mostTelling(own) ?? attributes[0];
  const rows = own.filter((g) => g.attribute === attribute || g.attribute === everyone);
  const reach = reachOf(rows);
  return (
    <Card
      title="Winners and losers"
      note={`${sentence(outcome.doc)} Each person at the end against themselves in the baseline, grouped as they were before the fork.`}
    >
      <div className="row">
        <Choice label="Outcome" options={byName(outcomes)} value={outcome.name} onChange={setOutcome} />
        <Select
          label="Group by"
          options={attributes.map((name) => ({ value: name, label: `By ${name}` }))}
          value={attribute}
          onChange={setAttribute}
        />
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
                <p className="note">
                  {g.meaning && `${g.meaning}; `}about {plural(Math.max(Math.round(g.people), 1), "person", "people")}
                </p>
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
          { title: "Gain", numeric: true, cell: (g) => portion(g.winners) },
          { title: "Lose", numeric: true, cell: (g) => portion(g.losers) },
        ]}
      />
    </Card>
  );
}
