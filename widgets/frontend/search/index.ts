import { Camera } from "../shared/camera";
import {
  button,
  html,
  onResize,
  onTheme,
  painter,
  reveal,
  type Toggle,
  toggle,
} from "../shared/dom";
import { between, clamp, distance, type Point } from "../shared/geometry";
import { type Board, game, type Shell } from "../shared/shell";
import { count } from "../shared/words";
import { FrontierList } from "./frontier";
import { legend } from "./legend";
import { Overview } from "./overview";
import { Pen } from "./pen";
import type { SearchScene, SearchSnapshot } from "./scene";
import { Tree } from "./tree";
import { TreePicture } from "./tree-picture";
import "./search.css";

type Mode = "Follow" | "Fit";

const GLIDE = 380; // milliseconds
const LARGEST = 1.5; // the scale of a picture that has room to spare
const READABLE = 0.75; // the least scale at which all of a card can be read
const TAP_PIXELS = 6;

class SearchBoard implements Board<SearchSnapshot> {
  readonly takesNoMoves = true;
  private readonly canvas = html("canvas", { role: "img", "aria-label": "The search tree" });
  private readonly repaint = painter(this.canvas, () => this.paint());
  private readonly tree: Tree;
  private readonly picture: TreePicture;
  private readonly overview: Overview | null;
  private readonly frontier: FrontierList;
  private readonly legend: HTMLElement;
  private readonly camera: Camera;
  private readonly modes: Record<Mode, HTMLElement>;
  private readonly showTree: Toggle;
  private readonly hideDuplicates: Toggle;
  private readonly predicts: boolean;
  private mode: Mode | null = null;
  /** Where the camera was when the picture began to move, and how far that has got. */
  private from = { centre: [0, 0] as Point, scale: 1, flattest: 0 };
  private share = 1;

  constructor(private readonly shell: Shell<SearchSnapshot>) {
    const scene = shell.link.scene<SearchScene>();
    const tree = new Tree(scene);
    this.tree = tree;
    this.legend = legend(scene);
    this.picture = new TreePicture(tree);
    this.predicts = scene.predict && !shell.link.recorded;
    const choose = this.predicts ? (node: number | null) => this.predict(node) : undefined;
    this.frontier = new FrontierList(tree, choose);
    this.overview = scene.overview && new Overview(tree, scene.overview, choose);
    this.camera = new Camera(this.canvas, [1e-5, 4], () => this.look(null));
    this.modes = {
      Follow: button("Follow", () => this.look("Follow")),
      Fit: button("Fit", () => this.look("Fit")),
    };
    this.hideDuplicates = toggle("Hide duplicates", () => this.update(GLIDE));
    this.showTree = toggle("Tree", () => this.choosePicture());
    reveal(this.showTree.element, this.overview !== null);
    const switches = [this.showTree.element, this.hideDuplicates.element];
    shell.tools.append(...Object.values(this.modes), ...switches, this.legend);
    shell.stage.append(this.canvas, this.overview?.element ?? "", this.frontier.element);
    tree.seek(shell.snapshot);
    this.choosePicture();

    if (this.predicts) this.listenForTaps();
    onResize(this.canvas, shell.signal, () => this.repaint());
    if (this.overview) onResize(this.overview.element, shell.signal, () => this.look(this.mode));
    onTheme(this.canvas, () => this.repaint(), shell.signal);
  }

  prompt({ cursor, length, round }: SearchSnapshot): string {
    const { scene } = this.tree;
    const note = cursor === "0" || cursor === length ? scene.note : "";
    if (cursor === length && scene.reason) return `${scene.algorithm}: ${scene.reason}. ${note}`;
    const sum = scene.weight === null || scene.weight === 1 ? "" : `, f = g + ${scene.weight} × h`;
    const repeats = this.tree.count("expanded again");
    const parts = [
      `${scene.algorithm}${sum}${round > 1 ? `, round ${round}` : ""}`,
      this.predicts
        ? "Click the node that is expanded next"
        : `Duplicates dropped: ${count(this.tree.count("duplicate"))}`,
      repeats && `Expanded again: ${count(repeats)}`,
    ];
    return `${parts.filter(Boolean).join(". ")}. ${note}`;
  }

  show(snapshot: SearchSnapshot, previous?: SearchSnapshot): void {
    if (snapshot.cursor === previous?.cursor) return;
    // Beside the code of `watch`, only the stage is shown.
    if (!previous && this.shell.root.inert) this.shell.stage.append(this.legend);
    this.tree.seek(snapshot);
    this.frontier.show();
    this.update(previous ? Math.min(GLIDE, this.shell.duration(GLIDE)) : 0);
  }

  key(event: KeyboardEvent): void {
    if (!this.shownOverview) this.camera.key(event);
  }

  /** The map or the graph, if that is what shows. */
  private get shownOverview(): Overview | null {
    return this.showTree.on ? null : this.overview;
  }

  private choosePicture(): void {
    const isOverview = this.shownOverview !== null;
    this.shell.root.toggleAttribute("data-overview", isOverview);
    if (this.overview) reveal(this.overview.element, isOverview);
    reveal(this.canvas, !isOverview);
    reveal(this.hideDuplicates.element, !isOverview);
    this.update(0);
    this.look(isOverview ? "Fit" : "Follow");
  }

  private listenForTaps(): void {
    let pressed: Point = [0, 0];
    this.canvas.addEventListener("pointerdown", ({ x, y }) => {
      pressed = [x, y];
    });
    this.canvas.addEventListener("click", ({ x, y, offsetX, offsetY }) => {
      if (distance(pressed, [x, y]) > TAP_PIXELS) return; // that was a pan
      const node = this.picture.nodeAt(this.camera.toWorld([offsetX, offsetY]), this.camera);
      if (node !== undefined) this.predict(node);
    });
  }

  /** Null is a place that the search has not reached. */
  private predict(node: number | null): void {
    this.shell.send({ type: "predict", node, cursor: this.shell.snapshot.cursor });
  }

  /** Has the picture and the camera glide to the tree as it stands, from wherever they are. */
  private update(milliseconds: number): void {
    if (this.shownOverview) {
      this.shownOverview.show();
      if (this.mode === "Follow") this.shownOverview.follow();
      return;
    }
    const { centre, scale, flattest } = this.camera;
    this.shell.motion.finish();
    this.picture.update(!this.hideDuplicates.on);
    [this.from, this.share] = [{ centre, scale, flattest }, 0];
    this.shell.motion.add(milliseconds, (progress) => {
      this.share = progress * progress * (3 - 2 * progress);
      this.repaint();
    });
  }

  private look(mode: Mode | null): void {
    this.mode = mode;
    for (const [name, element] of Object.entries(this.modes))
      element.ariaPressed = `${name === mode}`;
    this.overview?.element.toggleAttribute("data-follow", mode === "Follow");
    if (this.shownOverview) this.update(0);
    this.repaint();
  }

  private paint(): void {
    if (this.mode) this.aim();
    this.picture.paint(new Pen(this.canvas, this.camera), this.share);
  }

  /** The whole picture if it can be read at that size, or if asked; else the present node. */
  private aim(): void {
    const { camera, picture, from, share } = this;
    const [low, high] = picture.bounds;
    const room = [this.canvas.clientWidth * 0.98, this.canvas.clientHeight * 0.98];
    const [across, down] = [0, 1].map((axis) => room[axis] / (high[axis] - low[axis]));
    const fit = Math.min(across, down, LARGEST);
    const scale = this.mode === "Fit" ? fit : Math.max(fit, READABLE);
    const flattest = Math.min(down, 1);
    const [x, y] = [scale, Math.max(scale, flattest)].map((zoom, axis) => {
      const half = Math.min(high[axis] - low[axis], room[axis] / zoom) / 2;
      return clamp(picture.focus()[axis], low[axis] + half, high[axis] - half);
    });
    camera.centre = between(from.centre, [x, y], share);
    [camera.scale, camera.flattest] = between(
      [from.scale, from.flattest],
      [scale, flattest],
      share,
    );
  }
}

export default game<SearchSnapshot>("search", "Search", (shell) => new SearchBoard(shell), "step");
