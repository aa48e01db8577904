// One shell for every game: tools, the stage, a status line, notices, and the transport bar.

import "./shell.css";
import type { RenderProps } from "@anywidget/types";
import { Clock } from "./clock";
import { button, html, reducedMotion, setText } from "./dom";
import { Frame } from "./frame";
import type { Cell } from "./geometry";
import type { Message, Notice, Snapshot } from "./link";
import { Menu } from "./menu";
import { Motion } from "./motion";
import { RestoreButton } from "./restore";
import { reach, Transport, type TransportSnapshot } from "./transport";
import { timeToGo, WAITING } from "./words";

export interface GameSnapshot extends Snapshot, TransportSnapshot {
  /** Rises when the game starts afresh, so that Python can tell a message that is out of date. */
  restarts: number;
  announcement: string;
  playing: boolean;
  clock: number | null;
  caption: string;
  win: string | null;
  /** What went wrong here, at the end of moves that were checked. */
  fault: string | null;
  switches?: Record<string, boolean>;
  /** Which game Restore would bring back, if any. */
  restore: string | null;
  /** The cells that an Inspector points at. */
  lit: Cell[];
  seed?: string | null;
}

/** The part of a view that is particular to one game. */
export interface Board<S> {
  /** It takes no moves, so its keys and its prompt hold on a recorded page too. */
  readonly takesNoMoves?: boolean;
  /** Panels that come after the transport bar. An embedded view leaves them out. */
  readonly aside?: HTMLElement;
  /** Draws a snapshot; it may be the same one again. */
  show(snapshot: S, previous: S | undefined): void;
  key?(event: KeyboardEvent): void;
  /** Forgets a move that is half made, such as a lifted disc. */
  letGo?(): void;
  /** What to do, for the status line when there is nothing else to tell. */
  prompt(snapshot: S): string;
}

const SHAKE = { translate: ["0", "-5px", "5px", "-3px", "2px", "0"] };
/** Milliseconds without an answer, after which Python counts as busy. */
export const BUSY_AFTER = 800;
/** Milliseconds in which, after a pause, the board catches up with the game. */
const LANDING = 300;

/** The prompt of a recorded page. */
export function recordedPrompt(snapshot: TransportSnapshot): string {
  const { behind, ahead } = reach(snapshot);
  return behind + ahead > 0n
    ? "A recording: press Play, or step with ← and →."
    : "A recording of one position. It has no moves.";
}

export class Shell<S extends GameSnapshot> extends Frame<S> {
  readonly tools = html("div", { class: "ipz-tools" });
  readonly stage = html("div", { class: "ipz-stage" });
  readonly motion = new Motion(this.signal);
  readonly menu = new Menu(this.root);

  private readonly status = html("div", { class: "ipz-status", role: "status" });
  private readonly announcer = html("div", { class: "ipz-announcer", "aria-live": "polite" });
  private readonly seed = html("span", { class: "ipz-seed" });
  private readonly restore = new RestoreButton(() => this.steer({ type: "restore" }));
  private readonly transport: Transport;
  private readonly clock = new Clock(
    this.signal,
    () => this.motion.remaining,
    (steps, answered) => this.send({ type: "tick", steps }, answered),
  );
  private readonly switches = new Map<string, HTMLElement>();
  private board?: Board<S>;
  private shown?: S;
  private inPlayback = false;
  private progress: Notice | null = null;

  /** `noun` is what the timeline counts. */
  constructor(props: RenderProps, name: string, label: string, noun: string) {
    super(props, name, label);
    this.transport = new Transport((message, answered) => this.steer(message, answered), noun, [
      this.menu.element,
      this.fullScreen,
    ]);
  }

  /** Adds buttons to the transport bar. */
  addControls(...buttons: HTMLElement[]): void {
    this.transport.add(buttons);
  }

  /** An `embedded` view shows only its board, inside another widget's view. */
  start(board: Board<S>, embedded = false): void {
    this.board = board;
    const lines = html(
      "div",
      { class: "ipz-lines" },
      this.status,
      this.notice,
      this.restore.element,
      this.seed,
    );
    if (embedded) this.root.append(this.stage);
    else this.root.append(this.tools, this.stage, lines, this.transport.element, this.announcer);
    if (board.aside && !embedded) this.root.append(board.aside);
    this.root.inert = embedded;
    this.root.toggleAttribute("data-recorded", this.link.recorded);
    this.onKey = (event) => {
      // With Shift, the arrows are left to a board that pans.
      if (this.link.recorded && !event.shiftKey && this.stepByKey(event.key)) return;
      if (this.boardIsLive) board.key?.(event);
    };
    this.onUndo = (by) => this.steer({ type: "skip", by });
    this.onEscape = () => {
      board.letGo?.();
      this.redraw();
      return this.menu.open(false);
    };
    this.link.onSnapshot = this.link.onLost = () => this.redraw();
    this.link.onProgress = (text) => this.say({ kind: "note", text });
    this.motion.onRest = () => {
      this.showStatus();
      this.clock.wake();
    };
    this.redraw();
  }

  get snapshot(): S {
    return this.link.snapshot;
  }

  /** Sends what the person meant, and says so if Python is slow to answer. */
  send(message: Message, answered?: () => void, data?: ArrayBuffer): void {
    const text = message.type === "solve" ? "Looking for a solution…" : WAITING;
    const slow = setTimeout(() => this.say(this.progress ?? { kind: "note", text }), BUSY_AFTER);
    const forget = () => clearTimeout(slow);
    this.signal.addEventListener("abort", forget);
    const done = () => {
      forget();
      this.signal.removeEventListener("abort", forget);
      answered?.();
    };
    this.link.send({ ...message, restarts: this.snapshot.restarts }, done, data);
  }

  /** Sends a message that is no move, and first cancels any move that is half made. */
  steer(message: Message, answered?: () => void): void {
    this.board?.letGo?.();
    this.send(message, answered);
  }

  /** For when a person takes hold of a piece, which playback must not move meanwhile. */
  pausePlayback(): void {
    if (this.snapshot.playing) this.send({ type: "pause" });
  }

  /** Shows how a long task is going, until it is called with null. */
  showProgress(text: string | null): void {
    this.progress = text === null ? null : { kind: "note", text };
    this.redraw();
  }

  /** Works the transport bar. Says whether the key is one of those that do. */
  stepByKey(key: string): boolean {
    const messages: Record<string, Message> = {
      ArrowRight: { type: "skip", by: 1 },
      ArrowLeft: { type: "skip", by: -1 },
      Home: { type: "seek", cursor: "0" },
      End: { type: "seek", cursor: this.snapshot.length },
      " ": { type: this.snapshot.running ? "pause" : "play" },
    };
    if (key in messages) this.send(messages[key]);
    return key in messages;
  }

  /** Adds an option for the trait `show_<name>`. */
  addSwitch(name: string, label: string): HTMLElement {
    const flip = () => this.send({ type: "switch", name, on: !this.snapshot.switches?.[name] });
    const element = button(label, flip);
    this.switches.set(name, element);
    this.menu.add(element);
    return element;
  }

  /** How long a move takes: all of its time in playback, and else `natural` at most. */
  duration(natural: number): number {
    const period = 900 / this.snapshot.speed;
    return this.inPlayback ? period : Math.min(natural, period);
  }

  redraw(): void {
    const [snapshot, previous] = [this.snapshot, this.shown];
    this.shown = snapshot;
    this.inPlayback = previous?.playing === true && snapshot.cursor !== previous.cursor;
    if (this.link.lost || (previous && this.changedByOthers(snapshot, previous)))
      this.board?.letGo?.();
    this.board?.show(snapshot, previous);
    if (previous?.playing && !snapshot.playing && reach(snapshot).ahead > 0n)
      this.motion.hurry(LANDING);
    this.restore.show(this.link.lost ? null : (snapshot.restore ?? null));
    this.transport.show(snapshot, this.link.lost);
    this.clock.run(this.link.lost ? null : snapshot.clock, snapshot.playing);
    this.showStatus();
    setText(this.announcer, snapshot.announcement);
    setText(this.seed, snapshot.seed ? `seed ${snapshot.seed}` : "");

    const { notice, fault, switches } = snapshot;
    this.say(notice ?? this.progress ?? (fault ? { kind: "refusal", text: fault } : null));
    for (const [name, element] of this.switches) element.ariaPressed = `${switches?.[name]}`;
    if (notice?.kind === "refusal" && previous && notice.number !== previous.notice?.number) {
      if (!reducedMotion()) this.stage.animate(SHAKE, 280);
    }
  }

  private get boardIsLive(): boolean {
    return !this.link.recorded || this.board?.takesNoMoves === true;
  }

  /** Whether playback, a cell or another view has changed the timeline. */
  private changedByOthers(snapshot: S, previous: S): boolean {
    const place = ({ restarts, cursor, length }: S) => `${restarts} ${cursor} ${length}`;
    const isAnswer =
      snapshot.answered?.[0] === this.link.name &&
      `${snapshot.answered}` !== `${previous.answered}`;
    return place(snapshot) !== place(previous) && (previous.playing || !isAnswer);
  }

  private showStatus(): void {
    const { snapshot } = this;
    const won = snapshot.win !== null && !this.motion.busy;
    this.root.toggleAttribute("data-won", won);
    const seconds = Number(reach(snapshot).ahead) / snapshot.speed;
    const caption =
      snapshot.caption && [snapshot.caption, timeToGo(seconds)].filter(Boolean).join(". ");
    const prompt = () =>
      this.boardIsLive ? this.board?.prompt(snapshot) : recordedPrompt(snapshot);
    setText(this.status, (won ? snapshot.win : caption || prompt()) ?? "");
  }
}

/** The module that anywidget loads for a game. */
export function game<S extends GameSnapshot>(
  name: string,
  label: string,
  build: (shell: Shell<S>) => Board<S>,
  noun = "move",
) {
  return {
    render(props: RenderProps & { embedded?: boolean }): void {
      const shell = new Shell<S>(props, name, label, noun);
      shell.start(build(shell), props.embedded);
    },
  };
}
