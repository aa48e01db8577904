// The module that anywidget loads for every widget. The real front end and its scene are large,
// so the browser holds them only while there is a view: a saved notebook has all that it holds,
// and a reloaded page waits only four seconds for the state of every widget in the kernel.

import type { AnyModel, RenderProps } from "@anywidget/types";
import { importScript } from "../shared/scripts";
import { SAVED, WAITING } from "../shared/words";
import { keepInSaves } from "./saving";

/** Python's `ASSETS`. */
const ASSETS = ["_script", "_css", "_scene"];
/** Milliseconds. A cell that clears its output may show the same widget again at once. */
const KEPT_FOR = 1000;

async function fetchAssets(model: AnyModel, el: HTMLElement): Promise<void> {
  el.textContent = model.get("layout")?.comm_live === false ? SAVED : WAITING;
  await new Promise<void>((arrived) => {
    model.on("change:_script", () => arrived());
    model.send({ type: "assets", wanted: true });
  });
  el.textContent = "";
}

/** Not with no kernel to send it again, nor in marimo, which frees a widget with its cell. */
const canDrop = (model: AnyModel) => model.get("layout")?.comm_live === true;

function dropAssets(model: AnyModel): void {
  try {
    model.send({ type: "assets", wanted: false });
  } catch {
    return; // the kernel has been shut down
  }
  for (const trait of ASSETS) model.set(trait, null);
}

/** A host calls this for each widget. It may load the module only once for them all. */
export default () => {
  let views = 0;
  return {
    initialize: ({ model }: { model: AnyModel }) => keepInSaves(model),
    async render(props: RenderProps): Promise<void> {
      const { model, el, signal } = props;
      const leave = () => {
        views--;
        setTimeout(() => views === 0 && canDrop(model) && dropAssets(model), KEPT_FOR);
      };
      views++;
      signal.addEventListener("abort", leave, { once: true });
      if (!model.get("_script")) await fetchAssets(model, el);
      const frontEnd = await importScript(model.get("_script"));
      if (!signal.aborted) frontEnd.default.render(props);
    },
  };
};
