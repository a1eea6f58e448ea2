type Shape = (x: number, y: number, radius: number) => string;

const disc: Shape = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const diamond: Shape = (x, y, r) =>
  `M${x} ${y - 1.2 * r}l${1.2 * r} ${1.2 * r} ${-1.2 * r} ${1.2 * r} ${-1.2 * r} ${-1.2 * r}z`;
const wedge: Shape = (x, y, r) => `M${x - 1.2 * r} ${y - 0.9 * r}h${2.4 * r}l${-1.2 * r} ${2.1 * r}z`;

/** Each mood has a word and a shape, as an SVG path, as well as a colour. */
export const moods = {
  content: { label: "At ease", shape: disc },
  uneasy: { label: "Uneasy", shape: diamond },
  distressed: { label: "Distressed", shape: wedge },
};

export type MoodName = keyof typeof moods;

export const moodNames = Object.keys(moods) as MoodName[];

/** Bands a mood from -1 to 1. */
export const moodOf = (mood: number): MoodName => (mood < -0.45 ? "distressed" : mood < -0.15 ? "uneasy" : "content");

export function MoodMark({ mood }: { mood: MoodName }) {
  return (
    <svg className={`mood-mark ${mood}`} viewBox="-1.3 -1.3 2.6 2.6" aria-hidden="true">
      <path d={moods[mood].shape(0, 0, 1)} />
    </svg>
  );
}

export function Mood({ value, word }: { value: number; word?: string }) {
  const mood = moodOf(value);
  return (
    <span className="mood">
      <MoodMark mood={mood} />
      {word ?? moods[mood].label}
    </span>
  );
}
