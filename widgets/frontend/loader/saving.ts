// JupyterLab saves only the widgets that are alive in the kernel, so a notebook that is opened
// and only read would lose them all at its next autosave. This puts back those still on show.

import type { AnyModel } from "@anywidget/types";

const STATE = "application/vnd.jupyter.widget-state+json";
const MARK = Symbol.for("ipypuzzles.keepsDeadModels");

type Models = Record<string, unknown>;
type Saved = { [STATE]?: { state: Models } };

/** What we use of JupyterLab's widget manager. Other hosts' managers have no `context`. */
interface Manager {
  [MARK]?: () => void;
  get_state(options: object): Promise<{ state: Models }>;
  context?: {
    saveState: { connect(slot: (sender: unknown, state: string) => void): void };
    model: {
      getMetadata(key: string): Saved | undefined;
      setMetadata(key: string, value: Saved): void;
      toJSON(): { cells: unknown };
    };
  };
}

/** Adds the known models that `holder` names by their ids, and those that they name in turn. */
function addNamed(holder: unknown, known: Models, models: Models): void {
  for (const id of JSON.stringify(holder).match(/[0-9a-f]{32}/g) ?? []) {
    if (id in models || !(id in known)) continue;
    models[id] = known[id];
    addNamed(known[id], known, models);
  }
}

/** Returns a function that notes the present state of every model, for later saves. */
function watchSaves(manager: Manager, { model, saveState }: NonNullable<Manager["context"]>) {
  let known = model.getMetadata("widgets")?.[STATE]?.state ?? {};
  let noting = false;
  // The manager connected first, so it has already written the live models.
  saveState.connect((_, state) => {
    const saved = model.getMetadata("widgets")?.[STATE];
    if (state !== "started" || !saved) return;
    const models = { ...saved.state };
    addNamed(model.toJSON().cells, known, models);
    model.setMetadata("widgets", { [STATE]: { ...saved, state: models } });
  });
  return async () => {
    if (noting) return;
    noting = true;
    const { state } = await manager.get_state({ drop_defaults: true }).finally(() => {
      noting = false;
    });
    known = { ...known, ...state };
  };
}

export function keepInSaves(model: AnyModel): void {
  const manager = model.widget_manager as unknown as Manager | undefined;
  if (!manager?.context?.model?.getMetadata) return;
  manager[MARK] ??= watchSaves(manager, manager.context);
  model.on("comm_live_update", manager[MARK]); // a restart of the kernel
}
