// One code path for mouse, pen and touch.

import { distance, type Point } from "./geometry";

export interface Gesture {
  move?(to: Point): void;
  /** A tap is a press that hardly moved. */
  end(at: Point, tapped: boolean): void;
  /** By Esc, by a second finger, or by letting go outside the widget. */
  cancel(escaped?: boolean): void;
}

const TAP_PIXELS = 6;

/** Points are shares of the element's box: (0, 0) is its top left, (1, 1) its bottom right. */
export function onDrag(
  element: HTMLElement,
  begin: (at: Point, event: PointerEvent) => Gesture | undefined,
): void {
  let active: { gesture: Gesture; pointer: number; from: Point; moved: boolean } | undefined;

  const locate = (event: PointerEvent): Point => {
    const box = element.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };

  const finish = (): Gesture | undefined => {
    const gesture = active?.gesture;
    active = undefined;
    window.removeEventListener("keydown", cancelOnEscape, true);
    return gesture;
  };
  const cancelOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation(); // the game keeps the focus
    finish()?.cancel(true);
  };

  element.addEventListener("pointerdown", (event) => {
    if (active && event.pointerType === "touch" && !event.isPrimary) {
      finish()?.cancel(); // a second finger begins a pinch
      return;
    }
    if (active || event.button !== 0) return;
    const gesture = begin(locate(event), event);
    if (!gesture) return;
    event.preventDefault(); // which leaves the focus in the code editor, so move it by hand
    element.closest<HTMLElement>(".ipypuzzles")?.focus({ preventScroll: true });
    element.setPointerCapture(event.pointerId);
    active = { gesture, pointer: event.pointerId, from: [event.x, event.y], moved: false };
    window.addEventListener("keydown", cancelOnEscape, true);
  });

  element.addEventListener("pointermove", (event) => {
    if (active?.pointer !== event.pointerId) return;
    active.moved ||= distance(active.from, [event.x, event.y]) > TAP_PIXELS;
    if (active.moved) active.gesture.move?.(locate(event));
  });

  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const) {
    element.addEventListener(type, (event) => {
      if (active?.pointer !== event.pointerId) return;
      const { gesture, moved } = active;
      finish();
      type === "pointerup" && isInside(event, element.closest(".ipypuzzles") ?? element)
        ? gesture.end(locate(event), !moved)
        : gesture.cancel();
    });
  }

  // A finger on something that moves must not scroll the page; anywhere else it should.
  element.addEventListener("touchstart", (event) => active && event.preventDefault(), {
    passive: false,
  });
}

function isInside({ clientX: x, clientY: y }: PointerEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** For a button whose pointer presses `onDrag` handles: a press by key or by screen reader. */
export function onActivate(element: HTMLElement, activated: () => void): void {
  element.addEventListener("click", (event) => {
    if (event.detail === 0 && element.ariaDisabled !== "true") activated();
  });
}
