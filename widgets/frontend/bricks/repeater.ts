// Held keys repeat at our own pace: the system's waits too long and forgets the first of two keys.

/** Repeats the most recent of the moves that are held. */
export class Repeater {
  private held: string[] = [];
  private timer = 0;

  constructor(
    private readonly send: (move: string, repeated: boolean) => void,
    private readonly seconds: () => [delay: number, interval: number],
  ) {}

  press(move: string): void {
    if (this.held.includes(move)) return;
    this.held.push(move);
    this.send(move, false);
    this.repeatAfter(this.seconds()[0]);
  }

  release(move: string): void {
    const wasRepeating = this.held.at(-1) === move;
    this.held = this.held.filter((other) => other !== move);
    if (wasRepeating) this.repeatAfter(this.seconds()[0]);
  }

  releaseAll(): void {
    this.held = [];
    clearTimeout(this.timer);
  }

  private repeatAfter(seconds: number): void {
    clearTimeout(this.timer);
    const move = this.held.at(-1);
    if (!move) return;
    this.timer = setTimeout(() => {
      this.repeatAfter(this.seconds()[1]);
      this.send(move, true);
    }, 1000 * seconds);
  }
}
