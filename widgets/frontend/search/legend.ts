import { html } from "../shared/dom";
import { type SearchScene, signOf } from "./scene";

export function legend(scene: SearchScene): HTMLElement {
  const keys = scene.roles.map((role) =>
    html(
      "span",
      { "data-role": role.name },
      html("i", { style: `background: ${role.colour}` }, signOf(role, scene)),
      role.name,
    ),
  );
  return html("div", { class: "ipz-legend" }, ...keys);
}
