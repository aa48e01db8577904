// What can have become of a node, and the legend that says so.

import { html } from "../shared/dom";
import type { SearchScene } from "./scene";

/** Of the nodes on one cell of a map, the one whose role comes first here is shown. */
export const ROLES = {
  path: { colour: "#74e093", sign: "★" },
  current: { colour: "#ffc21a", sign: "▸" },
  frontier: { colour: "#8cc8ff", sign: "#" },
  "expanded again": { colour: "#ff8a50", sign: "↻" },
  explored: { colour: "#c9d1d9", sign: "✓" },
  "cut off": { colour: "#dcc5f5", sign: "✂" },
  duplicate: { colour: "#f6b3ad", sign: "✕" },
};
export type Role = keyof typeof ROLES;

/** Of words on a role's colour, in either theme. */
export const DARK = "#17202a";
export const PATH_LINE = "#17a34a";

export function signOf(role: Role, { predict }: SearchScene): string {
  return role === "frontier" && predict ? "?" : ROLES[role].sign;
}

export function legend(scene: SearchScene): HTMLElement {
  const unused = { "cut off": !scene.cutOff.length, "expanded again": !scene.again.length };
  const roles = (Object.keys(ROLES) as Role[]).filter((role) => !Reflect.get(unused, role));
  const keys = roles.map((role) =>
    html(
      "span",
      { "data-role": role },
      html("i", { style: `background: ${ROLES[role].colour}` }, signOf(role, scene)),
      role === "current" ? "just expanded" : role,
    ),
  );
  return html("div", { class: "ipz-legend" }, ...keys);
}
