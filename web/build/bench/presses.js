// How many presses of Hint a game takes. The counts are the same on every machine.
import { generated } from "./collections.js";
import { run, TIMER } from "./programs.js";
import { printTable, quantile } from "./report.js";

const PUZZLES = 100;
const COUNTS = [
  "All presses",
  "Presses on eliminations",
  "Steps that only eliminate",
  "Longest run with no digit, in steps",
  "Longest run with no digit, in presses",
];

export function presses() {
  const lines = run([TIMER, "presses"], generated("expert", PUZZLES)).output.split("\n");
  const games = lines.map((line) => line.split("\t").map(Number));
  const spread = (column) => {
    const counts = games.map((game) => game[column]);
    return [quantile(counts, 0.5), quantile(counts, 1)];
  };
  printTable(
    "Presses of Hint",
    `For each of ${games.length} Expert puzzles, played by **Hint** alone with no notes. The counts are the same on every machine.\n` +
      "The last two columns compare hints that always give the easiest step, in four presses.",
    ["Count", "Median", "Worst", "Easiest step: median", "Easiest step: worst"],
    COUNTS.map((name, index) => [name, ...spread(index), ...spread(COUNTS.length + index)]),
  );
}
