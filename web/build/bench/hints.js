// Games played by hints alone: many in the engine, and a few through the real page on a slow CPU.
import { inChromium } from "./browser.js";
import { generated, HARD } from "./collections.js";
import { ratingEnds } from "./page.js";
import { figure, percent, printTable, quantile } from "./report.js";
import { longest, SLOWDOWN, slowDown, takeLongTasks } from "./slow.js";

const FRAME_MS = 16;
const PRESS_MS = 100;
const PUZZLES_IN_ENGINE = 20;
/** Each level, its number of puzzles, and how many ms the player may think before a press. */
const GAMES = [
  ["easy", 1, 0],
  ["medium", 1, 0],
  ["hard", 1, 2000],
  ["expert", 1, 2000],
  ["expert", 1, 0],
];
const QUANTILES = ["Median", "90%", "99%", "Slowest"];

/** Runs in the page: the time of each hint, from the request to its words and its picture. */
async function timeEngine(/** @type {string} */ site, /** @type {string[]} */ puzzles) {
  const { default: start, Desk, Search } = await import(`${site}app-engine.js`);
  await start();
  const desk = new Desk("en");
  const press = () => desk.input({ gesture: "hint" });
  const order = {
    seed: "0",
    date: null,
    level: "",
    symmetry: "",
    technique: "",
    isExercise: false,
  };
  const times = [];
  for (const puzzle of puzzles) {
    const source = { walks: false, puzzle, technique: "", step: "", frame: "", order };
    let now = desk.act({ open: source });
    while (!now.view.game.solved) {
      const begun = performance.now();
      const [[lane, request]] = press().searches;
      const search = new Search(Uint8Array.from(request));
      desk.receive(
        lane,
        search.nextReply(() => {}),
      );
      search.free();
      press();
      const { hint } = press().view.game;
      times.push(performance.now() - begun);
      if (hint !== "pattern") throw new Error(`no hint in ${puzzle}`);
      do now = press();
      while (now.view.game.hint !== "applied");
    }
  }
  return times;
}

/** Runs in the page: presses Hint to the end of the game, and gives the time of each press. */
async function timePresses(/** @type {number} */ thoughtMs) {
  const [title, sentence] = ["title", "sentence"].map((id) => document.getElementById(id));
  const button = document.evaluate("//button[normalize-space()='Hint']", document).iterateNext();
  const times = [];
  while (title.textContent !== "Well done") {
    if (times.length > 1000) throw new Error(`The hints end with: ${sentence.textContent}`);
    // Any more thought would only lengthen the benchmark.
    const thought = performance.now() + thoughtMs;
    while (busyWorkers.size > 0 && performance.now() < thought) await painted();
    const answered = Promise.withResolvers();
    const observer = new MutationObserver(() => title.textContent !== "Hint" && answered.resolve());
    observer.observe(title.closest("section"), { childList: true, subtree: true });
    const start = performance.now();
    button.click();
    await answered.promise;
    observer.disconnect();
    await painted();
    times.push(performance.now() - start);
  }
  return times;
}

/** @param {number[]} times @param {number} limit @returns {string[]} */
function spread(times, limit) {
  return [
    times.length,
    percent(times.filter((ms) => ms <= limit).length / times.length),
    ...[0.5, 0.9, 0.99, 1].map((share) => figure(quantile(times, share))),
  ];
}

async function inEngine() {
  const samples = [
    [HARD.name, HARD.sample(PUZZLES_IN_ENGINE)],
    ["generated expert", generated("expert", PUZZLES_IN_ENGINE)],
  ];
  const rows = [];
  for (const [name, puzzles] of samples) {
    const times = await inChromium(async (page, site) => {
      await page.goto(`${site}icon.svg`);
      return page.evaluate(timeEngine, site, puzzles);
    });
    rows.push([`${name} (${puzzles.length})`, ...spread(times, FRAME_MS)]);
  }
  const head = ["Puzzles", "Hints", `Within ${FRAME_MS} ms`, ...QUANTILES];
  printTable("Hints in the engine", "Ms for each hint's search and explanation.", head, rows);
}

async function onPage() {
  const rows = [];
  await inChromium(async (page, site) => {
    await slowDown(page);
    for (const [level, count, thoughtMs] of GAMES) {
      const [games, tasks] = [[], []];
      for (const puzzle of generated(level, count)) {
        // A puzzle that comes twice would resume its solved game.
        await page.goto(`${site}icon.svg`);
        await page.evaluate(() => localStorage.clear());
        await page.goto(`${site}?p=${puzzle}`);
        await ratingEnds(page);
        await takeLongTasks(page);
        games.push(await page.evaluate(timePresses, thoughtMs));
        tasks.push(...(await takeLongTasks(page)));
      }
      const first = figure(Math.max(...games.map(([ms]) => ms)));
      const puzzles = `${level} (${games.length})`;
      const thought = thoughtMs ? `up to ${thoughtMs / 1000} s` : "none";
      rows.push([puzzles, thought, ...spread(games.flat(), PRESS_MS), first, longest(tasks)]);
    }
  });
  printTable(
    "Hints on a slow page",
    `Ms from each press of Hint until its answer is painted, with the CPU slowed ${SLOWDOWN} times.`,
    [
      "Puzzles",
      "Thought",
      "Presses",
      `Within ${PRESS_MS} ms`,
      ...QUANTILES,
      "First press",
      "Long tasks",
    ],
    rows,
  );
}

export async function hints() {
  await inEngine();
  await onPage();
}
