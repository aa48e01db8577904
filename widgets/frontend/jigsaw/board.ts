// Playing the jigsaw: picking groups up, by pointer or by keys, turning them and dropping them.

import { painter, pixelRatio, type Toggle, toggle } from "../shared/dom";
import { type Gesture, onDrag } from "../shared/drag";
import { ARROWS, clamp, type Point } from "../shared/geometry";
import { addPictureTools, jpegBlob } from "../shared/pictures";
import { type Board, recordedPrompt, type Shell } from "../shared/shell";
import { Sprites } from "../shared/sprites";
import { count } from "../shared/words";
import { nextGroup, pieceTowards } from "./choosing";
import { centreOf, type Layout, layOut, positionOf, tableOf, turned } from "./layout";
import { Pieces } from "./pieces";
import type { JigsawScene, JigsawSnapshot } from "./snapshot";
import { type Mark, Table } from "./table";
import { Viewport } from "./viewport";

const GLIDE = 350;
const SNAP = 90;
const SHARPEN_AFTER = 150; // of stillness, since painting every face again would stall a zoom
const KEY_STEP = 0.25; // cells; fine enough to come within snapping distance of anywhere

/** A group that has been picked up by one of its pieces. */
interface Grip {
  moveTo(centre: Point): void;
  turn(): void;
  drop(): void;
  cancel(): void;
}

export class JigsawBoard implements Board<JigsawSnapshot> {
  readonly takesNoMoves: boolean;
  private readonly table = new Table();
  private readonly paintSoon = painter(this.table.canvas, () => this.paint());
  private readonly viewport: Viewport;
  private readonly sprites: Sprites;
  private readonly faintPicture: Toggle;
  private readonly edgesOnly: Toggle;
  private scene: JigsawScene;
  private layout: Layout = { centres: [], turns: [], groups: [] };
  private pieces?: Pieces;
  private layers: number[][] = [];
  private moving = new Set<number>();
  /** When each piece last moved: the most recent lies on top. */
  private movedAt: number[] = [];
  private sharpening = 0;
  private justDropped = false;
  private chosen: number | null = null;
  private grip?: Grip;

  constructor(private readonly shell: Shell<JigsawSnapshot>) {
    const { canvas } = this.table;
    this.takesNoMoves = shell.link.recorded;
    this.scene = shell.link.scene();
    this.sprites = new Sprites(shell.motion, (moved) => this.noteMoving(moved));
    this.faintPicture = toggle("Faint picture", () => this.repaint());
    this.edgesOnly = toggle("Edge pieces only", () => this.repaint());
    addPictureTools(shell);
    if (shell.snapshot.assist) shell.menu.add(this.faintPicture.element, this.edgesOnly.element);
    shell.stage.append(canvas);
    onDrag(canvas, (at) => this.press(at)); // first, so that the camera gets what it leaves
    this.viewport = new Viewport(shell, canvas, () => this.repaint());
    shell.root.addEventListener("blur", () => this.forgetKeys());
    shell.signal.addEventListener("abort", () => clearTimeout(this.sharpening));
  }

  prompt(snapshot: JigsawSnapshot): string {
    const turning = this.scene.rotate ? " A click or R turns a piece." : "";
    if (this.chosen !== null) {
      const keys = this.grip
        ? "arrows carry it, Enter drops it"
        : "Enter picks it up, N takes the next";
      return `Piece ${this.chosen}: ${keys}.${turning}`;
    }
    const { groups } = this.layout;
    const [apart, all] = [new Set(groups).size, groups.length];
    if (apart < all) return `${count(all - apart)} of ${count(all - 1)} joins made`;
    if (this.takesNoMoves) return recordedPrompt(snapshot);
    return `Drag pieces together, or use the arrow keys and Enter.${turning}`;
  }

  show(snapshot: JigsawSnapshot, previous?: JigsawSnapshot): void {
    const [scene, before] = [this.shell.link.scene<JigsawScene>(), this.layout.turns];
    this.layout = layOut(scene, snapshot);
    if (scene !== this.scene || !previous) this.setScene(scene);
    if (snapshot.win && !this.grip) this.chosen = null;
    const { centres, turns } = this.layout;
    for (const piece of this.sprites.held.keys()) turns[piece] = before[piece];
    // A group cannot glide in one piece from one way up to another.
    const { groups } = this.layout;
    const jumps =
      !snapshot.playing &&
      turns.some((now, piece) => now !== before[piece] && groups[piece].length > 1);
    this.sprites.glide(centres, jumps ? 0 : this.shell.duration(this.justDropped ? SNAP : GLIDE));
    this.justDropped = false;
    const { hint, notice } = snapshot;
    if (
      hint &&
      (`${hint}` !== `${previous?.hint}` || notice?.number !== previous?.notice?.number)
    ) {
      this.viewport.showAll([centres[hint[0]], centreOf(scene, [hint[1], hint[2]])]);
    }
    this.repaint();
  }

  letGo(): void {
    if (this.chosen !== null) this.grip?.cancel();
  }

  key(event: KeyboardEvent): void {
    const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
    const { layers, chosen, grip } = this;
    const { at } = this.sprites;
    if (this.takesNoMoves || this.shell.snapshot.win) this.viewport.key(key);
    else if (key === "r") this.turn();
    else if (grip && chosen === null)
      return; // a pointer is carrying it
    else if (arrow && grip && chosen !== null) {
      const [x, y] = at[chosen];
      grip.moveTo([x + arrow[0] * KEY_STEP * this.scene.cellAspect, y + arrow[1] * KEY_STEP]);
    } else if (arrow && chosen !== null) this.chosen = pieceTowards(layers, at, chosen, arrow);
    else if (arrow || (key === "n" && !grip)) this.chosen = nextGroup(layers, at, chosen);
    else if (key !== "enter" && key !== " ") this.viewport.key(key);
    else if (event.repeat) return;
    else if (chosen === null) this.chosen = nextGroup(layers, at, chosen);
    else if (grip) {
      grip.drop();
      return; // nothing looks different until Python answers, and painting would delay that
    } else this.pickUp(chosen);
    if (this.chosen !== null && (arrow || key === "n")) this.viewport.showAll([at[this.chosen]]);
    this.shell.redraw();
  }

  private setScene(scene: JigsawScene): void {
    this.scene = scene;
    this.pieces?.picture.close();
    this.pieces = this.grip = undefined;
    this.chosen = null;
    this.sprites.place(this.layout.centres);
    this.moving.clear();
    const { low, high } = tableOf(scene);
    this.shell.stage.style.setProperty("--aspect", `${(high[0] - low[0]) / (high[1] - low[1])}`);
    this.table.canvas.ariaBusy = "true";
    createImageBitmap(jpegBlob(scene.jpeg)).then((picture) => {
      if (scene !== this.scene) return;
      this.pieces = new Pieces(scene, picture);
      this.viewport.update(true);
    });
  }

  private noteMoving(moved: number[]): void {
    const now = performance.now();
    for (const piece of moved) this.movedAt[piece] = now;
    const same =
      moved.length === this.moving.size && moved.every((piece) => this.moving.has(piece));
    if (!same) this.moving = new Set(moved);
    this.repaint(!same);
  }

  /** The groups in sight, from the bottom up. Large ones lie low, so that they hide nothing. */
  private stack(): number[][] {
    const wanted = new Set([...this.scene.border, this.shell.snapshot.hint?.[0]]);
    return [...new Set(this.layout.groups)]
      .filter((group) => !this.edgesOnly.on || group.some((piece) => wanted.has(piece)))
      .sort((a, b) => b.length - a.length || this.movedAt[a[0]] - this.movedAt[b[0]]);
  }

  private repaint(restack = true): void {
    if (restack) this.layers = this.stack();
    this.paintSoon();
  }

  private paint(): void {
    const { table, sprites, pieces, layers } = this;
    if (!pieces) return;
    if (sprites.held.size === 0 && !this.shell.motion.busy) this.moving.clear();
    this.sharpen(pieces);
    const arrangement = { at: sprites.at, turns: this.layout.turns, layers, moving: this.moving };
    table.paint(pieces, this.viewport.camera, {
      ...arrangement,
      marks: this.marks(),
      faintPicture: this.faintPicture.on,
    });
    table.canvas.ariaBusy = "false";
  }

  private sharpen(pieces: Pieces): void {
    const wanted = this.viewport.camera.scale * pixelRatio(this.table.canvas);
    clearTimeout(this.sharpening);
    if (wanted === pieces.sharpness) return;
    // Zooming far out with large faces would fill the memory.
    if (pieces.sharpness === 0 || wanted < pieces.sharpness / 2) pieces.sharpen(wanted);
    this.sharpening = setTimeout(() => {
      pieces.sharpen(wanted);
      this.repaint();
    }, SHARPEN_AFTER);
  }

  private marks(): Mark[] {
    const { hint, lit } = this.shell.snapshot;
    const { at } = this.sprites;
    const marks: Mark[] = [
      this.chosen,
      hint?.[0],
      ...lit.map(([row, col]) => row * this.scene.shape[1] + col),
    ]
      .filter((piece): piece is number => typeof piece === "number" && piece in at)
      .map((piece) => ({ piece, at: at[piece], turns: this.layout.turns[piece] }));
    if (!hint) return marks;
    const [piece, x, y, turns = 0] = hint;
    return [...marks, { piece, at: centreOf(this.scene, [x, y]), turns, dashed: true }];
  }

  private press(at: Point): Gesture | undefined {
    const { pieces, sprites } = this;
    if (!pieces || this.shell.snapshot.win || this.takesNoMoves) return;
    const start = this.viewport.toWorld(at);
    const piece = this.layers.flat().findLast((candidate) => {
      const [x, y] = sprites.at[candidate];
      return pieces.holds(candidate, this.layout.turns[candidate], [start[0] - x, start[1] - y]);
    });
    if (piece === undefined) return;
    this.forgetKeys();
    const grip = this.pickUp(piece);
    const centre = sprites.at[piece];
    return {
      move: (to) => {
        const [x, y] = this.viewport.toWorld(to);
        grip.moveTo([centre[0] + x - start[0], centre[1] + y - start[1]]);
      },
      end: (_, tapped) => {
        if (tapped) this.turn();
        tapped && !this.scene.rotate ? grip.cancel() : grip.drop();
      },
      cancel: grip.cancel,
    };
  }

  /** Turns what is carried, or else the chosen piece where it lies. */
  private turn(): void {
    if (!this.scene.rotate) return;
    if (this.grip) this.grip.turn();
    else if (this.chosen !== null) {
      const grip = this.pickUp(this.chosen);
      grip.turn();
      grip.drop();
    }
  }

  private pickUp(piece: number): Grip {
    const { shell, sprites, scene } = this;
    const group = this.layout.groups[piece];
    const { low, high } = tableOf(scene);
    shell.pausePlayback();
    shell.motion.finish();
    const letGo = sprites.grab(group);
    const release = () => {
      letGo();
      this.justDropped = true;
    };
    this.grip = {
      moveTo: (centre) => {
        const [dx, dy] = centre.map(
          (value, axis) => clamp(value, low[axis], high[axis]) - sprites.at[piece][axis],
        );
        sprites.put(group, (member) => [sprites.at[member][0] + dx, sprites.at[member][1] + dy]);
      },
      turn: () => {
        const [x, y] = sprites.at[piece];
        for (const member of group) this.layout.turns[member] = (this.layout.turns[member] + 1) % 4;
        sprites.put(group, (member) => {
          const [dx, dy] = turned([sprites.at[member][0] - x, sprites.at[member][1] - y], 1);
          return [x + dx, y + dy];
        });
      },
      drop: () => {
        this.grip = undefined;
        const move = [piece, ...positionOf(scene, sprites.at[piece]), this.layout.turns[piece]];
        shell.send({ type: "move", move }, release);
      },
      cancel: () => {
        this.grip = undefined;
        release();
        shell.redraw();
      },
    };
    return this.grip;
  }

  private forgetKeys(): void {
    if (this.chosen === null) return;
    this.chosen = null;
    this.grip ? this.grip.cancel() : this.shell.redraw();
  }
}
