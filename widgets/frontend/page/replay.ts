// Stands in for a widget's Python model, and answers its view from what was recorded.

import { clamp } from "../shared/geometry";
import type { Message, Notice } from "../shared/link";
import type { GameSnapshot } from "../shared/shell";

/** What Python said at one cursor. */
interface Frame {
  snapshot: GameSnapshot;
  /** What changes when a switch is flipped. */
  flips: Record<string, object>;
  /** The frame to which a message such as "over" leads. */
  jumps: Record<string, number>;
  /** Of a program: the row that begins to run here, and what choosing an outer call changes. */
  row?: number | null;
  choices?: Record<number, object>;
}

export interface Recording {
  frames: Frame[];
  excerpt: Required<GameSnapshot>["excerpt"];
  scene: unknown;
  frontEnd: { script: string; style: string };
}

const MAX_ANNOUNCED = 2; // steps a second

export class Replay {
  private index = 0;
  private playing = false;
  private speed: number;
  private readonly switches: Record<string, boolean>;
  private choice?: object;
  private notice: Notice | null = null;
  private answered: GameSnapshot["answered"] = null;
  private snapshot: GameSnapshot;
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly recording: Recording) {
    this.speed = this.frame.snapshot.speed;
    this.switches = { ...this.frame.snapshot.switches };
    this.snapshot = this.compose();
  }

  get(name: string): unknown {
    return { _snapshot: this.snapshot, _scene: this.recording.scene, _recorded: true }[name];
  }

  on(event: string, listener: () => void): void {
    if (event === "change:_snapshot") this.listeners.push(listener);
  }

  /** Like Python, it answers only after the sender has finished. */
  send(message: Message): void {
    queueMicrotask(() => {
      this.notice = null;
      this.obey(message);
      this.answered = (message.id as GameSnapshot["answered"]) ?? null;
      this.snapshot = this.compose();
      for (const listener of this.listeners) listener();
    });
  }

  private get frame(): Frame {
    return this.recording.frames[this.index];
  }

  private get last(): number {
    return this.recording.frames.length - 1;
  }

  private obey(message: Message): void {
    const { frames, excerpt } = this.recording;
    switch (message.type) {
      case "tick":
        if (!this.playing) break;
        // A program can be played from one change of its grid to the next.
        for (let step = 0; step < Number(message.steps); step++)
          this.goTo(this.switches.changes ? this.frame.jumps.next_stop : this.index + 1);
        this.playing = this.index < this.last;
        break;
      case "seek": {
        const ahead = BigInt(message.cursor as string) - BigInt(excerpt.first);
        this.goTo(Number(ahead / BigInt(excerpt.step)));
        break;
      }
      case "skip":
        this.goTo(this.index + Number(message.by));
        break;
      case "play":
        if (this.index === this.last) this.goTo(0);
        this.playing = this.index < this.last;
        break;
      case "pause":
        this.playing = false;
        break;
      case "speed":
        this.speed = Number(message.speed);
        break;
      case "switch":
        this.switches[`${message.name}`] = Boolean(message.on);
        break;
      case "choose":
        this.choice = this.frame.choices?.[Number(message.depth)];
        break;
      case "visit": {
        const next = frames.findIndex(({ row }, at) => at > this.index && row === message.row);
        if (next >= 0) this.goTo(next);
        else this.notice = { kind: "note", text: "That line does not run after this step." };
        break;
      }
      default:
        if (message.type in this.frame.jumps) this.goTo(this.frame.jumps[message.type]);
    }
  }

  private goTo(index: number): void {
    this.index = clamp(index, 0, this.last);
    this.playing = false;
    this.choice = undefined;
  }

  private compose(): GameSnapshot {
    const { snapshot, flips } = this.frame;
    const { playing, speed, notice, answered, switches } = this;
    const flipped = Object.keys(flips).filter(
      (name) => switches[name] !== snapshot.switches?.[name],
    );
    return Object.assign({}, snapshot, ...flipped.map((name) => flips[name]), this.choice, {
      playing,
      running: playing,
      clock: playing ? speed : null,
      speed,
      notice,
      answered,
      switches: { ...switches },
      excerpt: this.recording.excerpt,
      announcement: playing && speed > MAX_ANNOUNCED ? "" : snapshot.announcement,
    });
  }
}
