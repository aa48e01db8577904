// The front end of a game that has none of its own: a grid of cells, and buttons for other moves.

import type { RenderProps } from "@anywidget/types";
import { withClock } from "../shared/clock";
import { button, enable, html, onResize, reveal, setText, toggle } from "../shared/dom";
import { ARROWS, type Cell, type Point } from "../shared/geometry";
import { type CellMark, GridView } from "../shared/grid";
import { type Board, game, type Shell } from "../shared/shell";
import { PaintBoard, type PaintSnapshot } from "./paint";
import type { GridSnapshot, MoveButton } from "./snapshot";
import { Walker } from "./walker";
import "./grid.css";

/** A map whose cells have fewer pixels than this can be zoomed. */
const SMALL = 16;
const EITHER = new Intl.ListFormat("en-GB", { type: "disjunction" });

class GridBoard implements Board<GridSnapshot> {
  private readonly grid: GridView;
  private readonly walker: Walker;
  private readonly window = html("div", { class: "ipz-grid-window" });
  private readonly moves = html("div", { class: "ipz-grid-moves", role: "group" });
  private readonly cost = html("span", { class: "ipz-grid-cost" });
  private readonly zoom = toggle("Zoom", () => {
    this.window.classList.toggle("ipz-grid-zoomed", this.zoom.on);
  });
  private followed: Point = [0, 0];
  private names = "";

  constructor(private readonly shell: Shell<GridSnapshot>) {
    const click = ([row, col]: Cell, event: MouseEvent) => {
      shell.send({ type: "click", row, col });
      // A focused cell would take Space and Enter, which may be the game's keys.
      if (event.detail && shell.snapshot.keys.length) this.focus();
    };
    this.grid = new GridView(shell.link.recorded ? {} : { click });
    this.walker = new Walker(shell, (point) => this.follow(point));
    this.grid.sheet.append(this.walker.element);
    this.window.append(this.grid.element);
    this.moves.ariaLabel = "Moves";
    shell.stage.append(this.window, this.moves);
    onResize(this.grid.sheet, shell.signal, () => {
      const small = this.side > 0 && this.side < SMALL && shell.snapshot.trail.length > 0;
      if (small && !this.zoom.element.parentNode) shell.tools.append(this.zoom.element);
      this.follow(this.followed);
    });
  }

  prompt({ keys, buttons, trail }: GridSnapshot): string {
    const arrows = Object.keys(ARROWS).every((arrow) => keys.includes(arrow));
    const others = keys.filter((key) => !(arrows && key in ARROWS));
    const names = others.map((key) => (key === " " ? "Space" : key.replace("Arrow", "")));
    const named = EITHER.format([...(arrows ? ["the arrow keys"] : []), ...names]);
    if (buttons.length) return `Choose a move${named && `, or press ${named}`}.`;
    const click = trail.length ? "Click where to go" : "Click a cell";
    return `${click}, or ${named ? `press ${named}` : "use the arrow keys and Enter"}.`;
  }

  show(snapshot: GridSnapshot, previous: GridSnapshot | undefined): void {
    const { grid, hint, lit, cost, buttons } = snapshot;
    const marks: CellMark[] = [
      { label: "lit", cells: lit, color: "var(--ink)", shape: "border" },
      { label: "hint", cells: hint ? [hint] : [], color: "var(--ink)", shape: "frame" },
    ];
    this.grid.show({ ...grid, marks });
    this.walker.show(snapshot, previous);
    this.showButtons(this.shell.link.recorded ? [] : buttons);
    if (cost && !this.cost.parentNode) this.shell.tools.prepend(this.cost);
    setText(this.cost, cost ?? "");
  }

  key({ key, target, repeat }: KeyboardEvent): void {
    // While a clock runs, a refused key is as silent as one that is held against a wall.
    const { keys, running, playing } = this.shell.snapshot;
    const bound = [key, key.toLowerCase(), key.toUpperCase()].find((one) => keys.includes(one));
    const arrow = ARROWS[key];
    if (bound !== undefined) {
      // Repeats that piled up would run on after the key is let go.
      if (repeat && this.shell.link.backlog > 1) return;
      this.shell.send({ type: "key", key: bound, held: repeat || (running && !playing) });
    } else if (arrow) {
      this.grid.focusBeside(target, arrow);
    }
  }

  private showButtons(buttons: MoveButton[]): void {
    const names = JSON.stringify(buttons.map(({ name }) => name));
    if (names !== this.names) {
      if (this.moves.matches(":focus-within")) this.focus();
      const press = (name: string) => button(name, () => this.shell.send({ type: "press", name }));
      this.moves.replaceChildren(...buttons.map(({ name }) => press(name)));
      this.names = names;
    }
    for (const [index, { legal, hinted }] of buttons.entries()) {
      const element = this.moves.children[index] as HTMLElement;
      enable(element, legal);
      element.classList.toggle("ipz-marked", hinted);
    }
    reveal(this.moves, buttons.length > 0);
  }

  private get side(): number {
    return this.grid.sheet.offsetHeight / this.grid.size[0];
  }

  /** Keeps this point of a zoomed map in the middle. */
  private follow(point: Point): void {
    this.followed = point;
    if (this.zoom.on) this.grid.scrollTo([point[1] - 0.5, point[0] - 0.5]);
  }

  private focus(): void {
    this.shell.root.focus({ preventScroll: true });
  }
}

const plain = game<GridSnapshot>("grid", "Game", (shell) => withClock(shell, new GridBoard(shell)));
const painted = game<PaintSnapshot>("grid", "Grid", (shell) => new PaintBoard(shell));

export default {
  render: (props: RenderProps) =>
    ("palette" in props.model.get("_snapshot") ? painted : plain).render(props),
};
