// Home: the ways in, and what a returning player has done.
import type { CoachView, Order, Suggestion } from "#views";
import { backupDialog } from "../../features/coach/backup";
import { calendarDialog } from "../../features/coach/calendar";
import type { Coach } from "../../features/coach/coach";
import { dailyLevel, wireLevelMenu } from "../../features/coach/daily-level";
import { puzzleLabel } from "../../features/coach/labels";
import { statisticsDialog } from "../../features/coach/statistics";
import { suggestionCard } from "../../features/coach/suggestion";
import { enableControls, onPress } from "../../lib/controls/buttons";
import { type Day, dayOf, isSameDay } from "../../lib/days";
import { byId, setText } from "../../lib/dom";
import { orderOf, sourceOf } from "../../lib/engine/orders";
import { say } from "../../lib/language";
import { layOut, onDemand, whenIdle } from "../../lib/pacing";
import { dueDrills } from "../../lib/storage/progress";
import { watch } from "../../lib/storage/storage";
import type { Parts } from "./parts";

/** What Home leads to in the rest of the page. */
export interface Doors {
  resume(key: string): void;
  showStuck(): void;
}

/** Returns what starts a suggestion's puzzle. */
export function wireHome(parts: Parts, coach: Coach, doors: Doors): (one: Suggestion) => void {
  const { app, board } = parts;
  const isHome = (): boolean => app.state.view.tab === "home";
  const make = wireMaking(parts);
  const playDaily = (date: Day): void => make({ date, level: dailyLevel() });
  const playSuggested = ({ technique, example }: Suggestion): void =>
    make({ technique: technique.id, isExercise: true }, example);
  const show = (): void => showHome(coach.session.state.view);
  const refresh = (): void => {
    if (!isHome()) return;
    coach.refresh();
    show();
  };
  const showStatistics = onDemand(statisticsDialog);

  wireLevelMenu(byId("home-level"), show);
  onPress("go-home", () => app.act({ show: "home" }));
  onPress("home-continue", () => doors.resume(coach.session.state.view.unfinished?.key ?? ""));
  onPress("home-today", () => playDaily(dayOf(new Date())));
  onPress("home-stuck", doors.showStuck);
  onPress(
    "home-calendar",
    onDemand(() => calendarDialog(coach, playDaily)),
  );
  onPress("home-statistics", () => showStatistics(coach.session.state.view.statistics));
  onPress("home-new", () => byId("new-game").click());
  onPress("home-games", () => byId("games").click());
  onPress("home-backup", onDemand(backupDialog));
  byId("home-advice").prepend(suggestionCard(coach, "h2", playSuggested));
  enableControls("#home");

  coach.session.watch(({ view }) => view, show);
  whenIdle(() => layOut(byId("home-advice")));
  app.watch(
    ({ view }) => view.tab === "home",
    (now, before) => {
      if (before === undefined) return;
      refresh();
      scrollTo(0, 0);
      if (now) byId("home").focus({ preventScroll: true });
      else board.takeKeys();
    },
  );
  // A restore announces each of its games, and one look at them all is enough.
  let isDue = false;
  watch(() => {
    if (isDue || !isHome()) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      refresh();
    });
  });
  // An installed app is woken, not loaded, on the next day.
  document.addEventListener("visibilitychange", refresh);
  for (const type of ["pageshow", "focus"]) addEventListener(type, refresh);
  return playSuggested;
}

/** Returns what orders a puzzle from Home. `fallback` is played if the generator finds none. */
function wireMaking({
  app,
  desk,
}: Parts): (order: Partial<Order>, fallback?: string | null) => void {
  let awaited: { fallback: string | null } | undefined;
  onPress("home-cancel", () => desk.act("cancelOpening"));
  app.watch(
    ({ view: { tab, desk } }) => [tab, desk.opening !== null, desk.problem?.message] as const,
    ([tab, isOpening, problem]) => {
      byId("home-making").hidden = !awaited || !isOpening;
      if (!awaited || (isOpening && tab === "home")) return;
      const { fallback } = awaited;
      awaited = undefined;
      // A puzzle that comes late must not take the board from one that was chosen meanwhile.
      if (isOpening) desk.act("cancelOpening");
      else if (problem && fallback) desk.act({ open: sourceOf({ puzzle: fallback }) });
      else setText(byId("home-problem"), problem ?? "");
    },
  );
  return (order, fallback = null) => {
    app.act({ show: "home" });
    setText(byId("home-problem"), "");
    awaited = { fallback };
    desk.act({ open: sourceOf({ order: orderOf(order) }) });
  };
}

function showHome({ unfinished, games, dailies, statistics }: CoachView): void {
  const [level, now, due] = [dailyLevel(), new Date(), dueDrills()];
  const daily = dailies.find((one) => one.level === level && isSameDay(one.day, dayOf(now)));
  const label = puzzleLabel(games.find(({ key }) => key === unfinished?.key));
  const { streak, hasSolvedToday } = statistics;
  const isTodayNext = !daily;
  byId<HTMLSelectElement>("home-level").value = level;
  byId("home-unfinished").hidden = !unfinished;
  byId("home-today").classList.toggle("primary", isTodayNext || (!unfinished && !daily.result));
  byId("home-continue").classList.toggle("primary", !isTodayNext);
  byId("home-drills").hidden = due === 0;
  byId("home-about").hidden = games.length + statistics.solved > 0;
  const words = {
    "home-continue-puzzle": label,
    "home-continue-left": say("home-left", { count: unfinished?.left ?? 0 }),
    "home-today-note": daily?.result ?? say("home-date", { day: now }),
    "home-streak": streak === 0 ? "" : say("home-streak", { streak, kept: String(hasSolvedToday) }),
    "home-drills": say("home-drills", { count: due }),
  };
  for (const [id, text] of Object.entries(words)) setText(byId(id), text);
}
