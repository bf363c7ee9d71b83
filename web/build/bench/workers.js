// Long plans and ratings in the site's own worker, alone and with its helpers.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { ROOT } from "../dist.js";
import { hash } from "../stamp.js";
import { inChromium } from "./browser.js";
import { DEEPEST, HARD, HARDEST } from "./collections.js";
import { figure, printTable, sum } from "./report.js";

const ROUNDS = 3;

/**
 * Runs in the page: the ms of each puzzle's rating and plan, on a worker that sees so many cores.
 * Each search gets a new worker, so the start of its helpers counts.
 * @param {string} site @param {string} stamp @param {string[]} puzzles @param {number[]} coreCounts
 * @param {number} rounds
 */
async function timeSearches(site, stamp, puzzles, coreCounts, rounds) {
  const { default: start, App, Search } = await import(`${site}app-engine.js`);
  const compiled = await WebAssembly.compile(await (await fetch(`${site}app.wasm`)).arrayBuffer());
  await start({ module_or_path: compiled });
  const script = await (await fetch(`${site}app-worker.js`)).text();

  const requestsOf = (puzzle) => {
    const app = new App("en");
    const query = `p=${puzzle}&view=solution`;
    const { rating, path } = Object.fromEntries(
      app.act({ start: { query, bookmark: null, latest: null } }).searches,
    );
    const search = new Search(Uint8Array.from(path));
    while (!search.finished) app.receive("path", search.nextReply(Boolean));
    return {
      Rating: rating,
      Plan: Object.fromEntries(app.act({ short: { switch: true } }).searches).path,
    };
  };
  const time = async (search, cores) => {
    const seen = `Object.defineProperty(navigator, "hardwareConcurrency", { value: ${cores} });`;
    const url = URL.createObjectURL(new Blob([seen, script], { type: "text/javascript" }));
    const worker = new Worker(url, { type: "module" });
    const ask = (job) =>
      new Promise((resolve, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message));
        worker.onmessage = ({ data }) =>
          data.progress || (data.answer ? resolve(data.answer) : reject(new Error(data.failure)));
        worker.postMessage({ id: 0, job, file: "app.wasm", hash: stamp, compiled, packs: [] });
      });
    await ask();
    const begun = performance.now();
    const { news } = await ask({ search });
    const ms = performance.now() - begun;
    worker.terminate();
    return { ms, reply: news.join() };
  };

  const times = { Rating: [], Plan: [] };
  for (const puzzle of puzzles) {
    for (const [kind, search] of Object.entries(requestsOf(puzzle)).filter(([, any]) => any)) {
      const [best, replies] = [coreCounts.map(() => Infinity), new Set()];
      for (let round = 0; round < rounds; round++) {
        for (const [index, cores] of coreCounts.entries()) {
          const { ms, reply } = await time(search, cores);
          best[index] = Math.min(best[index], ms);
          replies.add(reply);
        }
      }
      if (replies.size > 1) throw new Error(`${kind} of ${puzzle} depends on the workers`);
      times[kind].push(best);
    }
  }
  return times;
}

export async function workers() {
  const stamp = hash(readFileSync(`${ROOT}/dist/app.wasm`));
  // With fewer than three, a worker would start no helper.
  const coreCounts = [1, Math.max(3, availableParallelism())];
  const rows = [];
  await inChromium(async (page, site) => {
    await page.goto(`${site}icon.svg`);
    for (const collection of [HARD, HARDEST, DEEPEST]) {
      const puzzles = collection.sample(DEEPEST.few);
      const times = await page.evaluate(timeSearches, site, stamp, puzzles, coreCounts, ROUNDS);
      for (const [kind, pairs] of Object.entries(times)) {
        const [one, all] = [0, 1].map((side) => sum(pairs.map((ms) => ms[side])) / pairs.length);
        rows.push([kind, collection.name, pairs.length, ...[one, all, one / all].map(figure)]);
      }
    }
  });
  const note = `Mean ms of wall time in Chromium, each puzzle at its best of ${ROUNDS}.`;
  const head = [
    "Search",
    "Collection",
    "Puzzles",
    "One worker",
    `${Math.min(4, coreCounts[1] - 1)} workers`,
  ];
  printTable("Several workers", note, [...head, "Speed-up"], rows);
}
