// What lies over a map: a disc at the state's place, and the trail behind it.

import { html, setAttributes, svg } from "../shared/dom";
import { between, type Cell, type Point } from "../shared/geometry";
import { textOf } from "../shared/grid-data";
import type { Shell } from "../shared/shell";
import type { GridSnapshot } from "./snapshot";

const STEP = 90;
/** A longer way than this many steps is jumped. */
const MAX_WALKED = 200;

const middle = ([row, col]: Cell): Point => [col + 0.5, row + 0.5];

export class Walker {
  private readonly line = svg("polyline");
  private readonly paper = svg(
    "svg",
    { class: "ipz-grid-trail", "aria-hidden": "true" },
    this.line,
  );
  private readonly disc = html("div", { class: "ipz-grid-walker" });
  readonly element = html("div", { class: "ipz-grid-over" }, this.paper, this.disc);

  /** `moved` is told where the disc is, in cells. */
  constructor(
    private readonly shell: Shell<GridSnapshot>,
    private readonly moved: (point: Point) => void,
  ) {}

  show(snapshot: GridSnapshot, previous: GridSnapshot | undefined): void {
    const { grid, trail } = snapshot;
    const board = grid.values;
    const place = trail.at(-1);
    this.element.hidden = !place;
    if (!place) return;
    setAttributes(this.paper, { viewBox: `0 0 ${board[0].length} ${board.length}` });
    this.disc.classList.toggle("ipz-grid-ring", textOf(board[place[0]][place[1]], grid) !== "");
    if (`${trail}` === `${previous?.trail}`) return;

    const steps = previous ? Number(snapshot.cursor) - Number(previous.cursor) : 0;
    const [longer, shorter] = steps > 0 ? [trail, previous?.trail] : [previous?.trail, trail];
    const count = Math.abs(steps);
    const joined = `${longer?.at(-1 - count)}` === `${shorter?.at(-1)}`;
    if (!longer || !count || count > MAX_WALKED || !joined) {
      this.shell.motion.finish();
      this.draw(trail, trail.length - 1);
      return;
    }
    const from = longer.length - 1 - Math.max(0, steps);
    const duration = this.shell.duration(STEP) * (snapshot.playing ? count : Math.sqrt(count));
    this.shell.motion.add(duration, (progress) => this.draw(longer, from + steps * progress));
  }

  /** `index` may lie between two places. */
  private draw(trail: Cell[], index: number): void {
    const points = trail.slice(0, Math.floor(index) + 1).map(middle);
    const point = between(points[points.length - 1], middle(trail[Math.ceil(index)]), index % 1);
    setAttributes(this.line, { points: [...points, point].join(" ") });
    this.disc.style.cssText = `--x: ${point[0]}; --y: ${point[1]}`;
    this.moved(point);
  }
}
