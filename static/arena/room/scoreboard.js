/** The room's scores over all of its rounds, and how its series stands. */

import { gettext, listOf, ngettext } from "../../js/i18n.js";
import { part, setText, stamp } from "../render/parts.js";

/** @import {Room} from "./types.js" */
/** @typedef {Room["scoreboard"][number]} Score */

/** The champion, or else who leads the series. It is "" for single rounds. @param {Room} room */
export function seriesNews({ reserved, scoreboard, settings, you }) {
  if (settings.series === 1) return "";
  const isYours = (/** @type {Score} */ score) => score.player !== null && score.player === you.player;
  const name = (/** @type {Score} */ score) => (isYours(score) ? gettext("You") : score.name);
  const champions = scoreboard.filter((score) => score.champion);
  if (champions.length === 1 && isYours(champions[0]))
    return reserved ? gettext("You won the match.") : gettext("★ You are the champion!");
  if (champions.length) {
    const [count, names] = [champions.length, listOf(champions.map(name))];
    return reserved
      ? ngettext("%(names)s won the match.", "%(names)s won the match.", count, { names })
      : ngettext("★ %(names)s is the champion!", "★ %(names)s are the champions!", count, { names });
  }
  const isDuel = scoreboard.length === 2;
  const leaders = scoreboard
    .filter((score) => score.seriesWins || isDuel)
    .map((score) => `${name(score)} ${score.seriesWins}`);
  const values = { wins: settings.series, scores: leaders.join(", ") };
  return leaders.length
    ? gettext("First to %(wins)s: %(scores)s", values)
    : gettext("First to %(wins)s", values);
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
      series.setAttribute(
        "aria-label",
        gettext("%(wins)s of %(needed)s", { wins: score.seriesWins, needed }),
      );
      setText(part(row, "wins"), score.wins);
      setText(part(row, "rounds"), `/${score.rounds}`);
      setText(part(row, "knockouts"), score.knockouts);
      return row;
    }),
  );
}
