// Keeps the controls, the sheets and the address in step with the book.
import type { BookletAction, BookletView, Pages } from "#views";
import { enableControls, onPress, setEnabled } from "../../lib/controls/buttons";
import { copyField } from "../../lib/controls/clipboard";
import { byId, element, setText } from "../../lib/dom";
import { engine } from "../../lib/engine/load";
import { orderOf } from "../../lib/engine/orders";
import { runSession } from "../../lib/engine/session";
import { language, say } from "../../lib/language";
import { keepTab } from "../../lib/storage/tab";
import { layBooklet } from "./booklet";
import { isBookLink, wireBringing } from "./bringing";
import { chosenLayout, offerTrims, showLayout } from "./fields";
import { wireSections } from "./sections";
import { Sheets } from "./sheets";
import { layWalkthrough } from "./walkthrough";

/** Where Letter is the usual paper. */
const LETTER_REGIONS: RegExp = /-(US|CA|MX|PH|CL|CO|VE)$/;
/** A book of more puzzles is laid out only once typing pauses. */
const FEW_PUZZLES = 100;
const PAUSE_MS = 300;

export function startPage(): void {
  const handle = new (engine().Booklet)(language);
  const booklet = runSession<BookletAction, BookletView>(handle, { walk: null });
  const [sheets, here] = [new Sheets(byId("sheets")), new URL(".", location.href).href];
  const [subjects, link] = [byId<HTMLSelectElement>("subject"), byId<HTMLTextAreaElement>("link")];
  const { most } = booklet.state.view;
  let pause: number | undefined;

  const act = (action: BookletAction): void => setText(byId("problem"), booklet.act(action) ?? "");
  const keep = (isNewPlace = false): void =>
    keepTab({ book: handle.kept() }, "", isNewPlace, handle.fragment());
  /** As after a link that was followed, Back returns to the book in hand. */
  function replaceBook(action: BookletAction): void {
    if (handle.fragment()) keep(true);
    act(action);
  }

  function lay(leastPages = 0): void {
    clearTimeout(pause);
    pause = undefined;
    const { layout, subject, busy } = booklet.state.view;
    const pages = handle.pages(here, leastPages);
    const walked = pages.grids.find(({ index }) => index === subject) ?? pages.grids[0];
    sheets.lay(layout, pages, () => {
      if (subject === null) layBooklet(sheets, layout, pages);
      else if (walked && !busy) layWalkthrough(sheets, walked, pages.figures, layout.largePrint);
    });
    if (sheets.count > pages.pagination.geometry.mostPages) lay(sheets.count);
    else report(pages);
  }
  function report({ grids, isBook, notes, warning }: Pages): void {
    const [{ subject, busy }, puzzles] = [booklet.state.view, grids.length];
    let ready = say("sheets-puzzles", { puzzles, sheets: sheets.count });
    if (isBook) ready = say("book-ready", { puzzles, pages: sheets.count });
    if (subject !== null) ready = say("sheets-walkthrough", { sheets: sheets.count });
    setText(byId("status"), busy ?? (puzzles > 0 ? ready : say("sheets-none")));
    // A browser names the PDF after it.
    document.title = puzzles > 0 ? sheets.title : say("print-page-title");
    setText(byId("warning"), warning ?? "");
    byId("notes").replaceChildren(...notes.map((note) => element("li", {}, note)));
    subjects.replaceChildren(
      ...grids.map(
        ({ index, title }, place) =>
          new Option(`${place + 1} ${title}`, String(index), false, index === subject),
      ),
    );
  }
  function takeChoices(): void {
    const walks = byId<HTMLSelectElement>("content").value === "walkthrough";
    const [layout, walk] = [chosenLayout(), walks ? Number(subjects.value) : null];
    act({ lay: layout });
    act({ walk });
  }
  /** Takes the book of this entry of the history, or else of its address. */
  function follow(): void {
    if (history.state) act({ recall: JSON.stringify(history.state) });
    else if (isBookLink(location.hash)) act({ open: location.hash });
    if (booklet.state.view.count > 0) keep();
  }

  offerTrims();
  const sections = wireSections(most, () => act("makeBook"));
  const read = wireBringing({
    most,
    take: (puzzles) => replaceBook({ take: puzzles }),
    open: (text) => replaceBook({ open: text }),
  });
  const printer = onPress("print", () => print());
  const cancel = onPress("cancel", () => act("cancel"));
  const copier = onPress("copy-link", () => {
    link.value = new URL(`${location.pathname}#${handle.fragment()}`, location.href).href;
    void copyField(link, byId("copied"));
  });
  onPress("go-back", () => {
    replaceBook("goBack");
    printer.focus();
  });
  onPress("generate", () => {
    const counts = sections.counts();
    if (counts) replaceBook({ generate: { seed: orderOf().seed, counts } });
  });
  byId("layout").addEventListener("input", () => {
    takeChoices();
    keep();
  });
  addEventListener("popstate", follow);
  addEventListener("beforeprint", () => pause && lay());
  enableControls(".setup");

  const parameters = new URLSearchParams(location.search);
  const linked = parameters.has("board") ? location.href : parameters.get("p");
  const step = parameters.get("step");
  byId<HTMLInputElement>("title").value ||= say("sudoku");
  const paper = byId<HTMLSelectElement>("paper");
  if (paper.value === "a4" && LETTER_REGIONS.test(navigator.language)) paper.value = "letter";
  if (linked) byId<HTMLSelectElement>("per-sheet").value = "1";
  // The fields may have been set while the engine was on its way.
  takeChoices();
  follow();
  if (linked && step) booklet.act({ begin: { puzzle: linked, step } });
  if (linked && !handle.fragment()) read(linked);

  booklet.watch(
    ({ view }) => view.recipe,
    (recipe) => recipe && sections.show(recipe.counts),
  );
  booklet.watch(
    ({ view }) => view,
    ({ count, busy, problem, canGoBack }, before) => {
      if (!busy && document.activeElement === cancel) printer.focus();
      cancel.hidden = !busy;
      for (const control of [printer, copier]) setEnabled(control, !busy && count > 0);
      byId("set-aside").hidden = !canGoBack;
      if (problem || before?.problem) setText(byId("problem"), problem ?? "");
      if (busy) byId("status").textContent = busy;
    },
  );
  booklet.watch(
    ({ view: { edition, layout, subject, busy } }) => ({ edition, layout, subject, idle: !busy }),
    ({ edition, layout, subject, idle }, before) => {
      showLayout(layout, subject !== null);
      link.hidden = true;
      setText(byId("copied"), "");
      if (edition > 0) keep();
      const isThick = booklet.state.view.count > FEW_PUZZLES;
      clearTimeout(pause);
      if (!isThick || (idle && !before?.idle)) lay();
      else if (idle) pause = setTimeout(() => lay(), PAUSE_MS);
    },
  );
}
