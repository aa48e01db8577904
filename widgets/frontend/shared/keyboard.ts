// Keeping a game's keys from the notebook, where "x" cuts a cell and "0 0" restarts the kernel.

const SUPPRESS = "data-lm-suppress-shortcuts";
const NAVIGATION = /^(Arrow|Page|Home|End)/;

function isOurs(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (event.key === "Enter") return !event.shiftKey;
  return event.key.length === 1 || NAVIGATION.test(event.key);
}

/** Whether the focused control has its own use for the key. */
function isNative(event: KeyboardEvent): boolean {
  if (event.target instanceof HTMLInputElement) return NAVIGATION.test(event.key);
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
      // Whoever plays a key means the next one for the game too, and not for a slider.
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
