import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import { OLDEST } from "./browsers/oldest.js";
import { hash } from "./stamp.js";
import { BOARD_WORDS, LANGUAGE_NAMES, LANGUAGES, PAGE_WORDS, REVIEW_WORDS } from "./words.js";

export const ENTRIES = fileURLToPath(new URL("../entries/", import.meta.url));
const target = Object.entries(OLDEST).map((browser) => browser.join(""));

/** The widget and the review import their styles as text, which esbuild would leave as it is. */
const minifiedSheets = {
  name: "minified-sheets",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, async ({ path, with: { type } }) => {
      if (type !== "text") return undefined;
      const source = await readFile(path, "utf8");
      const { code } = await transform(source, { loader: "css", minify: true, target });
      return { contents: code, loader: "text" };
    }),
};

/**
 * A script imports the bindings of a bin of crates/wasm as `#app` and so on. They keep that name,
 * as a bundle that is not minified tells where each part came from.
 * @param {string} folder
 */
const bindingsIn = (folder) => ({
  name: "bindings",
  setup(bundler) {
    const namespace = "bindings";
    bundler.onResolve({ filter: /^#\w+$/ }, ({ path }) => ({ path: path.slice(1), namespace }));
    bundler.onLoad({ filter: /./, namespace }, async ({ path }) => {
      const source = await readFile(join(folder, `${path}-engine.js`), "utf8");
      // No file has wasm-bindgen's default address, and a user's bundler would warn of that.
      const defaultAddress = /new URL\('[\w-]+_bg\.wasm', import\.meta\.url\)/;
      return { contents: source.replace(defaultAddress, "undefined") };
    });
  },
});

/**
 * The one call of the bundler.
 * @param {Record<string, string>} entries Sources by their outputs.
 * @param {object} options For esbuild, with `bindings` for the folder of wasm-bindgen's scripts.
 */
export function bundle(entries, { bindings, constants, plugins = [], ...options }) {
  const words = { BOARD_WORDS, PAGE_WORDS, REVIEW_WORDS, LANGUAGES, LANGUAGE_NAMES };
  const defined = Object.entries({ ...words, ...constants });
  return build({
    absWorkingDir: ENTRIES,
    entryPoints: Object.entries(entries).map(([out, source]) => ({
      in: source,
      out: out.replace(/\.\w+$/, ""),
    })),
    define: Object.fromEntries(defined.map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    format: "esm",
    minify: true,
    target,
    plugins: [...(bindings ? [bindingsIn(bindings)] : []), minifiedSheets, ...plugins],
    ...options,
  });
}

/** @param {string} folder @param {string[]} files @returns {Promise<Record<string, string>>} */
export async function hashesOf(folder, files) {
  const hashed = files.map(async (file) => [file, hash(await readFile(join(folder, file)))]);
  return Object.fromEntries(await Promise.all(hashed));
}
