import type { Named } from "#views";
import { byId, element } from "../dom";

export const DIGITS: number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

type Action = (event: MouseEvent) => void;

export function button(label: string, action: Action, kind = ""): HTMLButtonElement {
  return onPress(element("button", { type: "button", class: kind }, label), action);
}

/** Runs `action` when the button, or that of the page with this id, is pressed while enabled. */
export function onPress(which: string | HTMLButtonElement, action: Action): HTMLButtonElement {
  const target = typeof which === "string" ? byId<HTMLButtonElement>(which) : which;
  target.addEventListener("click", (event) => {
    if (target.getAttribute("aria-disabled") !== "true") action(event);
  });
  return target;
}

/** Unlike `disabled`, this leaves the keyboard's focus on the button. */
export function setEnabled(target: HTMLElement, enabled: boolean): void {
  target.setAttribute("aria-disabled", String(!enabled));
}

/** A page's controls begin as `disabled`, or a press on one would be lost while the engine loads. */
export function enableControls(part: string): void {
  for (const control of document.querySelectorAll(`${part} :is(button, select):disabled`)) {
    control.removeAttribute("disabled");
  }
}

/** Buttons of which one is pressed. */
export interface Choice<Value> {
  element: HTMLElement;
  show(pressed: Value): void;
}

export function choice<Value>(
  label: string,
  options: [Value, string][],
  onChoose: (value: Value) => void,
): Choice<Value> {
  const buttons = options.map(([value, name]) => button(name, () => onChoose(value)));
  return {
    element: element("div", { class: "choice", role: "group", "aria-label": label }, ...buttons),
    show: (pressed) => {
      for (const [index, [value]] of options.entries()) {
        const isPressed = JSON.stringify(value) === JSON.stringify(pressed);
        buttons[index]?.setAttribute("aria-pressed", String(isPressed));
      }
    },
  };
}

export function option({ id, name }: Named): HTMLOptionElement {
  return element("option", { value: id }, name);
}
