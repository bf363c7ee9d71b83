// `make bench`: prints the tables that PARTS names, or all. See docs/performance.md.
import { readFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, machine, type } from "node:os";
import { ROOT } from "../dist.js";
import { hints } from "./hints.js";
import { batches, solvers, techniques } from "./native.js";
import { page } from "./page.js";
import { presses } from "./presses.js";
import { ERGOKU, isInstalled, run } from "./programs.js";
import { generator, wasm } from "./wasm.js";
import { workers } from "./workers.js";

const PARTS = { solvers, techniques, batches, wasm, hints, presses, page, workers, generator };

const chosen = process.env.PARTS?.match(/[^\s,]+/g) ?? Object.keys(PARTS);
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const lock = readFileSync(`${ROOT}/crates/bench/rustoku/Cargo.lock`, "utf8");
const versions = [ERGOKU, "rustc", process.env.CHROMIUM, "qqwing"]
  .filter(isInstalled)
  .map((program) => run([program, "--version"]).output.match(/^\D*[\d.]+/)[0])
  .concat(`rustoku-lib ${lock.match(/name = "rustoku-lib"\s+version = "(.*)"/)[1]}`);
const processor = `${cpus()[0].model}, ${availableParallelism()} cores`;
console.log(`${processor}, ${type()} ${machine()}, load average ${loadavg()[0].toFixed(1)}.`);
console.log(`${versions.join(", ")}.`);

for (const name of chosen) await PARTS[name]();
