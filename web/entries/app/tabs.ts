import type { Tab } from "#views";
import { byId } from "../../lib/dom";
import type { Parts } from "./parts";

const NAMES = ["play", "solution", "explore"] as const;

/** The row of tabs, as the ARIA pattern has it, and the parts of the page that go with each. */
export function wireTabs({ app }: Parts): void {
  const choose = (tab: Tab): void => {
    if (tab !== app.state.view.tab) app.act({ show: tab });
  };
  for (const [index, name] of NAMES.entries()) {
    byId(`tab-${name}`).addEventListener("click", () => choose(name));
    byId(`tab-${name}`).addEventListener("keydown", (event) => {
      const moves: Record<string, number> = {
        ArrowLeft: index - 1,
        ArrowRight: (index + 1) % NAMES.length,
        Home: 0,
        End: -1,
      };
      const target = NAMES.at(moves[event.key] ?? NAMES.length);
      if (!target) return;
      event.preventDefault();
      byId(`tab-${target}`).focus();
      choose(target);
    });
  }
  app.watch(
    ({ view }) => view.tab,
    (tab) => {
      const chosen = tab === "draft" || tab === "home" ? "play" : tab;
      for (const name of NAMES) {
        byId(`tab-${name}`).setAttribute("aria-selected", String(name === chosen));
        byId(`tab-${name}`).tabIndex = name === chosen ? 0 : -1;
      }
      byId("desk").setAttribute("aria-labelledby", `tab-${chosen}`);
      document.body.dataset.view = tab;
      // The game waits behind Home, ready for Continue.
      const shown = tab === "home" ? "play" : tab;
      for (const part of document.querySelectorAll<HTMLElement>("[data-views]")) {
        part.hidden = !part.dataset.views?.includes(shown);
      }
    },
  );
  app.watch(
    ({ view }) => view.desk.question !== null,
    (isAsking) => byId("side").classList.toggle("asking", isAsking),
  );
}
