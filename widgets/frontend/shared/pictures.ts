// Pictures on their way to Python, which decodes them, and on their way back.

import { button, html } from "./dom";
import type { GameSnapshot, Shell } from "./shell";

// Jupyter silently loses a message of 10 MiB, and small ones show progress on a slow link.
const CHUNK_BYTES = 250_000;

async function upload<S extends GameSnapshot>(shell: Shell<S>, type: string, file: File) {
  const { name, size } = file;
  for (let offset = 0; offset === 0 || offset < size; offset += CHUNK_BYTES) {
    shell.showProgress(`Sending the picture: ${Math.floor((100 * offset) / (size || 1))}%`);
    const data = await file.slice(offset, offset + CHUNK_BYTES).arrayBuffer();
    await new Promise<void>((answered) => shell.send({ type, name, size, offset }, answered, data));
    if (shell.link.lost || shell.snapshot.notice) return;
  }
}

function send<S extends GameSnapshot>(shell: Shell<S>, type: string, file: File | undefined): void {
  if (!file) return;
  upload(shell, type, file)
    .finally(() => shell.showProgress(null))
    .catch(() => shell.say({ kind: "refusal", text: `${file.name} could not be read` }));
}

/** A button that asks for a file and sends it in messages of this type. */
export function fileButton<S extends GameSnapshot>(shell: Shell<S>, name: string, type: string) {
  const input = html("input", { type: "file", accept: "image/*,.heic,.heif", hidden: "" });
  input.addEventListener("change", () => {
    send(shell, type, input.files?.[0]);
    input.value = ""; // so that the same file can be chosen again
  });
  return html(
    "span",
    {},
    button(name, () => input.click()),
    input,
  );
}

/** Adds Shuffle and Open picture, and takes a picture dropped on the game. */
export function addPictureTools<S extends GameSnapshot>(shell: Shell<S>): void {
  if (shell.link.recorded) return;
  shell.tools.append(button("Shuffle", () => shell.steer({ type: "shuffle" })));
  shell.menu.add(fileButton(shell, "Open picture", "picture"));
  for (const type of ["dragenter", "dragover", "dragleave", "drop"] as const) {
    shell.root.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      shell.root.classList.toggle("ipz-dropping", type === "dragenter" || type === "dragover");
      if (type === "drop") send(shell, "picture", event.dataTransfer.files[0]);
    });
  }
}

/** Hosts disagree on the class of a buffer, but all have these three fields. */
export function jpegBlob({ buffer, byteOffset, byteLength }: ArrayBufferView): Blob {
  const bytes = new Uint8Array(buffer as ArrayBuffer, byteOffset, byteLength);
  return new Blob([bytes], { type: "image/jpeg" });
}

/** Returns a function that keeps a CSS variable set to the latest picture. */
export function pictureVariable(element: HTMLElement, name: string, signal: AbortSignal) {
  let url = "";
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  return (jpeg: ArrayBufferView | null | undefined): void => {
    URL.revokeObjectURL(url);
    url = jpeg ? URL.createObjectURL(jpegBlob(jpeg)) : "";
    element.style.setProperty(name, url ? `url("${url}")` : "none");
  };
}
