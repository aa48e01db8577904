// Held keys repeat at our own pace: the system's waits too long and forgets the first of two keys.

const DELAY = 170;
const INTERVAL = 50;

/** Repeats the most recent of the moves that are held. */
export class Repeater {
  private held: string[] = [];
  private timer = 0;

  constructor(private readonly send: (move: string, repeated: boolean) => void) {}

  press(move: string): void {
    if (this.held.includes(move)) return;
    this.held.push(move);
    this.send(move, false);
    this.repeatAfter(DELAY);
  }

  release(move: string): void {
    const wasRepeating = this.held.at(-1) === move;
    this.held = this.held.filter((other) => other !== move);
    if (wasRepeating) this.repeatAfter(DELAY);
  }

  releaseAll(): void {
    this.held = [];
    clearTimeout(this.timer);
  }

  private repeatAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    const move = this.held.at(-1);
    if (!move) return;
    this.timer = setTimeout(() => {
      this.repeatAfter(INTERVAL);
      this.send(move, true);
    }, milliseconds);
  }
}
