// Keeps a game's keys from the notebook, where "x" cuts a cell and "0 0" restarts the kernel.

const SUPPRESS = "data-lm-suppress-shortcuts";
const NAVIGATION = /^(Arrow|Page|Home|End)/;

/** Ctrl+Z or ⌘Z, also on a keyboard that has no Latin letters. */
export function isUndo({ key, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const isZ = /^[ -~]/.test(key) ? key.toLowerCase() === "z" : code === "KeyZ";
  return isZ && (ctrlKey || metaKey) && !altKey;
}

function isOurs(event: KeyboardEvent): boolean {
  if (isUndo(event)) return true;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter") return !event.shiftKey;
  return event.key.length === 1 || NAVIGATION.test(event.key);
}

/** Whether the focused control has its own use for the key. */
function isNative(event: KeyboardEvent): boolean {
  if (event.target instanceof HTMLInputElement)
    return event.target.type === "text" || NAVIGATION.test(event.key);
  return event.target instanceof HTMLButtonElement && (event.key === "Enter" || event.key === " ");
}

function isControl(target: EventTarget): boolean {
  return target instanceof Element && target.matches(".ipz-button, .ipz-transport input");
}

export function captureKeys(
  root: HTMLElement,
  signal: AbortSignal,
  pressed: (event: KeyboardEvent) => void,
  escaped: () => boolean,
): void {
  root.tabIndex = 0;

  // Notebook 7 takes every key unless this attribute is set, but left on it kills Shift+Enter.
  const decide = (event: KeyboardEvent) => {
    if (event.composedPath().includes(root)) root.toggleAttribute(SUPPRESS, isOurs(event));
  };
  window.addEventListener("keydown", decide, { capture: true, signal });

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      if (escaped()) return event.stopPropagation();
      const cell =
        root.closest<HTMLElement>(".jp-Cell") ?? frameElement?.closest<HTMLElement>(".jp-Cell");
      cell ? cell.focus({ preventScroll: true }) : (event.target as HTMLElement).blur();
    } else if (isOurs(event)) {
      event.stopPropagation();
      if (isNative(event)) return;
      event.preventDefault();
      // After a game key, the arrows should go to the game too, and not to the slider.
      if (event.target instanceof HTMLInputElement) root.focus({ preventScroll: true });
      pressed(event);
    }
  });

  // After a click on a button or a slider, keys should play, and not work that control again.
  root.addEventListener("click", (event) => {
    if (event.detail > 0 && event.composedPath().some(isControl)) {
      root.focus({ preventScroll: true });
    }
  });
}
