export function Sparkline({ values }: { values: (number | null)[] }) {
  const stride = Math.ceil(values.length / 120);
  const kept = values.filter((_, i) => (values.length - 1 - i) % stride === 0);
  const known = kept.filter((value) => value !== null);
  const [low, high] = [Math.min(...known), Math.max(...known)];
  const y = (value: number) => (high === low ? 12 : 22 - (20 * (value - low)) / (high - low));
  const points = kept.flatMap((value, i) =>
    value === null ? [] : `${(100 * i) / Math.max(1, kept.length - 1)},${y(value)}`,
  );
  return (
    <svg className="sparkline" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">
      <polyline points={points.join(" ")} />
    </svg>
  );
}
