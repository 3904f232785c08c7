/** How far the coach has got with an answer. Nothing is drawn once it is done. */
export function Progress({ of, label }: { of?: { progress: number } | null; label: string }) {
  const value = of === null ? 1 : (of?.progress ?? 0);
  return value < 1 && <progress class="review-progress" aria-label={label} value={value} />;
}
