const formatter = (options: Intl.NumberFormatOptions) => new Intl.NumberFormat("en-US", options).format;

export const count = formatter({ maximumFractionDigits: 0 });
export const brief = formatter({ notation: "compact", maximumSignificantDigits: 3 });
export const percent = formatter({ style: "percent", maximumFractionDigits: 1, minimumFractionDigits: 1 });
export const wholePercent = formatter({ style: "percent" });
const decimal = formatter({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: "negative" });
const fine = formatter({ maximumSignificantDigits: 2 });

/** Spells dollars as people say them: $950, $2,200, $1.25M. */
export function dollars(value: number): string {
  const size = Math.abs(value);
  return `${value <= -0.5 ? "−" : ""}$${size >= 100_000 ? brief(size) : count(size)}`;
}

/** Spells what model calls cost, which is often less than a cent, or unknown. */
export function cost(usd: number | null | undefined): string {
  if (usd == null) return "Unknown";
  if (usd === 0) return "Free";
  return `$${usd < 0.1 ? fine(usd) : decimal(usd)}`;
}

/** Spells a value of a metric, by the metric's unit. */
export function measure(value: number, unit: string): string {
  if (unit === "dollars") return dollars(value);
  const text = unit === "share" ? percent(value) : unit === "count" ? count(value) : decimal(value);
  return text.replace("-", "−");
}

/** Spells a difference with its sign, or returns nothing if it rounds to zero. Shares differ by points. */
export function change(difference: number, unit: string): string | undefined {
  const size = measure(Math.abs(difference), unit).replace("%", " pts");
  return /[1-9]/.test(size) ? `${difference < 0 ? "−" : "+"}${size}` : undefined;
}

export function duration(seconds: number): string {
  if (seconds < 0.001) return "under 1 ms";
  if (seconds < 1) return `${count(seconds * 1000)} ms`;
  if (seconds < 90) return `${fine(seconds)} s`;
  if (seconds < 5400) return `${count(seconds / 60)} min`;
  return seconds < 172_800 ? `${fine(seconds / 3600)} hours` : `${count(seconds / 86_400)} days`;
}

export function bytes(n: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(n, 1)) / 3), 4);
  return `${Number((n / 1000 ** power).toPrecision(3))} ${["B", "kB", "MB", "GB", "TB"][power]}`;
}

export const plural = (n: number, one: string, many = `${one}s`) => `${count(n)} ${n === 1 ? one : many}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Turns a key such as "income_tax" or "basic-income" into a label. */
export const words = (key: string) => capital(key.replace(/[_.-]+/g, " "));

/** Ends a fragment from the server as a sentence. */
export const sentence = (text: string) => capital(text) + (/[.?!…”"]$/.test(text) || !text ? "" : ".");
