// Builds widgets/static from widgets/frontend. With --check, fails if the committed files differ.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const checking = process.argv.includes("--check");
const outdir = "widgets/static";
const widgets = readdirSync("widgets/frontend").filter((name) => name !== "shared");

const { outputFiles } = await build({
  entryPoints: widgets.map((name) => ({ in: `widgets/frontend/${name}/index.ts`, out: name })),
  outdir,
  bundle: true,
  loader: { ".svg": "dataurl" },
  minify: true,
  format: "esm",
  // anywidget needs these, for AbortSignal.any
  target: ["chrome116", "firefox124", "safari17.4"],
  write: !checking,
});

if (checking) {
  const built = outputFiles.map((file) => basename(file.path));
  const stale = outputFiles
    .filter((file) => !existsSync(file.path) || readFileSync(file.path, "utf8") !== file.text)
    .map((file) => basename(file.path))
    .concat(readdirSync(outdir).filter((name) => !built.includes(name)));
  if (stale.length > 0) {
    console.error(`Stale in ${outdir}: ${stale.join(", ")}. Run: make bundle`);
    process.exit(1);
  }
}
