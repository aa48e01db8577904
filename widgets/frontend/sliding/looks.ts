// How the puzzle looks: its picture, theme and wallpaper, and the tools that choose them.

import { button, html, reveal, type Toggle, toggle } from "../shared/dom";
import { addPictureTools, fileButton, pictureVariable } from "../shared/pictures";
import type { Shell } from "../shared/shell";
import type { SlidingScene, SlidingSnapshot } from "./snapshot";

export class Looks {
  private readonly numbers: Toggle;
  private readonly whole: Toggle;
  private readonly removeWallpaper: HTMLElement;
  private readonly themes = new Map<string, { swatch: HTMLElement; backdrop: HTMLElement }>();
  private readonly setPicture;
  private readonly setWallpaper;
  private scene?: SlidingScene;

  constructor(private readonly shell: Shell<SlidingSnapshot>) {
    const { stage, signal } = shell;
    this.setPicture = pictureVariable(stage, "--picture", signal);
    this.setWallpaper = pictureVariable(stage, "--wallpaper", signal);
    this.numbers = toggle("Numbers", () => shell.redraw());
    this.whole = toggle("Whole picture", () => shell.redraw());
    this.removeWallpaper = button("Remove wallpaper", () =>
      shell.send({ type: "remove_wallpaper" }),
    );

    const bar = html("div", { class: "ipz-theme-bar", role: "group", "aria-label": "Theme" });
    for (const [theme, { accent }] of Object.entries(shell.snapshot.colours)) {
      const name = theme[0].toUpperCase() + theme.slice(1);
      const dot = html("span", { style: `background: ${accent}` });
      const swatch = button(name, () => shell.send({ type: "theme", theme }), dot);
      const backdrop = html("div", { class: "ipz-backdrop", "data-theme": theme });
      swatch.classList.add("ipz-swatch");
      this.themes.set(theme, { swatch, backdrop });
      bar.append(swatch);
      stage.append(backdrop);
    }
    stage.append(html("div", { class: "ipz-backdrop ipz-wallpaper" }));
    addPictureTools(shell);
    if (shell.snapshot.switches?.distance !== undefined) shell.addSwitch("distance", "Distance");
    const { recorded } = shell.link;
    if (!recorded || shell.link.scene<SlidingScene>().picture)
      shell.menu.add(this.numbers.element, this.whole.element);
    if (!recorded)
      shell.menu.add(bar, fileButton(shell, "Set wallpaper", "wallpaper"), this.removeWallpaper);
  }

  show(snapshot: SlidingSnapshot): void {
    const { stage, link } = this.shell;
    const scene = link.scene<SlidingScene>();
    if (scene !== this.scene) this.showScene(scene, snapshot.shape);
    stage.classList.toggle("ipz-numbered", this.numbers.on || !scene.picture);
    stage.classList.toggle("ipz-whole", this.whole.on && scene.picture !== null);

    const { accent, well } = snapshot.colours[snapshot.theme];
    stage.style.setProperty("--tile", accent);
    stage.style.setProperty("--well", well);
    for (const [theme, { swatch, backdrop }] of this.themes) {
      swatch.ariaPressed = `${theme === snapshot.theme}`;
      backdrop.style.opacity = theme === snapshot.theme ? "1" : "0";
    }
  }

  private showScene(scene: SlidingScene, [rows, cols]: SlidingSnapshot["shape"]): void {
    this.scene = scene;
    const { picture, wallpaper } = scene;
    const { stage } = this.shell;
    this.setPicture(picture?.jpeg);
    this.setWallpaper(wallpaper);
    // Its size in cells, just large enough to cover the board: cropped, never stretched.
    const width = Math.max(cols, rows * (picture?.aspect ?? 1));
    stage.style.setProperty("--picture-cols", `${width}`);
    stage.style.setProperty("--picture-rows", `${width / (picture?.aspect ?? 1)}`);
    stage.classList.toggle("ipz-pictured", picture !== null);
    reveal(this.numbers.element, picture !== null);
    reveal(this.whole.element, picture !== null);
    reveal(this.removeWallpaper, wallpaper !== null);
  }
}
