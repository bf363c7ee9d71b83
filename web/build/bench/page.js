// The real page on a slow CPU: a return visit, the main thread's tasks, and memory.
import { inChromium } from "./browser.js";
import { DEEPEST, scaled } from "./collections.js";
import { figure, printTable, quantile, sum } from "./report.js";
import { longest, SLOWDOWN, slowDown, takeLongTasks } from "./slow.js";

/** @typedef {import("./browser.js").Page} Page */

const VISITS = 3;
const PUZZLES = 2;
const NEXT_STEPS = 10;

/** @param {Page} page */
export function ratingEnds(page) {
  return page.waitForFunction(() =>
    /\d|Not rated/.test(document.getElementById("rating").textContent),
  );
}

/** Runs in the page from its start. From Home, the way to a board is Continue. */
function timeFirstBoard() {
  window.firstBoard = (async () => {
    do await painted();
    while (!document.querySelector("[role=gridcell]"));
    if (document.body.dataset.view === "home") {
      document.getElementById("home-continue").click();
      await painted();
    }
    if (document.body.dataset.view !== "play") throw new Error("There is no board.");
    return performance.now();
  })();
}

/** Runs in the page: clicks, and waits until every search for a path has ended. */
async function press(/** @type {string[]} */ selectors, waits = false) {
  for (const selector of selectors) {
    // Only a task of the page's own is reported.
    await painted();
    document.querySelector(selector).click();
  }
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (waits && document.querySelector(":is(#busy, #short-busy):not([hidden])"));
}

/** Runs in the page: the number of the step with the chart's tallest bar. */
function hardestStep() {
  const bars = [...document.querySelector("#bars").children];
  const heights = bars.map((bar) => Number(bar.style.getPropertyValue("--difficulty")));
  return heights.indexOf(Math.max(...heights)) + 1;
}

/** The bytes of one thread. @param {import("puppeteer-core").CDPSession} thread */
async function memoryOf(thread) {
  const { usedSize: heap } = await thread.send("Runtime.getHeapUsage");
  const expression = "WebAssembly.Memory.prototype";
  const prototypeObjectId = (await thread.send("Runtime.evaluate", { expression })).result.objectId;
  const { objects } = await thread.send("Runtime.queryObjects", { prototypeObjectId });
  const { result } = await thread.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration: "function () { return this.map((memory) => memory.buffer.byteLength); }",
    returnByValue: true,
  });
  return { heap, wasm: sum(result.value) };
}

/** @param {Page} page @returns {Promise<string[]>} In MB. */
async function memory(page) {
  // The helpers of a long search end by themselves, and one that is ending never answers.
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const threads = [await page.createCDPSession(), ...page.workers().map(({ client }) => client)];
  const [main, ...workers] = await Promise.all(threads.map(memoryOf));
  const heaps = sum([main, ...workers].map(({ heap }) => heap));
  const bytes = [main.wasm, sum(workers.map(({ wasm }) => wasm)), heaps];
  return [...bytes, sum(bytes)].map((size) => figure(size / 1e6));
}

/** Leaves a game begun and the site kept. @param {Page} page @param {string} url */
async function firstVisit(page, url) {
  await page.goto(url);
  await page.waitForSelector("[role=gridcell]");
  await page.$eval("#fill-notes", (button) => button.click());
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto("about:blank");
}

/**
 * Hands `use` a new, slow tab that the service worker has woken to serve.
 * @template T @param {Page} idle @param {string} url @param {(page: Page) => Promise<T>} use
 */
async function returnVisit(idle, url, use) {
  const protocol = await idle.createCDPSession();
  await protocol.send("ServiceWorker.enable");
  await protocol.send("ServiceWorker.stopAllWorkers");
  const page = await idle.browser().newPage();
  page.setDefaultTimeout(idle.getDefaultTimeout());
  await slowDown(page);
  await page.evaluateOnNewDocument(timeFirstBoard);
  await page.goto(url);
  const isKept = await page.evaluate(() => navigator.serviceWorker.controller !== null);
  if (!isKept) throw new Error("The site was not kept.");
  return use(page).finally(() => page.close());
}

/** @param {Page} idle @param {string} url @returns {Promise<string[]>} */
async function firstBoards(idle, url) {
  const [times, tasks] = [[], []];
  for (let visit = 0; visit < scaled(VISITS); visit++) {
    await returnVisit(idle, url, async (page) => {
      times.push(await page.evaluate("firstBoard"));
      tasks.push(...(await takeLongTasks(page)));
    });
  }
  return [...[0.5, 1].map((share) => figure(quantile(times, share))), longest(tasks)];
}

/** It begins at the first board, while the rating runs. @param {Page} page */
async function journey(page) {
  const tasksOf = async (selectors, waits) => {
    await page.evaluate(press, selectors, waits);
    return longest(await takeLongTasks(page));
  };
  await page.evaluate("firstBoard");
  await takeLongTasks(page);
  const tasks = [
    await tasksOf(["#tab-solution"]),
    await tasksOf(Array(NEXT_STEPS).fill("#next")),
    await tasksOf(["#solve-all"], true),
  ];
  const ending = await page.$eval("#sentence", ({ textContent }) => textContent);
  if (!ending.includes("Solved")) throw new Error(`Solve all ends with: ${ending}`);
  const place = await page.evaluate(hardestStep);
  const row = `#path li:nth-child(${place + 1} of :not(:has(.fold))) button`;
  for (const selector of [row, "#go-home", "#home-statistics"]) {
    tasks.push(await tasksOf([selector]));
  }
  await ratingEnds(page);
  return { tasks, memory: await memory(page) };
}

export async function page() {
  const puzzles = DEEPEST.sample(PUZZLES);
  const [starts, journeys] = [[], []];
  await inChromium(async (idle, site) => {
    const urls = puzzles.map((puzzle) => `${site}?p=${puzzle}`);
    await firstVisit(idle, urls[0]);
    starts.push(["The bare page, then Continue", ...(await firstBoards(idle, site))]);
    starts.push(["A puzzle's link", ...(await firstBoards(idle, urls[0]))]);
    for (const url of urls) journeys.push(await returnVisit(idle, url, journey));
  }, true);
  const rows = (part) =>
    journeys.map((one, index) => [`${DEEPEST.name}, ${index + 1}`, ...one[part]]);
  const slowed = `with the CPU slowed ${SLOWDOWN} times`;
  printTable(
    "A return visit",
    `Ms until the first board is painted, from the service worker's cache, ${slowed}.`,
    ["Address", "Median", "Slowest", "Long tasks"],
    starts,
  );
  printTable(
    "The main thread on the hardest puzzles",
    `The longest task over 50 ms (and how many there were), ${slowed}.`,
    ["Puzzle", "Solution", "Next step", "Solve all", "Hardest step", "Home", "Statistics"],
    rows("tasks"),
  );
  printTable(
    "The page's memory",
    "MB at the end of the same visits.",
    ["Puzzle", "Page's wasm", "Workers' wasm", "JS heaps", "Total"],
    rows("memory"),
  );
}
