export function count(value: bigint | number): string {
  return value.toLocaleString("en-US");
}

const UNITS = [
  ["years", 365.25 * 86400],
  ["days", 86400],
  ["hours", 3600],
  ["minutes", 60],
] as const;

/** How long the rest of a timeline takes, if that is long enough to be worth saying. */
export function timeToGo(seconds: number): string {
  const unit = UNITS.find(([, length]) => seconds >= 2 * length);
  if (!unit) return "";
  const options = {
    notation: "compact",
    compactDisplay: "long",
    maximumSignificantDigits: 3,
  } as const;
  const amount = Math.round(seconds / unit[1]);
  const words = amount < 1e6 ? count(amount) : amount.toLocaleString("en-US", options);
  return `At this speed the rest takes about ${words} ${unit[0]}.`;
}

export const WAITING = "Waiting for Python… If no cell is running, run all cells.";
// Not "run the cell", which would fail for want of the imports above it.
export const LOST = "This view has lost its kernel. Run all cells to start again.";
export const SAVED = "Shown as it was saved. Run all cells to start again.";
