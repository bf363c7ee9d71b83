import { clock } from "../../features/play/clock";
import { makeRoomForHints } from "../../features/play/hint-room";
import { modes, type Switch } from "../../features/play/modes";
import { offers } from "../../features/play/offers";
import { createPad } from "../../features/play/pad";
import { pauseButton } from "../../features/play/pause";
import { shortcutsDialog } from "../../features/play/shortcuts";
import { keepKeysOnBoard } from "../../lib/board/keyboard";
import { onPress } from "../../lib/controls/buttons";
import { byId, element } from "../../lib/dom";
import { afterPaint, onDemand, whenIdle } from "../../lib/pacing";
import type { Parts } from "./parts";

/** The page's game: its pad, its clock and its keys. */
export function wirePlay({ app, desk, board }: Parts, digitFirst: Switch): void {
  const isOnShow = (): boolean => app.state.view.tab === "play";
  const showShortcuts = onDemand(shortcutsDialog);
  const pad = createPad(desk, ["erase", "undo", "redo", "why", "hint"]);
  const row = [...modes(desk, digitFirst), byId("clock"), pauseButton(desk, board)];
  pad.element.firstElementChild?.after(element("div", { class: "pad-modes" }, ...row));
  byId("player").append(pad.element);
  byId("clock").append(clock(desk, isOnShow));
  byId("ending").before(offers(desk, board));
  onPress("another", () => byId("new-game").click());
  onPress("fill-notes", () => desk.act("fillNotes"));
  onPress("restart", () => desk.act("restart"));
  onPress("shortcuts", showShortcuts);
  const showCheer = (): void => {
    board.element.classList.toggle("solved", isOnShow() && desk.state.view.game?.solved === true);
  };
  app.watch(
    ({ view }) => [view.tab, view.desk.game?.solved] as const,
    ([tab, solved = false]) => {
      byId("another").hidden = !solved;
      board.element.classList.toggle("playing", tab === "play");
      board.element.classList.toggle("editing", tab === "draft");
      // The last digit shows first, and then the animations of 81 cells begin.
      if (tab === "play" && solved) afterPaint(showCheer);
      else showCheer();
    },
  );
  makeRoomForHints(desk, { board: byId("board"), side: byId("side"), sentence: byId("sentence") });

  keepKeysOnBoard(document.documentElement, {
    board,
    send: app.input,
    isWritable: () => app.state.view.tab === "draft" || (isOnShow() && !desk.state.view.question),
    signal: app.signal,
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const isTaken = target instanceof HTMLSelectElement || document.querySelector("dialog[open]");
    if (key === "?" && isOnShow() && !isTaken) showShortcuts();
  });
  whenIdle(() => isOnShow() && app.wake());
}
