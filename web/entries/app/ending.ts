import type { Suggestion } from "#views";
import type { Coach } from "../../features/coach/coach";
import { debriefDialog } from "../../features/coach/debrief";
import { suggestionCard } from "../../features/coach/suggestion";
import { onPress } from "../../lib/controls/buttons";
import { byId } from "../../lib/dom";
import type { Client } from "../../lib/engine/client";
import { giveWay, onDemand } from "../../lib/pacing";
import type { Parts } from "./parts";

/** A solved game gets its result at once, and offers its review. It must be saved by then. */
export function wireEnding(
  { desk }: Parts,
  coach: Coach,
  client: Client,
  playSuggested: (suggestion: Suggestion) => void,
): void {
  const advice = suggestionCard(coach, "h3", (suggestion) => {
    advice.closest("dialog")?.close();
    playSuggested(suggestion);
  });
  const review = onDemand(() => debriefDialog(client, advice));
  onPress("debrief", () => desk.state.view.game && review(desk.state.view.game));
  desk.watch(
    ({ view }) => view.game?.solved && view.game.serial,
    (solved) => {
      byId("debrief").hidden = !solved;
      if (solved) giveWay().then(coach.refresh);
    },
  );
}
