import { memo } from "react";
import type { Plan } from "./plan";
import { riverWidth } from "./water";

/** The city itself, which changes only with the world. */
export const Streets = memo(function Streets({ plan }: { plan: Plan }) {
  const { districts, water, roads } = plan;
  if (plan.real)
    return (
      <g className="borders">
        {districts.map(({ name, border }) => (
          <path key={name} d={border} />
        ))}
      </g>
    );
  return (
    <g className="streets">
      <pattern id="trees" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <rect width="6" height="6" fill="#0f3039" />
        <circle cx="3" cy="3" r="1.1" fill="#24605f" />
      </pattern>
      <path className="hills" d={plan.hills} />
      {districts.map((district) => (
        <g key={district.name} className={district.kind}>
          <path className="ground" d={district.border} />
          <path className="blocks" d={district.blocks} />
          <path className="parks" d={district.parks} />
          <path className="buildings" d={district.buildings} />
        </g>
      ))}
      {water && (
        <>
          <path className="bank" d={water.river} strokeWidth={riverWidth + 2.4} />
          <path className="sea" d={water.sea} />
          <path className="river" d={water.river} strokeWidth={riverWidth} />
          {water.soundings.map((sounding, i) => (
            <path key={sounding} className="sounding" d={sounding} opacity={0.6 - i / 10} />
          ))}
          <path className="piers" d={water.piers} />
        </>
      )}
      <path className="kerb" d={roads} />
      <path className="road" d={roads} />
      <path className="lane" d={roads} />
      {districts.map(({ name, centre }) => (
        <circle key={name} className="circus" cx={centre[0]} cy={centre[1]} r="7" />
      ))}
    </g>
  );
});
