// Animations, played one after another.

import { reducedMotion } from "./dom";

interface Animation {
  milliseconds: number;
  draw(progress: number): void;
  /** Unlike a run of steps laid on purpose, a pile-up of these means that we are behind. */
  hurries: boolean;
}

const SHORTEST = 25;

export class Motion {
  onRest: () => void = () => {};

  private queue: Animation[] = [];
  private progress = 0;
  private frame = 0;

  constructor(signal: AbortSignal) {
    signal.addEventListener("abort", () => cancelAnimationFrame(this.frame));
  }

  get busy(): boolean {
    return this.queue.length > 0;
  }

  /** Milliseconds until everything has landed. */
  get remaining(): number {
    const whole = this.queue.reduce((sum, animation) => sum + animation.milliseconds, 0);
    return whole - this.progress * (this.queue[0]?.milliseconds ?? 0);
  }

  add(milliseconds: number, draw: (progress: number) => void, hurries = true): void {
    this.queue.push({ milliseconds, draw, hurries });
    if (milliseconds < SHORTEST || reducedMotion() || document.hidden) this.finish();
    else this.run();
  }

  /** Has everything land within this many milliseconds. */
  hurry(milliseconds: number): void {
    const share = milliseconds / this.remaining;
    if (share < 1) for (const animation of this.queue) animation.milliseconds *= share;
  }

  /** Jumps to the end of everything. */
  finish(): void {
    if (!this.busy) return;
    for (const animation of this.queue.splice(0)) animation.draw(1);
    this.progress = 0;
    this.onRest();
  }

  private run(last = performance.now()): void {
    if (this.frame || !this.busy) return;
    this.frame = requestAnimationFrame((now) => {
      this.frame = 0;
      this.advance(Math.max(0, now - last));
      this.run(now);
    });
  }

  private advance(milliseconds: number): void {
    const [current, ...waiting] = this.queue;
    if (!current) return;
    const haste = 2 ** waiting.filter((animation) => animation.hurries).length;
    this.progress = Math.min(1, this.progress + (haste * milliseconds) / current.milliseconds);
    current.draw(this.progress);
    if (this.progress === 1) {
      this.queue.shift();
      this.progress = 0;
      if (!this.busy) this.onRest();
    }
  }
}
