// The npm package in Chromium, beside the same work done natively.
import { readFileSync } from "node:fs";
import { ROOT } from "../dist.js";
import { inChromium } from "./browser.js";
import { COLLECTIONS, scaled } from "./collections.js";
import { bestOf, oneThread, run, TIMER, time } from "./programs.js";
import { figure, printTable, quantile, sum } from "./report.js";

const LEVELS = ["easy", "medium", "hard", "expert", "extreme"];
const SEEDS = 50;

/** Runs in the page. @param {string} url @param {string} name @param {unknown[]} inputs */
async function timeCalls(url, name, inputs) {
  const ergoku = await import(url);
  await ergoku.init();
  // Chromium optimises only the functions that have run for a while.
  const warm = performance.now() + 300;
  for (let i = 0; performance.now() < warm; i++) ergoku[name](inputs[i % inputs.length]);
  const moments = [performance.now()];
  for (const input of inputs) {
    ergoku[name](input);
    moments.push(performance.now());
  }
  return inputs.map((_, index) => moments[index + 1] - moments[index]);
}

/** @param {(calls: (name: string, inputs: unknown[]) => Promise<number[]>) => Promise<void>} use */
function withPackage(use) {
  const { exports } = JSON.parse(
    readFileSync(`${ROOT}/target/package/ergoku/package.json`, "utf8"),
  );
  return inChromium(async (page, site) => {
    await page.goto(`${site}ergoku/package.json`);
    const url = `${site}ergoku/${exports["."].default}`;
    await use((name, inputs) => page.evaluate(timeCalls, url, name, inputs));
  });
}

export async function wasm() {
  const rows = [];
  await withPackage(async (calls) => {
    for (const collection of COLLECTIONS) {
      const { name, few, rated } = collection;
      const row = [name];
      for (const [size, verb, ...flags] of [
        [few, "solve", "--steps"],
        [Math.min(few, rated), "rate"],
      ]) {
        const puzzles = collection.sample(size);
        const [ms, native] = await bestOf(
          async () => sum(await calls(verb, puzzles)) / puzzles.length,
          () => time(oneThread(verb, ...flags, "--json"), puzzles).cpu,
        );
        row.push(`${figure(ms)} (${puzzles.length})`, figure(ms / native));
      }
      rows.push(row);
    }
  });
  const note =
    "Ms a puzzle in Chromium (puzzles timed). `solve()` words every step, so it is set against\n" +
    "`ergoku solve --steps --json`, and `rate()` against `ergoku rate --json`.";
  const head = ["Puzzles", "`solve()`", "÷ native", "`rate()`", "÷ native"];
  printTable("WebAssembly", note, head, rows);
}

export async function generator() {
  const seeds = Array.from({ length: scaled(SEEDS) }, (_, index) => index + 1);
  const spread = (times) => [quantile(times, 0.5), sum(times) / times.length, Math.max(...times)];
  const rows = [];
  await withPackage(async (calls) => {
    for (const level of LEVELS) {
      const { output } = run([TIMER, "generator", level, String(seeds.length)]);
      const wishes = seeds.map((seed) => ({ level, seed }));
      const times = [output.split("\n").map(Number), await calls("generate", wishes)];
      rows.push([`\`${level}\``, ...times.flatMap(spread).map(figure)]);
    }
  });
  const head = ["Native median", "Mean", "Slowest", "Chromium median", "Mean", "Slowest"];
  const note = `Wall ms for the first puzzle of seeds 1 to ${seeds.length}.`;
  printTable("Generator", note, ["Level", ...head], rows);
}
