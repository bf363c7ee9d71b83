import type { Attributes } from "../../lib/attributes";
import { option } from "../../lib/controls/buttons";
import { techniqueOptions } from "../../lib/controls/dialog";
import { languageOptions } from "../../lib/controls/language-switch";
import { byId } from "../../lib/dom";
import { menus } from "../../lib/engine/whole";
import { language, say } from "../../lib/language";
import { OWN_FOLDER } from "../../lib/snippets";
import { folderIn } from "./folder";

const DEFAULTS: Attributes = { level: "medium", mode: "play", theme: "auto" };
const FIGURE_TECHNIQUE = "x-wing";

/** The form. A field shows only while it has an effect, and counts only while it shows. */
export class Options {
  readonly #mode: HTMLSelectElement = byId("mode");
  readonly #technique: HTMLSelectElement = byId("technique");
  readonly #source: HTMLSelectElement = byId("source");
  readonly #level: HTMLSelectElement = byId("level");
  readonly #seed: HTMLInputElement = byId("seed");
  readonly #puzzle: HTMLTextAreaElement = byId("puzzle");
  readonly #theme: HTMLSelectElement = byId("theme");
  readonly #language: HTMLSelectElement = byId("lang");
  readonly #width: HTMLInputElement = byId("width");
  readonly #accent: HTMLInputElement = byId("accent");
  readonly #folder: HTMLInputElement = byId("folder");
  readonly #controls: HTMLElement = byId("controls");

  /** `room` is how wide the preview can be. */
  constructor(puzzle: string | undefined, room: number, onChange: () => void) {
    this.#level.append(...menus().levels.map(option));
    this.#level.value = DEFAULTS.level ?? "";
    this.#technique.append(...techniqueOptions("canBeOrdered"));
    this.#language.append(...languageOptions());
    // A frame cannot see its host's language, so the snippets name that of the preview.
    if (language !== "en") this.#language.value = language;
    if (puzzle) [this.#source.value, this.#puzzle.value] = ["text", puzzle];
    // A width that was typed while the engine loaded stays.
    if (this.#width.value === this.#width.defaultValue) {
      this.#width.valueAsNumber = Math.max(Number(this.#width.min), Math.min(this.width, room));
    }
    this.#arrange();
    byId<HTMLFormElement>("options").addEventListener("input", () => {
      this.#arrange();
      onChange();
    });
  }

  /** Only those that differ from the element's defaults. */
  get attributes(): Attributes {
    const attributes: Attributes = {};
    for (const [name, field] of [
      ["puzzle", this.#puzzle],
      ["level", this.#level],
      ["seed", this.#seed],
      ["mode", this.#mode],
      ["technique", this.#technique],
      ["theme", this.#theme],
      ["lang", this.#language],
    ] as const) {
      const counts = field.value.trim() && !field.closest("[hidden]");
      if (counts && field.value !== DEFAULTS[name]) attributes[name] = field.value;
    }
    if (this.#source.value === "daily") attributes.daily = "";
    if (!this.#controls.hidden) {
      const ticked = [...this.#controls.querySelectorAll("input")].filter((box) => box.checked);
      attributes.controls = ticked.map((box) => box.value).join(" ") || "none";
    }
    return attributes;
  }

  /** Where the snippets load from. */
  get folder(): string {
    return folderIn(this.#folder.value) ?? OWN_FOLDER;
  }

  /** What is wrong with the first bad field. The preview judges a puzzle and a seed. */
  get problem(): string | undefined {
    return this.#checks().find(([, isBad]) => isBad)?.[2];
  }

  #checks(): [field: HTMLElement, isBad: boolean, problem: string][] {
    const [source, { min, max, validity }] = [this.#source.value, this.#width];
    const address = this.#folder.value.trim();
    return [
      [this.#puzzle, source === "text" && !this.#puzzle.value.trim(), say("builder-needs-puzzle")],
      [this.#seed, source === "seed" && !this.#seed.value.trim(), say("builder-needs-number")],
      [this.#width, !validity.valid, say("builder-bad-width", { min, max })],
      [this.#folder, address !== "" && !folderIn(address), say("builder-bad-folder")],
    ];
  }

  get accent(): string | undefined {
    return this.#accent.hidden ? undefined : this.#accent.value;
  }

  get width(): number {
    const { valueAsNumber, defaultValue, min, max } = this.#width;
    const wish = Math.round(valueAsNumber) || Number(defaultValue);
    return Math.min(Math.max(wish, Number(min)), Number(max));
  }

  #arrange(): void {
    const mode = this.#mode.value;
    if (mode === "figure") this.#technique.value ||= FIGURE_TECHNIQUE;
    // A technique's step comes from the user's puzzle or from its example, never from a made one.
    const hasTechnique = mode !== "play" && this.#technique.value !== "";
    for (const option of this.#source.options) {
      option.hidden = option.value !== "text" && (option.value === "example") !== hasTechnique;
      option.disabled = option.hidden;
    }
    if (this.#source.selectedOptions[0]?.hidden) {
      this.#source.value = hasTechnique ? "example" : "fresh";
    }
    const source = this.#source.value;
    show(this.#technique, mode !== "play");
    show(this.#level, source !== "text" && source !== "example");
    show(this.#seed, source === "seed");
    show(this.#puzzle, source === "text");
    this.#accent.hidden = !byId<HTMLInputElement>("own-accent").checked;
    this.#controls.hidden = !byId<HTMLInputElement>("own-controls").checked;
    for (const [field, isBad] of this.#checks()) {
      if (isBad) field.setAttribute("aria-invalid", "true");
      else field.removeAttribute("aria-invalid");
    }
  }
}

function show(field: HTMLElement, shown: boolean): void {
  field.closest("label")?.toggleAttribute("hidden", !shown);
}
