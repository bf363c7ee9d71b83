// Joins the page's parts to its session.
import type { AppAction, AppView, DeskAction } from "#views";
import { startCoach } from "../../features/coach/coach";
import { exportDialog } from "../../features/export/export-dialog";
import { newGameDialog } from "../../features/games/new-game";
import { storedSwitches, wireSwitches } from "../../features/techniques/switches";
import { inquiry } from "../../features/why/inquiry";
import { createBoard } from "../../lib/board/board";
import { enableControls, onPress } from "../../lib/controls/buttons";
import { byId } from "../../lib/dom";
import { createClient } from "../../lib/engine/client";
import { engine } from "../../lib/engine/load";
import { partOf, runSession } from "../../lib/engine/session";
import { language } from "../../lib/language";
import { giveWay, layOut, onDemand, whenIdle } from "../../lib/pacing";
import { keepTab, recallTab } from "../../lib/storage/tab";
import { wireEnding } from "./ending";
import { wireExplore } from "./explore";
import { latestGame, wireGames } from "./games";
import { wireHome } from "./home";
import { wireOpening } from "./opening";
import { wireOptions } from "./options";
import { wirePanel } from "./panel";
import { wirePlay } from "./play";
import { wireSolution } from "./solution";
import { wireTabs } from "./tabs";

/** What a reload brings back. Only one build can read the bookmark; another goes by the address. */
interface TabState {
  game: string;
  isHome: boolean;
  build: string | undefined;
  bookmark: Uint8Array;
}

/** In short tasks. The game's keeper comes before any control, and the board after them all. */
export async function startPage(): Promise<void> {
  const switches = storedSwitches();
  await giveWay();
  const handle = new (engine().App)(language);
  const tab = recallTab<TabState>();
  const build = HASHES["app.wasm"];
  const app = runSession<AppAction, AppView>(
    handle,
    { switches },
    { isPassing: ({ desk }) => desk.game?.hint === "searching" },
  );
  const desk = partOf(
    app,
    (action: DeskAction): AppAction => ({ desk: action }),
    (view) => view.desk,
  );
  const digitFirst = wireOptions(desk);
  await giveWay();
  const bookmark = tab.build === build && tab.bookmark ? [...tab.bookmark] : null;
  const [query, latest] = [location.search.slice(1), latestGame(tab.game)];
  await giveWay();
  const isRefused = app.act({ start: { query, bookmark, latest } }) !== null;
  await giveWay();
  // The coach comes first, to date an old game by its save before that is written again.
  const coachWorker = createClient();
  const coach = startCoach(coachWorker);
  await giveWay();
  const board = createBoard(app);
  const parts = { app, desk, board };
  await giveWay();
  const { keeper, resume } = wireGames(parts, coach, tab.game);
  await giveWay();
  wireTabs(parts);
  onPress(
    "new-game",
    onDemand(() => newGameDialog(desk, () => board.focus(0))),
  );
  onPress(
    "export",
    onDemand(() => exportDialog(app)),
  );
  const { take, showStuck } = wireOpening(parts);
  await giveWay();
  wirePanel(parts);
  await layOut(byId("side"));
  wirePlay(parts, digitFirst);
  await layOut(byId("side"));
  wireSolution(parts);
  await giveWay();
  wireEnding(parts, coach, coachWorker, wireHome(parts, coach, { resume, showStuck }));
  await layOut(byId("side"));
  byId("board").append(board.element);
  byId("above").append(inquiry(desk, board));
  wireExplore(parts);
  enableControls(".masthead");

  const parameters = new URLSearchParams(query);
  if (isRefused) take(parameters.has("board") ? location.href : (parameters.get("p") ?? ""));
  let wasHome = app.state.view.tab === "home";
  const remember = (): void => {
    const isHome = app.state.view.tab === "home";
    const state = { game: keeper.key, isHome, build, bookmark: handle.bookmark() };
    keepTab<TabState>(state, app.state.view.address, isHome !== wasHome);
    wasHome = isHome;
  };
  app.watch(
    ({ view, board }) => [
      view.address,
      view.tab,
      // A game's moves are in its save.
      view.tab !== "play" && board?.edition,
      view.desk.walk?.label,
      view.switches,
      view.solution?.short.note,
      keeper.key,
    ],
    remember,
  );
  // Back and Forward go between Home and the board.
  addEventListener("popstate", () => {
    const { isHome = wasHome } = recallTab<TabState>();
    if (isHome === wasHome) return remember();
    wasHome = isHome;
    for (const open of document.querySelectorAll("dialog")) open.close();
    app.act({ show: isHome ? "home" : "play" });
  });

  await layOut(byId("side"));
  // The first picture loads fonts and compiles code, which is too much to share with a frame.
  board.repaint();
  board.paint();
  whenIdle(() => wireSwitches(app));
}
