// The clock that asks Python for steps. It lives in the view, so it ends when the view does.
// It also gives a game that runs live its Start button, and pauses it when nobody is looking.

import { button, enable, setText } from "./dom";
import type { Board, GameSnapshot, Shell } from "./shell";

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

export interface LiveSnapshot extends GameSnapshot {
  /** "playing" means that the clock is making moves; a replay is the snapshot's own `playing`. */
  status: "ready" | "playing" | "paused" | "over";
}

/** What the button that starts the clock is called. */
export function startLabel({ status, cursor, length }: LiveSnapshot): string {
  if (status === "over") return "Start";
  if (cursor !== length && status !== "playing") return "Play from here";
  return status === "paused" ? "Resume" : "Start";
}

/** Nobody should lose a game that they are not looking at. */
export function pauseWhenAway<S extends LiveSnapshot>(
  shell: Shell<S>,
  board: Element,
  onAway: () => void = () => {},
): void {
  const { root, signal } = shell;
  const away = (why: string) => {
    onAway();
    const running = shell.snapshot.status === "playing" || shell.link.backlog > 0;
    if (running) shell.send({ type: "away", why });
  };
  // As after a reload: a new view does not have the focus, and the old one could not say goodbye.
  if (!root.inert) away("the game lost the focus");
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (!root.contains(relatedTarget as Node | null)) away("the game lost the focus");
  });
  const observer = new IntersectionObserver((entries) => {
    if (!entries.at(-1)?.isIntersecting && root.matches(":focus-within"))
      away("the game went out of sight");
  });
  observer.observe(board);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** Gives the board of a game of one's own a Start button and a pause key, if it has a clock. */
export function withClock<S extends GameSnapshot & { keys: string[] }>(
  plain: Shell<S>,
  board: Board<S>,
): Board<S> {
  if (!("status" in plain.snapshot) || plain.link.recorded) return board;
  const shell = plain as unknown as Shell<S & LiveSnapshot>;
  const start = button("Start", () => shell.steer({ type: "start" }));
  start.classList.add("ipz-primary");
  shell.addControls(start);
  pauseWhenAway(shell, shell.stage);

  const isFree = (key: string) => !shell.snapshot.keys.some((own) => own.toLowerCase() === key);
  return Object.assign(Object.create(board), {
    show(snapshot: S & LiveSnapshot, previous: S | undefined): void {
      board.show(snapshot, previous);
      setText(start, startLabel(snapshot));
      enable(start, snapshot.status !== "playing");
    },
    key(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      // On a cell, Enter is a click.
      const pauses = key === "p" || (key === "enter" && event.target === shell.root);
      if (!pauses || !isFree(key)) board.key?.(event);
      else if (!event.repeat && shell.snapshot.status !== "over") shell.send({ type: "toggle" });
    },
    prompt(snapshot: S & LiveSnapshot): string {
      if (snapshot.status === "over") return "The clock has stopped.";
      const pause = isFree("p") ? " P pauses." : "";
      if (snapshot.status === "playing") return board.prompt(snapshot) + pause;
      return `${board.prompt(snapshot)} “${startLabel(snapshot)}” runs the clock.`;
    },
  });
}
