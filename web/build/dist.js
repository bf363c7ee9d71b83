// target/dist/, where a release's archives gather.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CARGO_HOME, toolchain } from "./remap.js";

export const ROOT = resolve(fileURLToPath(new URL("../..", import.meta.url)));
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const DIST = join(ROOT, "target/dist");
export const [, VERSION] = /^version = "(.+)"/m.exec(await readFile(join(ROOT, "Cargo.toml")));
const CHECKSUMS = join(DIST, "SHA256SUMS");

/** @param {Record<string, Buffer>} files Throws if one holds a path of this machine. */
export function refuseLocalPaths(files) {
  const sources = ["crates", "web"].map((name) => join(ROOT, name));
  // The toolchain's own folder may be as common a text as `/usr`. Only its sources get named.
  const paths = [CARGO_HOME, join(toolchain(), "lib/rustlib"), TARGET, ...sources];
  for (const [name, content] of Object.entries(files)) {
    const path = paths.find((path) => content.includes(path));
    if (path) throw new Error(`${name} holds the path ${path}. Is RUSTFLAGS set? Unset it.`);
  }
}

/** @returns {Promise<Map<string, string>>} Those of the archives so far, by name. */
async function checksums() {
  const text = existsSync(CHECKSUMS) ? await readFile(CHECKSUMS, "utf8") : "";
  return new Map([...text.matchAll(/^(\w+) {2}(.+)$/gm)].map(([, sum, name]) => [name, sum]));
}

/** @param {string} name @param {Uint8Array} content Adds an archive, and its checksum. */
export async function publish(name, content) {
  await mkdir(DIST, { recursive: true });
  await writeFile(join(DIST, name), content);
  const sums = await checksums();
  sums.set(name, createHash("sha256").update(content).digest("hex"));
  const lines = [...sums.keys()].sort().map((file) => `${sums.get(file)}  ${file}\n`);
  await writeFile(CHECKSUMS, lines.join(""));
  console.log(`Wrote target/dist/${name}`);
}
