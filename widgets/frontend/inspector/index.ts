import type { RenderProps } from "@anywidget/types";
import { html, setText } from "../shared/dom";
import { Frame, showWidget } from "../shared/frame";
import { ARROWS, type Cell, clamp } from "../shared/geometry";
import type { Snapshot } from "../shared/link";
import { Panel, type PanelSnapshot } from "../shared/panel";
import "./inspector.css";

interface InspectorSnapshot extends Snapshot {
  /** The first is the board. */
  panels: PanelSnapshot[];
  falling: Cell[];
}

function render(props: RenderProps): void {
  const frame = new Frame<InspectorSnapshot>(props, "inspector", "Inspector");
  const { link, root } = frame;
  const readout = html("code", { class: "ipz-readout", role: "status" });
  const panels = link.snapshot.panels.map(
    (_, index) => new Panel((cell) => point(cell && { index, cell })),
  );
  let pointed: { index: number; cell: Cell } | null = null;

  function point(at: typeof pointed): void {
    const changed = JSON.stringify(at) !== JSON.stringify(pointed);
    pointed = at;
    const name = link.snapshot.panels[at?.index ?? 0].name;
    if (changed) link.send({ type: "point", cell: at?.cell ?? null, name });
    show();
  }

  function show(): void {
    const { snapshot } = link;
    for (const [index, panel] of panels.entries()) {
      const cell = pointed?.index === index ? pointed.cell : null;
      panel.show(snapshot.panels[index], cell, index === 0 ? snapshot.falling : []);
    }
    const legend = snapshot.falling.length > 0 ? "Dashed: the falling piece" : "Point at a cell";
    setText(
      readout,
      (pointed && panels[pointed.index].expression(pointed.cell)) || (link.lost ? "" : legend),
    );
    readout.classList.toggle("ipz-idle", pointed === null);
    frame.say(snapshot.notice);
  }

  frame.onKey = ({ key }) => {
    const [arrow, cells] = [ARROWS[key], link.snapshot.panels[0].cells];
    if (!arrow || !cells) return;
    const [row, col] = pointed?.index === 0 ? pointed.cell : [-arrow[1], -arrow[0]];
    const [lastRow, lastCol] = [cells.length - 1, cells[0].length - 1];
    point({
      index: 0,
      cell: [clamp(row + arrow[1], 0, lastRow), clamp(col + arrow[0], 0, lastCol)],
    });
  };
  root.addEventListener("focusout", () => point(null));
  link.onSnapshot = link.onLost = show;
  const elements = panels.map((panel) => panel.element);
  root.append(
    html(
      "div",
      { class: "ipz-panels", tabindex: 0, role: "group", "aria-label": "Arrays" },
      ...elements,
    ),
    html("div", { class: "ipz-foot" }, readout, frame.fullScreen),
    frame.notice,
  );
  const { game } = link.scene<{ game: string | null }>();
  if (game) {
    const place = html("div");
    const pair = html("div", { class: "ipz-pair" }, place, root);
    props.el.append(pair);
    frame.signal.addEventListener("abort", () => pair.remove());
    showWidget(props, game, place, frame.signal);
  }
  show();

  // Python follows the game only for as long as some view shows the result.
  const report = (open: boolean) => link.send({ type: "view", name: link.name, open });
  const { signal } = frame;
  signal.addEventListener("abort", () => report(false));
  window.addEventListener("pagehide", ({ persisted }) => persisted || report(false), { signal });
  report(true);
}

export default { render };
