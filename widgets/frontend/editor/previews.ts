// What the edge makes: a whole piece, and a small cut of a picture.

import { html, svg } from "../shared/dom";
import { bezierPath, type Point, range } from "../shared/geometry";
import { pictureVariable } from "../shared/pictures";

export interface EditorScene {
  jpeg: ArrayBufferView;
  shape: [rows: number, cols: number];
  presets: string[];
}

export class Previews {
  readonly element: HTMLElement;
  private readonly piece = svg("path", { class: "ipz-piece" });
  private readonly side = svg("path", { class: "ipz-edge" });
  private readonly cut = svg("path", { class: "ipz-cut" });

  constructor({ jpeg, shape: [rows, cols] }: EditorScene, signal: AbortSignal) {
    const figure = (caption: string, viewBox: string, ...parts: SVGElement[]) =>
      html(
        "div",
        {},
        svg("svg", { viewBox, role: "img", "aria-label": caption }, ...parts),
        caption,
      );
    this.element = html(
      "div",
      { class: "ipz-figures" },
      figure("Turned three times", "-1 -0.5 3 2", this.piece, this.side),
      figure("A picture, cut", `0 0 ${cols} ${rows}`, this.cut),
    );
    pictureVariable(this.element, "--picture", signal)(jpeg);
  }

  show(points: Point[], cut: Point[][]): void {
    let side = points.map(([x, y]): Point => [x, -y]);
    const outline = [...side];
    this.side.setAttribute("d", bezierPath(side));
    for (const _ of range(3)) {
      side = side.map(([x, y]) => [1 - y, x]); // a quarter turn about the middle of the piece
      outline.push(...side.slice(1));
    }
    this.piece.setAttribute("d", bezierPath(outline));
    this.cut.setAttribute("d", cut.map(bezierPath).join(""));
  }
}
