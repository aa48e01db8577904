import type { RenderProps } from "@anywidget/types";
import { button, enable, html, onResize, reveal, setText } from "../shared/dom";
import { Frame, showWidget } from "../shared/frame";
import { ARROWS, clamp, type Point, range } from "../shared/geometry";
import type { Snapshot } from "../shared/link";
import { jpegBlob } from "../shared/pictures";
import { RestoreButton } from "../shared/restore";
import "./gallery.css";

interface GallerySnapshot extends Snapshot {
  selected: number | null;
  /** Those last asked for: a JPEG, or why there is none. */
  thumbnails: { index: number; content: ArrayBufferView | string }[];
  game: string | null;
  /** Which game Restore would bring back, if any. */
  restore: string | null;
}

interface GalleryScene {
  names: string[];
  summary: string;
  columns: number | null;
  rows: number;
}

const CELL = 150;
const ASKED_AT_ONCE = 3; // so that a page fills in as it is decoded

class Gallery extends Frame<GallerySnapshot> {
  private readonly scene = this.link.scene<GalleryScene>();
  private readonly grid = html("div", { class: "ipz-thumbnails" });
  private readonly place = html("span", { class: "ipz-page-number", role: "status" });
  private readonly stage = html("div", { class: "ipz-gallery-game" });
  private readonly restore = new RestoreButton(() => this.link.send({ type: "restore" }));
  private readonly turners = [
    button("Previous", () => this.turn(-1)),
    button("Next", () => this.turn(1)),
  ];
  private readonly starters = [
    button("Sliding puzzle", () => this.link.send({ type: "start", game: "sliding" })),
    button("Jigsaw", () => this.link.send({ type: "start", game: "jigsaw" })),
  ];
  private readonly cells = new Map<number, HTMLElement>();
  private readonly loaded = new Map<number, string>();
  private columns = 0;
  private onPage: number[] = [];
  /** A picture that the page must hold. */
  private anchor = 0;
  /** A selection that Python has yet to answer. */
  private asked: number | null = null;
  private shown?: GallerySnapshot;
  private gameView = new AbortController();

  constructor(private readonly props: RenderProps) {
    super(props, "gallery", "Gallery");
    const bar = html(
      "div",
      { class: "ipz-gallery-bar" },
      ...this.turners,
      this.place,
      this.restore.element,
      ...this.starters,
      this.fullScreen,
    );
    this.root.append(this.grid, bar, this.notice);
    props.el.append(this.stage); // outside our root, whose keys are not the game's
    this.link.onSnapshot = this.link.onLost = () => this.show();
    this.onKey = ({ key }) => {
      if (ARROWS[key]) this.moveSelection(ARROWS[key]);
    };
    // A frame later: to resize what is being observed counts as a script's error.
    const reflow = () => this.signal.aborted || this.show();
    onResize(this.root, this.signal, () => requestAnimationFrame(reflow));
    this.signal.addEventListener("abort", () => {
      this.gameView.abort();
      for (const url of this.loaded.values()) URL.revokeObjectURL(url);
    });
  }

  /** Within the page in sight. Only Left and Right go on from its first and last pictures. */
  private moveSelection([across, down]: Point): void {
    const from = this.asked ?? this.link.snapshot.selected ?? -1;
    const to = from + across + down * this.columns;
    if (this.asked === null && !this.onPage.includes(from)) this.select(this.onPage[0]);
    else if (across || this.onPage.includes(to)) this.select(to);
  }

  private select(index: number): void {
    if (!(index in this.scene.names)) return;
    this.asked = index;
    this.link.send({ type: "select", index }, () => {
      if (this.asked === index) this.asked = null;
    });
  }

  private turn(pages: number): void {
    this.anchor += pages * this.columns * this.scene.rows;
    this.show();
  }

  private show(): void {
    const [snapshot, previous] = [this.link.snapshot, this.shown];
    const { names, summary, columns, rows } = this.scene;
    const { selected, thumbnails, game } = snapshot;
    this.shown = snapshot;
    for (const { index, content } of thumbnails) this.fill(index, content);
    if (selected !== null && selected !== previous?.selected) this.anchor = selected;
    if (game && game !== previous?.game) this.showGame(game);

    this.columns = columns ?? Math.max(2, Math.floor(this.grid.clientWidth / CELL));
    const size = this.columns * rows;
    const pages = Math.max(1, Math.ceil(names.length / size));
    const page = clamp(Math.floor(this.anchor / size), 0, pages - 1);
    const indices = range(Math.min(size, names.length - page * size)).map(
      (step) => page * size + step,
    );
    const cells = indices.map((index) => this.cell(index));
    this.onPage = indices;
    this.grid.style.setProperty("--columns", `${this.columns}`);
    if (cells.length !== this.grid.childElementCount || cells[0] !== this.grid.firstChild) {
      if (this.grid.matches(":focus-within")) this.root.focus({ preventScroll: true });
      this.grid.replaceChildren(...cells);
    }
    for (const index of indices) this.cell(index).ariaPressed = `${index === selected}`;
    if (
      selected !== null &&
      selected !== previous?.selected &&
      this.root.matches(":focus-within")
    ) {
      this.cell(selected).focus({ preventScroll: true });
    }
    setText(this.place, pages > 1 ? `Page ${page + 1} of ${pages}. ${summary}` : summary);
    for (const [side, turner] of this.turners.entries()) {
      reveal(turner, pages > 1);
      enable(turner, side ? page < pages - 1 : page > 0);
    }
    for (const starter of this.starters) enable(starter, selected !== null);
    this.restore.show(snapshot.restore);
    this.say(snapshot.notice);

    const missing = indices.filter((index) => !this.loaded.has(index));
    this.grid.ariaBusy = `${missing.length > 0}`;
    if (
      missing.length > 0 &&
      this.link.backlog === 0 &&
      !this.link.lost &&
      snapshot.notice?.kind !== "error"
    ) {
      this.link.send({ type: "thumbnails", indices: missing.slice(0, ASKED_AT_ONCE) });
    }
  }

  private cell(index: number): HTMLElement {
    const name = this.scene.names[index];
    const cell =
      this.cells.get(index) ??
      button(name, () => this.select(index), html("i"), html("span", {}, name));
    this.cells.set(index, cell);
    return cell;
  }

  private fill(index: number, content: ArrayBufferView | string): void {
    if (this.loaded.has(index)) return;
    const picture = this.cell(index).firstChild as HTMLElement;
    const url = typeof content === "string" ? "" : URL.createObjectURL(jpegBlob(content));
    this.loaded.set(index, url);
    if (url) picture.style.backgroundImage = `url("${url}")`;
    else {
      setText(picture, `${content}`);
      this.cell(index).title = `${content}`;
    }
  }

  private async showGame(model: string): Promise<void> {
    // Removing the old game would drop its focus to the page.
    if (this.stage.matches(":focus-within")) this.root.focus({ preventScroll: true });
    this.gameView.abort();
    this.gameView = new AbortController();
    const { signal } = this.gameView;
    const el = html("div");
    this.stage.replaceChildren(el);
    await showWidget(this.props, model, el, signal);
    if (!this.root.matches(":focus-within")) return;
    if (document.fullscreenElement) await document.exitFullscreen();
    el.scrollIntoView({ block: "nearest" });
    el.querySelector<HTMLElement>(".ipypuzzles")?.focus({ preventScroll: true });
  }
}

export default {
  render(props: RenderProps): void {
    new Gallery(props);
  },
};
