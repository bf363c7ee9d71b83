// Runs programs, and times them.
import { spawnSync } from "node:child_process";
import { ROOT, TARGET } from "../dist.js";

export const ERGOKU = `${TARGET}/release/ergoku`;
export const TIMER = `${TARGET}/release/ergoku-bench`;
export const RUSTOKU = `${ROOT}/target/rustoku/release/bench-rustoku`;
const ROUNDS = 5;

/** @param {string[]} command @param {string[]} lines Its input. */
export function run([program, ...args], lines = []) {
  const input = lines.map((line) => `${line}\n`).join("");
  const env = { ...process.env, LC_ALL: "C", TIMEFORMAT: "%R %U %S" };
  const result = spawnSync(program, args, { input, env, encoding: "utf8", maxBuffer: Infinity });
  if (result.status !== 0) throw new Error(`${program} failed: ${result.error ?? result.stderr}`);
  return { output: result.stdout.trim(), errors: result.stderr.trim() };
}

/** @param {string} program @returns {boolean} */
export function isInstalled(program) {
  return spawnSync(program, ["--version"]).status === 0;
}

/** Milliseconds a puzzle. @param {string[]} command @param {string[]} puzzles */
export function time(command, puzzles, keepsOutput = false) {
  const script = keepsOutput ? 'time "$@"' : 'time "$@" >/dev/null';
  const { output, errors } = run(["bash", "-c", script, "bash", ...command], puzzles);
  const [wall, user, system] = errors.split("\n").at(-1).split(" ").map(Number);
  const perPuzzle = 1000 / puzzles.length;
  return { output, wall: wall * perPuzzle, cpu: (user + system) * perPuzzle };
}

/**
 * The least that each timer gives. They take turns, so that a busy spell slows them alike.
 * @param {(() => number | Promise<number>)[]} timers @returns {Promise<number[]>}
 */
export async function bestOf(...timers) {
  const best = timers.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, timer] of timers.entries()) {
      best[index] = Math.min(best[index], await timer());
    }
  }
  return best;
}

/** The command on one thread. @param {string[]} args @returns {string[]} */
export function oneThread(...args) {
  return [ERGOKU, ...args, "--threads", "1"];
}
