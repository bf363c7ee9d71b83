// Trunk's hook: bundles the scripts and styles around the bindings that Trunk has just built.
import { execFileSync } from "node:child_process";
import { cp, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle, ENTRIES, hashesOf } from "./bundler.js";
import { languageFiles, writeLanguages } from "./languages.js";
import { NOTICES, webNotices } from "./notices.js";
import { filesIn, hash, hashFiles, markPage, pinAssets } from "./stamp.js";
import { WIDGET_KIT, widgetKit } from "./widget-kit.js";
import { fillLabels, TRANSLATIONS } from "./words.js";

const staging = process.env.TRUNK_STAGING_DIR;
const MODULES = {
  app: "app.wasm",
  widget: "widget.wasm",
  expert: "widget-expert.wasm",
  advanced: "widget-advanced.wasm",
  imports: "widget-imports.wasm",
  vision: "vision.wasm",
};
const WORKERS = { "app-worker.js": "workers/app.ts", "worker.js": "workers/widget.ts" };
const VISION_WORKER = { "vision-worker.js": "workers/vision.ts" };
const VISION_SCRIPT = { "vision.js": "vision/main.ts" };
const APP = { "app.js": "app/main.ts", "app.css": "app/app.css" };
const PAGES = { "widget.js": "widget/main.ts" };
for (const page of ["print", "learn", "embed", "builder"]) {
  Object.assign(PAGES, {
    [`${page}.js`]: `${page}/main.ts`,
    [`${page}.css`]: `${page}/${page}.css`,
  });
}

/** @param {Record<string, string>} entries @param {object} constants */
function write(entries, constants) {
  return bundle(entries, { bindings: staging, outdir: staging, constants });
}

// Each file holds the hashes of those that it loads, so they are written in that order.
for (const [name, file] of Object.entries(MODULES)) {
  await rename(join(staging, `${name}-engine_bg.wasm`), join(staging, file));
}
// Trunk's own call of cargo has ended by now, so the lock is free.
await writeLanguages(staging);
const languages = TRANSLATIONS.flatMap(languageFiles);
await write(VISION_WORKER, {});
const { vision, ...engines } = MODULES;
const visionFiles = [vision, ...Object.keys(VISION_WORKER)];
await write(VISION_SCRIPT, { HASHES: await hashesOf(staging, [...visionFiles, ...languages]) });
await write(WORKERS, { HASHES: await hashesOf(staging, Object.values(engines)) });
const HASHES = await hashesOf(staging, [
  ...Object.values(engines),
  ...Object.keys(WORKERS),
  ...languages,
]);
await write(PAGES, { HASHES });
await write(APP, {
  HASHES: { ...HASHES, ...(await hashesOf(staging, Object.keys(VISION_SCRIPT))) },
});
for (const name of Object.keys(MODULES)) await rm(join(staging, `${name}-engine.js`));

await cp(join(ENTRIES, "offline/static"), staging, { recursive: true });
const assets = await hashFiles(staging);
const html = await readFile(join(staging, "index.html"), "utf8");
await writeFile(join(staging, "index.html"), pinAssets(fillLabels(html), assets));
for (const name of ["print", "embed", "builder"]) {
  const source = await readFile(join(ENTRIES, name, `${name}.html`), "utf8");
  await writeFile(join(staging, `${name}.html`), pinAssets(fillLabels(source), assets));
}

const course = join(staging, "learn");
const builder = ["run", "--quiet", "--package", "ergoku-lessons", "--"];
execFileSync("cargo", [...builder, join(ENTRIES, "learn/lessons"), course], { stdio: "inherit" });
for (const name of await filesIn(course)) {
  const file = join(course, name);
  if (name.endsWith(".html"))
    await writeFile(file, pinAssets(await readFile(file, "utf8"), assets));
}

// This lists every file so far. Under `trunk serve` it lists none.
const isLive = html.includes("__TRUNK_ADDRESS__");
// Only a reader without scripts, and so without a service worker, needs the course's pictures.
const isKept = ([file]) => !isLive && !file.startsWith("learn/pictures/");
const FILES = Object.fromEntries(Object.entries(await hashFiles(staging)).filter(isKept));
for (const file of Object.keys(FILES).filter((name) => name.endsWith(".html"))) {
  FILES[file] = await markPage(join(staging, file));
}
const lessonsIn = (tag) => Object.keys(FILES).filter((file) => file.startsWith(`learn/${tag}/`));
const EXTRAS = Object.fromEntries([
  ["vision", [...visionFiles, ...Object.keys(VISION_SCRIPT)]],
  ...TRANSLATIONS.map((tag) => [tag, [...languageFiles(tag), ...lessonsIn(tag)]]),
]);
await write(
  { "service-worker.js": "offline/service-worker.ts" },
  { FILES, EXTRAS, BUILD: hash(JSON.stringify(FILES)) },
);

// No page needs these offline.
await writeFile(join(staging, NOTICES), webNotices());
await writeFile(join(staging, WIDGET_KIT), await widgetKit(staging));
