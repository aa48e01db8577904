// A web page that replays a widget with its own front end.

import { html } from "../shared/dom";
import { importScript } from "../shared/scripts";
import { type Recording, Replay } from "./replay";
import { fitFrame, standAlone } from "./surroundings";
import { unpack } from "./table";
import "./page.css";

async function show(el: HTMLElement, packed: string): Promise<void> {
  const recording = await unpack<Recording>(packed);
  const { script, style } = recording.frontEnd;
  const module = await importScript(script);
  const model = new Replay(recording);
  document.head.append(html("style", {}, style));
  module.default.render({ model, el, signal: new AbortController().signal });
  if (frameElement) fitFrame(frameElement as HTMLElement);
  if (window === top) el.querySelector<HTMLElement>(".ipypuzzles")?.focus({ preventScroll: true });
}

const main = document.querySelector("main") as HTMLElement;
if (!frameElement) standAlone();
show(main, document.getElementById("recording")?.textContent ?? "").catch((error) => {
  main.textContent = `This recording could not be shown: ${error}`;
  throw error;
});
