import type { RenderProps } from "@anywidget/types";
import { button, html, setText } from "../shared/dom";
import { Frame } from "../shared/frame";
import type { Point } from "../shared/geometry";
import type { Message, Snapshot } from "../shared/link";
import { Curve } from "./curve";
import { type EditorScene, Previews } from "./previews";
import "./editor.css";

interface EditorSnapshot extends Snapshot {
  points: Point[];
  fault: string;
  /** Where the fault is. */
  crossings: Point[];
  mirrored: boolean;
  t: number;
  cut: Point[][];
}

function render(props: RenderProps): void {
  const frame = new Frame<EditorSnapshot>(props, "editor", "Edge editor");
  const { link, root, signal } = frame;
  const scene = link.scene<EditorScene>();

  // A drag outruns Python, so only its latest place waits for an answer.
  let waiting: Message | undefined;
  function flush(): void {
    const message = waiting;
    waiting = undefined;
    if (message) send(message);
  }
  function send(message: Message): void {
    flush();
    link.send(message, () => link.backlog === 0 && flush());
  }
  function sendLatest(message: Message): void {
    if (waiting?.type !== message.type || waiting.point !== message.point) flush();
    waiting = message;
    if (link.backlog === 0) flush();
  }

  const curve = new Curve((point, [x, y]) => sendLatest({ type: "drag", point, x, y }));
  const previews = new Previews(scene, signal);
  const mirror = button("Mirror", () => send({ type: "mirrored", on: !link.snapshot.mirrored }));
  const presets = scene.presets.map((name) =>
    button(name[0].toUpperCase() + name.slice(1), () => send({ type: "preset", name })),
  );
  const slider = html("input", { type: "range", min: 0, max: 1, step: 0.01, "aria-label": "t" });
  const readout = html("code");
  slider.addEventListener("input", () => sendLatest({ type: "t", t: slider.valueAsNumber }));

  function show(): void {
    const { points, fault, crossings, mirrored, t, cut, notice } = link.snapshot;
    const settled = link.backlog === 0;
    curve.show(points, t, settled);
    curve.mark(crossings);
    previews.show(points, cut);
    root.toggleAttribute("data-fault", fault !== "");
    mirror.ariaPressed = `${mirrored}`;
    if (settled) slider.valueAsNumber = t;
    setText(readout, `t = ${t.toFixed(2)}`);
    frame.say(fault ? { kind: "refusal", text: `This cannot be cut: ${fault}.` } : notice);
  }

  frame.onKey = (event) => curve.key(event);
  link.onSnapshot = link.onLost = show;
  root.append(
    html("div", { class: "ipz-editor-bar" }, ...presets, mirror),
    html("div", { class: "ipz-editor" }, curve.element, previews.element),
    html("div", { class: "ipz-editor-bar" }, readout, slider, frame.notice, frame.fullScreen),
  );
  show();
}

export default { render };
