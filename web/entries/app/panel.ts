import type { Panel } from "#views";
import { branchDiagram } from "../../lib/controls/diagram";
import { matrix } from "../../lib/controls/matrix";
import { stepper } from "../../lib/controls/stepper";
import { trailList } from "../../lib/controls/trail";
import { legendItem, writeSentence } from "../../lib/controls/words";
import { byId, element } from "../../lib/dom";
import { lessonAddress, say } from "../../lib/language";
import type { Parts } from "./parts";

/** A legend with more entries than this is read with the board in sight. */
const SHORT_LEGEND = 3;

/** The words beside the board: title, parts, diagram, links, sentence, legend and matrices. */
export function wirePanel({ app, board: { light } }: Parts): void {
  const disclosure = byId<HTMLDetailsElement>("matrices");
  const fillMatrices = (): void => {
    const { matrices, outline, trail, legend } = app.state.panel;
    const shown = disclosure.open ? matrices : [];
    document.documentElement.classList.toggle(
      "steered-from-below",
      shown.length > 0 || outline !== null || trail.length > 0 || legend.length > SHORT_LEGEND,
    );
    byId("matrix-list").replaceChildren(...shown.map((table) => matrix(table, light)));
  };
  const showTrail = trailList(byId("trail"), (part) => app.input({ gesture: { part } }));
  disclosure.addEventListener("toggle", fillMatrices);
  app.watch(
    // These tools have their own place for words.
    ({ view: { explore }, panel }) =>
      explore && explore.tool !== "steps" && !explore.problem && !explore.chain ? null : panel,
    (panel, before) => {
      if (!panel) return;
      const { title, sentence, notation, trail, part, legend, matrices, lesson } = panel;
      byId("title").textContent = title;
      if (JSON.stringify(legend) !== JSON.stringify(before?.legend)) {
        byId("legend").replaceChildren(...legend.map(legendItem));
      }
      writeSentence(byId("sentence"), sentence, light);
      showNotation(notation);
      const link = {
        hidden: !lesson,
        href: lessonAddress(lesson?.id),
        textContent: say("lesson", { name: lesson?.name ?? "" }),
      };
      Object.assign(byId("lesson"), link);
      disclosure.hidden = matrices.length === 0;
      fillMatrices();
      // The trail and the diagram scroll, which lays the page out, so they come after the words.
      showTrail(trail, part);
    },
  );
  byId("trail").before(stepper(app), branchDiagram(app));
}

function showNotation(pieces: Panel["notation"]): void {
  byId("notation").hidden = pieces.length === 0;
  const unbroken = pieces.flatMap((piece) =>
    piece.endsWith("\n")
      ? [element("span", {}, piece.trimEnd()), element("br")]
      : [element("span", {}, piece)],
  );
  byId("notation-text").replaceChildren(...unbroken);
}
