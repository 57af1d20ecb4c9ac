/** The room's scores over all of its rounds, and how its series stands. */

import { part, setText, stamp } from "../render/parts.js";

/** @import {Room} from "./types.js" */

const together = new Intl.ListFormat("en-GB");

/** The champion, or else who leads the series. It is "" for single rounds. @param {Room} room */
export function seriesNews({ reserved, scoreboard, settings, you }) {
  if (settings.series === 1) return "";
  const name = (/** @type {Room["scoreboard"][number]} */ score) =>
    score.player !== null && score.player === you.player ? "You" : score.name;
  const champions = scoreboard.filter((score) => score.champion).map(name);
  if (champions.length && reserved) return `${together.format(champions)} won the match.`;
  const verb = champions.length > 1 || champions[0] === "You" ? "are" : "is";
  if (champions.length)
    return `★ ${together.format(champions)} ${verb} the champion${champions.length > 1 ? "s" : ""}!`;
  const isDuel = scoreboard.length === 2;
  const leaders = scoreboard
    .filter((score) => score.seriesWins || isDuel)
    .map((score) => `${name(score)} ${score.seriesWins}`);
  return `First to ${settings.series}${leaders.length ? `: ${leaders.join(", ")}` : ""}`;
}

/** @param {HTMLElement} root @param {Room} room */
export function showScoreboard(root, room) {
  const needed = room.settings.series;
  root.hidden = room.scoreboard.length === 0;
  root.toggleAttribute("data-has-series", needed > 1);
  setText(part(root, "series-news"), seriesNews(room));
  part(root, "scores").replaceChildren(
    ...room.scoreboard.map((score) => {
      const row = stamp(root, "score");
      row.toggleAttribute("data-own", score.player !== null && score.player === room.you.player);
      setText(part(row, "name"), score.name);
      setText(part(row, "titles"), score.titles ? `★×${score.titles}` : "");
      const series = part(row, "series");
      setText(series, "●".repeat(score.seriesWins).padEnd(needed, "○"));
      series.setAttribute("aria-label", `${score.seriesWins} of ${needed}`);
      setText(part(row, "wins"), score.wins);
      setText(part(row, "rounds"), `/${score.rounds}`);
      setText(part(row, "knockouts"), score.knockouts);
      return row;
    }),
  );
}
