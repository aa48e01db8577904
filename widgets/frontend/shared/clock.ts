// The clock that asks Python for steps. It lives in the view, so it ends when the view does.

const SHORTEST_TICK = 1000 / 30;
const ROUND_TRIP = 50;
const LONGEST_WAIT = 1000; // for an answer; a busy cell should not pile up ticks

export class Clock {
  private rate: number | null = null;
  private timer = 0;
  private tickedAt = 0;
  private waiting = false;
  private owed = 0;

  constructor(
    signal: AbortSignal,
    /** Milliseconds until the move on screen lands, which is when the next should start. */
    private readonly remaining: () => number,
    private readonly tick: (steps: number, answered: () => void) => void,
  ) {
    signal.addEventListener("abort", () => this.run(null));
  }

  /** `rate` is steps per second, or null to stop. */
  run(rate: number | null, atOnce = false): void {
    if (rate !== null && this.rate === null) {
      this.tickedAt = performance.now() - (atOnce ? 1000 / rate : 0);
      this.waiting = false;
      this.owed = 0;
    }
    this.rate = rate;
    this.wake();
  }

  /** Looks again at whether a tick is due. */
  wake(): void {
    clearTimeout(this.timer);
    if (this.rate === null) return;
    const period = Math.max(1000 / this.rate, this.waiting ? LONGEST_WAIT : SHORTEST_TICK);
    const rate = this.rate;
    const wait = Math.max(
      this.tickedAt + period - performance.now(),
      this.remaining() - ROUND_TRIP,
    );
    this.timer = setTimeout(() => this.fire(rate), wait);
  }

  private fire(rate: number): void {
    const now = performance.now();
    const due = this.owed + (Math.min(now - this.tickedAt, 250) * rate) / 1000;
    const steps = Math.max(1, Math.floor(due)); // a late tick makes up for lost time
    this.owed = Math.max(0, due - steps);
    this.tickedAt = now;
    this.waiting = true;
    this.tick(steps, () => {
      this.waiting = false;
    });
    this.wake();
  }
}
