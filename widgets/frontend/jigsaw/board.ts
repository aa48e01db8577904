// Playing the jigsaw: picking groups up, by pointer or by keys, and dropping them.

import { html, onResize, type Toggle, toggle } from "../shared/dom";
import { type Gesture, onDrag } from "../shared/drag";
import { ARROWS, clamp, distance, type Point } from "../shared/geometry";
import { addPictureTools, jpegBlob } from "../shared/pictures";
import type { Board, Shell } from "../shared/shell";
import { Sprites } from "../shared/sprites";
import { Pieces } from "./pieces";
import type { JigsawScene, JigsawSnapshot } from "./snapshot";
import { type Mark, Table } from "./table";

const GLIDE = 350;
const SNAP = 90;
const KEY_STEP = 0.25; // cells; fine enough to come within snapping distance of anywhere

/** A group that has been picked up by one of its pieces. */
interface Grip {
  shift(by: Point): void;
  drop(): void;
  cancel(): void;
}

export class JigsawBoard implements Board<JigsawSnapshot> {
  private readonly table = new Table();
  private readonly sprites: Sprites;
  private readonly faintPicture: Toggle;
  private readonly edgesOnly: Toggle;
  private scene?: JigsawScene;
  private pieces?: Pieces;
  /** When each piece last moved: the most recent lies on top. */
  private movedAt: number[] = [];
  private frame = 0;
  private justDropped = false;
  private chosen: number | null = null;
  private keyGrip?: Grip;

  constructor(private readonly shell: Shell<JigsawSnapshot>) {
    this.sprites = new Sprites(shell.motion, (moved) => {
      const now = performance.now();
      for (const piece of moved) this.movedAt[piece] = now;
      this.repaint();
    });
    this.faintPicture = toggle("Faint picture", () => this.repaint());
    this.edgesOnly = toggle("Edge pieces only", () => this.repaint());
    addPictureTools(shell);
    shell.tools.append(this.faintPicture.element, this.edgesOnly.element);
    shell.stage.append(html("div", { class: "ipz-table" }, this.table.canvas));
    onDrag(this.table.canvas, (at) => this.press(at));
    onResize(this.table.canvas, shell.signal, () => this.repaint());
    shell.root.addEventListener("blur", () => this.forgetKeys());
  }

  prompt({ groups }: JigsawSnapshot): string {
    if (this.keyGrip) return `Carrying piece ${this.chosen}: arrows move it, Enter drops it.`;
    if (this.chosen !== null) return `Piece ${this.chosen}: Enter picks it up, N takes the next.`;
    const joins = groups.length - new Set(groups).size;
    if (joins > 0) return `${joins} of ${groups.length - 1} joins made`;
    return "Drag pieces together, or use the arrow keys and Enter.";
  }

  show(snapshot: JigsawSnapshot): void {
    const scene = this.shell.link.scene<JigsawScene>();
    if (scene !== this.scene) this.setScene(scene, snapshot);
    this.sprites.glide(snapshot.positions, this.shell.duration(this.justDropped ? SNAP : GLIDE));
    this.justDropped = false;
    this.repaint();
  }

  key({ key, repeat }: KeyboardEvent): void {
    const arrow = ARROWS[key];
    if (arrow && this.keyGrip) this.keyGrip.shift([arrow[0] * KEY_STEP, arrow[1] * KEY_STEP]);
    else if (arrow) this.chosen = this.pieceTowards(arrow);
    else if (key.toLowerCase() === "n" && !this.keyGrip) this.chosen = this.nextGroup();
    else if ((key === "Enter" || key === " ") && !repeat) {
      const grip = this.keyGrip;
      this.keyGrip = grip || this.chosen === null ? undefined : this.pickUp(this.chosen);
      this.chosen ??= this.nextGroup();
      grip?.drop();
    }
    this.shell.redraw();
  }

  private setScene(scene: JigsawScene, { positions }: JigsawSnapshot): void {
    this.scene = scene;
    this.pieces?.picture.close();
    this.pieces = this.keyGrip = undefined;
    this.chosen = null;
    this.sprites.place(positions);
    const { left, top, right, bottom } = scene.table;
    const aspect = (scene.cellAspect * (right - left)) / (bottom - top);
    this.shell.stage.style.setProperty("--aspect", `${aspect}`);
    this.table.canvas.ariaBusy = "true";
    createImageBitmap(jpegBlob(scene.jpeg)).then((picture) => {
      if (scene !== this.scene) return;
      this.pieces = new Pieces(scene, picture);
      this.table.canvas.ariaBusy = "false";
      this.repaint();
    });
  }

  /** The groups in sight, from the bottom up. Large ones lie low, so that they hide nothing. */
  private layers(): number[][] {
    const groups = new Map<number, number[]>();
    for (const [piece, group] of this.shell.snapshot.groups.entries()) {
      groups.get(group)?.push(piece) ?? groups.set(group, [piece]);
    }
    const border = new Set(this.scene?.border);
    const hinted = this.shell.snapshot.hint?.[0];
    const held = (group: number[]) => Number(this.sprites.held.has(group[0]));
    const wanted = (piece: number) => border.has(piece) || piece === hinted;
    return [...groups.values()]
      .filter((group) => !this.edgesOnly.on || group.some(wanted))
      .sort(
        (a, b) =>
          held(a) - held(b) || b.length - a.length || this.movedAt[a[0]] - this.movedAt[b[0]],
      );
  }

  private repaint(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (!this.pieces) return;
      const { at, held } = this.sprites;
      const [layers, marks, faintPicture] = [this.layers(), this.marks(), this.faintPicture.on];
      this.table.paint(this.pieces, { at, layers, held, marks, faintPicture });
    });
  }

  private marks(): Mark[] {
    const { hint, pointed } = this.shell.snapshot;
    const cols = this.scene?.shape[1] ?? 0;
    const marks: Mark[] = [this.chosen, hint?.[0], pointed && pointed[0] * cols + pointed[1]]
      .filter((piece): piece is number => typeof piece === "number" && piece in this.sprites.at)
      .map((piece) => ({ piece, at: this.sprites.at[piece] }));
    if (hint) marks.push({ piece: hint[0], at: [hint[1], hint[2]], dashed: true });
    return marks;
  }

  private press(at: Point): Gesture | undefined {
    const { pieces } = this;
    if (!pieces || this.shell.snapshot.win) return;
    const start = this.table.toCells(pieces, at);
    const piece = this.layers()
      .flat()
      .findLast((candidate) => {
        const [x, y] = this.sprites.at[candidate];
        return pieces.holds(candidate, [start[0] - x, start[1] - y]);
      });
    if (piece === undefined) return;
    this.forgetKeys();
    const grip = this.pickUp(piece);
    const corner = this.sprites.at[piece];
    return {
      move: (to) => {
        const [[x, y], now] = [this.table.toCells(pieces, to), this.sprites.at[piece]];
        grip.shift([corner[0] + x - start[0] - now[0], corner[1] + y - start[1] - now[1]]);
      },
      end: (_, tapped) => (tapped ? grip.cancel() : grip.drop()),
      cancel: grip.cancel,
    };
  }

  private pickUp(piece: number): Grip {
    const { shell, sprites } = this;
    const { groups } = shell.snapshot;
    const { table, reach } = this.scene as JigsawScene;
    const group = [...groups.keys()].filter((other) => groups[other] === groups[piece]);
    shell.motion.finish();
    sprites.hold(group, (member) => sprites.at[member]);
    const release = () => {
      sprites.release(group);
      this.justDropped = true;
    };
    const room = (by: number, axis: number, low: number, high: number) => {
      const corners = group.map((member) => sprites.at[member][axis]);
      return clamp(by, low + reach - Math.min(...corners), high - reach - 1 - Math.max(...corners));
    };
    return {
      shift: (by) => {
        const dx = room(by[0], 0, table.left, table.right);
        const dy = room(by[1], 1, table.top, table.bottom);
        sprites.hold(group, (member) => [sprites.at[member][0] + dx, sprites.at[member][1] + dy]);
      },
      drop: () => shell.send({ type: "move", move: [piece, ...sprites.at[piece]] }, release),
      cancel: () => {
        release();
        shell.redraw();
      },
    };
  }

  private forgetKeys(): void {
    const grip = this.keyGrip;
    if (this.chosen === null) return;
    this.chosen = null;
    this.keyGrip = undefined;
    grip ? grip.cancel() : this.shell.redraw();
  }

  /** The next group in reading order across the table, which gives nothing away. */
  private nextGroup(): number {
    const { at } = this.sprites;
    const firsts = this.layers().map((group) => group[0]);
    firsts.sort(
      (a, b) => Math.round(at[a][1]) - Math.round(at[b][1]) || at[a][0] - at[b][0] || a - b,
    );
    const { groups } = this.shell.snapshot;
    const index = this.chosen === null ? -1 : firsts.indexOf(groups[this.chosen]);
    return firsts[(index + 1) % firsts.length];
  }

  private pieceTowards([dx, dy]: Point): number {
    if (this.chosen === null) return this.nextGroup();
    const { at } = this.sprites;
    const from = at[this.chosen];
    const ahead = (piece: number) => (at[piece][0] - from[0]) * dx + (at[piece][1] - from[1]) * dy;
    const cost = (piece: number) => 3 * distance(from, at[piece]) - 2 * ahead(piece);
    const candidates = this.layers()
      .flat()
      .filter((piece) => ahead(piece) > 0.3);
    return candidates.sort((a, b) => cost(a) - cost(b))[0] ?? this.chosen;
  }
}
