// The puzzles to time: public collections where they are at hand, or else generated ones.
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ROOT } from "../dist.js";
import { ERGOKU, run } from "./programs.js";

const DATA = resolve(ROOT, process.env.DATA || "../shared/data");
const PUZZLES = /^[.\d]{81}/gm;
const SCALE = Number(process.env.SCALE || 1);
if (!(SCALE > 0)) throw new Error("SCALE must be a number above 0");

/** @param {number} count @returns {number} */
export function scaled(count) {
  return Math.ceil(count * SCALE);
}

/** @param {string} level @param {number} count @returns {string[]} */
export function generated(level, count) {
  const command = [ERGOKU, "generate", "--seed=1", `--level=${level}`, `--count=${scaled(count)}`];
  return run(command).output.match(PUZZLES);
}

class Collection {
  #puzzles;

  /**
   * @param {string} name
   * @param {string} level Of the generated puzzles that stand in for a missing file.
   * @param {{ many: number, few: number, rated: number }} sizes Of the samples for the command,
   * for slower measurements, and for rating.
   */
  constructor(name, level, { many, few, rated = many }) {
    const file = resolve(DATA, `${name}.txt`);
    const isPublic = existsSync(file);
    Object.assign(this, { name: isPublic ? name : `generated ${level}`, many, few, rated });
    this.read = () =>
      isPublic ? readFileSync(file, "utf8").match(PUZZLES) : generated(level, many);
  }

  /** About this many puzzles, evenly spaced. @param {number} count @returns {string[]} */
  sample(count) {
    this.#puzzles ??= this.read();
    if (!this.#puzzles) throw new Error(`${this.name} has no puzzle at the start of a line`);
    const stride = Math.max(1, Math.round(this.#puzzles.length / scaled(count)));
    return this.#puzzles.filter((_, index) => index % stride === 0);
  }
}

export const EASIEST = new Collection("17-clue", "medium", { many: 24_576, few: 2000 });
export const HARD = new Collection("hard", "hard", { many: 367, few: 60 });
export const HARDEST = new Collection("hardest", "expert", { many: 94, few: 12, rated: 19 });
export const DEEPEST = new Collection("depth-3", "extreme", { many: 100, few: 12, rated: 20 });
export const COLLECTIONS = [EASIEST, HARD, HARDEST, DEEPEST];
