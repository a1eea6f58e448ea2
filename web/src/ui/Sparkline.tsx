export function Sparkline({ values }: { values: number[] }) {
  const stride = Math.ceil(values.length / 120);
  const kept = values.filter((_, i) => (values.length - 1 - i) % stride === 0);
  const [low, high] = [Math.min(...kept), Math.max(...kept)];
  const y = (value: number) => (high === low ? 12 : 22 - (20 * (value - low)) / (high - low));
  const points = kept.map((value, i) => `${(100 * i) / Math.max(1, kept.length - 1)},${y(value)}`);
  return (
    <svg className="sparkline" viewBox="0 0 100 24" preserveAspectRatio="none" aria-hidden="true">
      <polyline points={points.join(" ")} />
    </svg>
  );
}
