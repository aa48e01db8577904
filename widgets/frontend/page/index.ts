// A web page that replays a widget with its own front end.

import { html } from "../shared/dom";
import type { Message } from "../shared/link";
import type { GameSnapshot } from "../shared/shell";
import { type Recording, Replay } from "./replay";
import { fitFrame, standAlone } from "./surroundings";
import { unpack } from "./table";
import "./page.css";

/** No move can be made here, so these keys step. With Shift, arrows are left to the board. */
function stepByKeys(replay: Replay): void {
  const pressed = (event: KeyboardEvent) => {
    const { key, target, shiftKey, ctrlKey, metaKey, altKey } = event;
    const { playing, length } = replay.get("_snapshot") as GameSnapshot;
    const messages: Record<string, Message> = {
      ArrowRight: { type: "skip", by: 1 },
      ArrowLeft: { type: "skip", by: -1 },
      Home: { type: "seek", cursor: "0" },
      End: { type: "seek", cursor: length },
      " ": { type: playing ? "pause" : "play" },
    };
    const isNative = target instanceof (key === " " ? HTMLButtonElement : HTMLInputElement);
    if (!(key in messages) || isNative || shiftKey || ctrlKey || metaKey || altKey) return;
    event.preventDefault();
    event.stopPropagation();
    replay.send(messages[key]);
  };
  window.addEventListener("keydown", pressed, { capture: true });
}

async function show(el: HTMLElement, packed: string): Promise<void> {
  const recording = await unpack<Recording>(packed);
  const { script, style } = recording.frontEnd;
  const module = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  const model = new Replay(recording);
  document.head.append(html("style", {}, style));
  module.default.render({ model, el, signal: new AbortController().signal });
  stepByKeys(model);
  if (frameElement) fitFrame(frameElement as HTMLElement);
}

const main = document.querySelector("main") as HTMLElement;
if (!frameElement) standAlone();
show(main, document.getElementById("recording")?.textContent ?? "").catch((error) => {
  main.textContent = `This recording could not be shown: ${error}`;
  throw error;
});
