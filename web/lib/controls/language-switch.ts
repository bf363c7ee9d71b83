import { element } from "../dom";
import { language, say } from "../language";
import { chooseLanguage, readerLanguage } from "../storage/language-choice";

/** Each language under its own name. */
export function languageOptions(): HTMLOptionElement[] {
  return Object.entries(LANGUAGE_NAMES).map(([tag, name]) =>
    element("option", { value: tag, lang: tag }, name),
  );
}

/** Puts the choice of language into `slot`. The page loads again in the one that is chosen. */
export function offerLanguages(slot: Element): void {
  const choice = element("select", { "aria-label": say("language") }, ...languageOptions());
  const note = element("p", { class: "muted", "aria-live": "polite" });
  choice.value = readerLanguage();
  note.textContent = say(choice.value === language ? "language-note" : "language-failed");
  choice.addEventListener("change", () => {
    if (chooseLanguage(choice.value)) location.reload();
    else note.textContent = say("not-saving");
  });
  slot.append(choice, note);
}
