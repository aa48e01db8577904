// Where things are, in a fixed coordinate system that the SVG scales to the cell.

import { between, clamp, distance, type Point } from "../shared/geometry";

export const WIDTH = 900;
const MARGIN = 15;
const BASE = 62;

/** The numbers of the discs on a peg, from the top down. */
export function discsOn(position: number[], peg: number): number[] {
  return position.flatMap((on, disc) => (on === peg ? [disc + 1] : []));
}

export class Layout {
  readonly column: number;
  readonly thickness: number;
  /** The height at which discs cross, clear of the pegs. */
  readonly sky: number;
  readonly pegTop: number;
  readonly floor: number;
  readonly height: number;

  constructor(
    readonly discs: number,
    readonly pegs: number,
  ) {
    this.column = (WIDTH - 2 * MARGIN) / pegs;
    this.thickness = Math.min(44, this.column / 3.2, (280 + 2.5 * discs) / discs);
    this.sky = 18 + this.thickness / 2;
    this.pegTop = this.sky + this.thickness / 2 + 12;
    this.floor = this.pegTop + Math.max(170, discs * this.thickness + 26);
    this.height = this.floor + BASE;
  }

  pegX(peg: number): number {
    return MARGIN + (peg + 0.5) * this.column;
  }

  pegAt(x: number): number {
    return clamp(Math.floor((x - MARGIN) / this.column), 0, this.pegs - 1);
  }

  /** Discs are counted from 0 here. */
  discWidth(disc: number): number {
    const [least, most] = [this.column * (this.discs > 12 ? 0.16 : 0.3), this.column * 0.94];
    return least + ((most - least) * disc) / Math.max(this.discs - 1, 2);
  }

  /** The centre of a cell of `board`, whose row 0 is on top. */
  cell(row: number, peg: number): Point {
    return [this.pegX(peg), this.floor - (this.discs - row - 0.5) * this.thickness];
  }

  /** The centre of each disc. */
  places(position: number[]): Point[] {
    return position.map((peg, disc) => {
      const below = position.filter((other, larger) => other === peg && larger > disc).length;
      return this.cell(this.discs - 1 - below, peg);
    });
  }

  /** Up, across and down; or straight there, for a disc let go at its peg. */
  route(from: Point, to: Point, share: number): Point {
    if (Math.abs(from[0] - to[0]) < this.column / 2) return between(from, to, share);
    const corners: Point[] = [from, [from[0], this.sky], [to[0], this.sky], to];
    const legs = corners.slice(1).map((corner, leg) => distance(corners[leg], corner));
    let left = share * (legs[0] + legs[1] + legs[2]);
    for (const [leg, length] of legs.entries()) {
      if (left < length) return between(corners[leg], corners[leg + 1], left / length);
      left -= length;
    }
    return to;
  }
}
