import { Camera } from "../shared/camera";
import { button, html, onResize, setText } from "../shared/dom";
import { clamp } from "../shared/geometry";
import { type Board, type GameSnapshot, game, type Shell } from "../shared/shell";
import { count } from "../shared/words";
import { BOARDS_FROM, COLOURS, Painter, SIGNS } from "./painter";
import { type Role, type SearchScene, Tree } from "./tree";
import "./search.css";

const READABLE = 0.8; // the least scale at which the camera follows the search
const LISTED = 7;

class SearchBoard implements Board<GameSnapshot> {
  private readonly canvas = html("canvas", { role: "img", "aria-label": "The search tree" });
  private readonly heading = html("b");
  private readonly list = html("div", {
    role: "list",
    class: "ipz-frontier",
    tabindex: 0,
    "aria-label": "Frontier",
  });
  private readonly tree: Tree;
  private readonly painter: Painter;
  private readonly camera: Camera;
  private readonly modes: Record<"Follow" | "Fit", HTMLElement>;
  private mode: "Follow" | "Fit" | null = "Follow";
  private frame = 0;

  constructor(shell: Shell<GameSnapshot>) {
    const scene = shell.link.scene<SearchScene>();
    this.tree = new Tree(scene);
    this.painter = new Painter(this.canvas, this.tree);
    this.camera = new Camera(this.canvas, [1e-5, 4], () => this.look(null));
    this.modes = {
      Follow: button("Follow", () => this.look("Follow")),
      Fit: button("Fit", () => this.look("Fit")),
    };
    const unused = { "cut off": !scene.cutOff.length, "expanded again": !scene.again.length };
    const roles = (Object.keys(COLOURS) as Role[]).filter((role) => !Reflect.get(unused, role));
    const keys = roles.map((role) =>
      html(
        "span",
        {},
        html("i", { style: `background: ${COLOURS[role]}` }, SIGNS[role]),
        role === "current" ? "just expanded" : role,
      ),
    );
    shell.tools.append(...Object.values(this.modes), html("div", { class: "ipz-legend" }, ...keys));
    shell.stage.append(this.canvas, html("div", { class: "ipz-queue" }, this.heading, this.list));
    onResize(this.canvas, shell.signal, () => this.look(this.mode));
    this.canvas.addEventListener("transitionend", () => this.look(this.mode)); // a new theme
  }

  prompt({ cursor, length }: GameSnapshot): string {
    const { scene, duplicates, rounds } = this.tree;
    if (cursor === length && scene.reason) return `${scene.algorithm}: ${scene.reason}`;
    const round = rounds > 1 ? `, round ${rounds}` : "";
    const repeats = this.tree.repeats(Number(cursor));
    const again = repeats ? `. Expanded again: ${count(repeats)}` : "";
    const sum = scene.weight === null || scene.weight === 1 ? "" : `, f = g + ${scene.weight} × h`;
    return `${scene.algorithm}${sum}${round}. Duplicates dropped: ${count(duplicates)}${again}`;
  }

  show(snapshot: GameSnapshot, previous?: GameSnapshot): void {
    if (snapshot.cursor === previous?.cursor) return;
    const { tree } = this;
    tree.seek(Number(snapshot.cursor));
    setText(
      this.heading,
      `Frontier: ${count(tree.frontier.length)}${tree.frontier.length > LISTED ? ", led by" : ""}`,
    );
    const items = tree.frontier.slice(0, LISTED).map((node, index) => {
      const rows = tree.board(node).map((row) => row.map((value) => value || "_").join(" "));
      const words = tree.scene.labels?.[node] ?? rows.join(" / ");
      const costs = `#${index + 1}  ${tree.costs(node).join(", ")}`;
      return html("div", { role: "listitem" }, html("b", {}, costs), html("small", {}, words));
    });
    this.list.replaceChildren(...items);
    this.look(this.mode);
  }

  key(event: KeyboardEvent): void {
    this.camera.key(event);
  }

  private look(mode: typeof this.mode): void {
    this.mode = mode;
    for (const [name, element] of Object.entries(this.modes))
      element.ariaPressed = `${name === mode}`;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.camera.flattest = Math.min(
        BOARDS_FROM,
        this.canvas.clientHeight / this.painter.extent()[1],
      );
      if (this.mode) this.aim();
      this.painter.paint(this.camera);
    });
  }

  /** The whole tree if it can be read at that size, or if asked; else the present node. */
  private aim(): void {
    const { camera, tree, canvas } = this;
    const [width, height] = this.painter.extent();
    const fit = Math.min(canvas.clientWidth / width, canvas.clientHeight / height, 1.4) * 0.98;
    const found = tree.roles[tree.scene.path.at(-1) ?? -1] === "path";
    camera.scale = this.mode === "Fit" || found ? fit : Math.max(fit, READABLE);
    const [x, y] = this.painter.place(Math.max(tree.current, tree.first));
    const inside = (value: number, size: number, pixels: number) => {
      const half = Math.min(size, pixels / camera.scale) / 2;
      return clamp(value, half, size - half);
    };
    camera.centre = [
      inside(x, width, canvas.clientWidth),
      inside(y + 40, height, canvas.clientHeight),
    ];
  }
}

export default game<GameSnapshot>("search", "Search", (shell) => new SearchBoard(shell), "step");
