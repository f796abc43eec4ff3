// How the agent is doing. It keeps itself up to date.

import { useCall } from "../core/data.js";
import { count, day, number, percent } from "../core/format.js";
import { go, here, to } from "../core/route.js";
import { html } from "../core/view.js";
import { Loaded } from "../parts/controls.js";
import { Gaps } from "./unanswered.js";

const PERIODS = { 1: "Today", 7: "The last 7 days", 30: "The last 30 days", 90: "The last 90 days" };
const ENDINGS = { resolved: "Resolved", unknown: "Unknown", handed_off: "Handed off", failed: "Failed" };
const SHOWN_GAPS = 5;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const totalOf = (date) => sum(Object.keys(ENDINGS).map((name) => date[name]));
const seconds = (value) => (value === undefined ? "–" : `${value.toFixed(value < 1 ? 2 : 1)} s`);
const dollars = (value) => `$${value.toFixed(value < 0.1 ? 4 : 2)}`;

const Figure = ({ name, value, look, children }) =>
  html`<div class="panel figure">
    <h2>${look && html`<i class="swatch ${look}" />`}${name}</h2>
    <b>${value}</b>
    <p class="dim">${children}</p>
  </div>`;

function Figures({ days, turns, unknown_turns, ratings, good_ratings, bad_ratings, cost, tokens, ...times }) {
  const all = sum(days.map(totalOf));
  function share(name, more = "") {
    const these = sum(days.map((date) => date[name]));
    return html`<${Figure} name=${ENDINGS[name]} look=${name} value=${percent(these / all)}>
      ${number(these)} of ${count(all, "conversation")}${more}
    <//>`;
  }
  const perConversation = cost === undefined ? "No price is known" : `${dollars(cost / all)} a conversation`;
  return html`<div class="figures">
    ${share("resolved")}
    ${share("unknown", `; ${number(unknown_turns)} of ${count(turns, "turn")}`)}
    ${share("handed_off")}
    <${Figure} name="Rated good" value=${percent(good_ratings / ratings)}>
      ${number(good_ratings)} good and ${number(bad_ratings)} bad, of ${count(ratings, "rating")}
    <//>
    <${Figure} name="Reply time" value=${seconds(times.median_seconds)}>
      The median${turns > 0 && `; 95% took at most ${seconds(times.slow_seconds)}`}
    <//>
    <${Figure} name="Model cost" value=${cost === undefined ? "–" : dollars(cost)}>
      ${perConversation}; ${count(Number(tokens), "token")}
    <//>
  </div>`;
}

function Chart({ days }) {
  const most = Math.max(...days.map(totalOf));
  const inWords = (date) =>
    `${day(date.day)}: ${Object.entries(ENDINGS)
      .map(([name, text]) => `${date[name]} ${text.toLowerCase()}`)
      .join(", ")}`;
  const column = (date) => html`<div title=${inWords(date)}>
    ${Object.keys(ENDINGS).map((name) => html`<i class=${name} style=${{ height: percent(date[name] / most, 2) }} />`)}
  </div>`;
  return html`<section class="panel stack">
    <div class="row">
      <h2>Conversations by day</h2>
      <p class="legend">
        ${Object.entries(ENDINGS).map(([name, text]) => html`<span><i class="swatch ${name}" />${text}</span>`)}
      </p>
    </div>
    <div class="columns" role="img" aria-label=${days.filter(totalOf).map(inWords).join(". ")}>
      <small>${number(most)}</small>${days.map(column)}
    </div>
    <div class="row dim"><small>${day(days[0].day)}</small><small>${day(days.at(-1).day)}</small></div>
  </section>`;
}

export function Overview({ address }) {
  const days = Object.hasOwn(PERIODS, address.days) ? Number(address.days) : 7;
  const overview = useCall("model/get_overview", { days }, { every: 5 });
  const stamp = overview.data?.unknown_turns; // grouping the questions is costly, so it waits for a new one
  const unanswered = useCall(overview.data && "answer/list_unanswered", { days }, { stamp });
  const figures = (data) => html`
    ${
      !data.days.some(totalOf) &&
      html`<p class="panel">
        Nobody has written in this time. <a href=${to("chat")}>Try the agent yourself</a>,${" "}
        or <a href=${to("widget")}>put it on your site</a>.
      </p>`
    }
    <${Figures} ...${data} />
    ${data.days.length > 1 && data.days.some(totalOf) && html`<${Chart} days=${data.days} />`}
  `;
  const gaps = ({ gaps }) => html`
    <div class="row">
      <h2>Unanswered questions</h2>
      ${gaps.length > SHOWN_GAPS && html`<a href=${to("unanswered", { days })}>All ${number(gaps.length)}</a>`}
    </div>
    <${Gaps} gaps=${gaps.slice(0, SHOWN_GAPS)} wordings=${1} />
  `;
  return html`<div class="page">
    <div class="toolbar">
      <select aria-label="Period" value=${days} onChange=${(event) => go(here({ days: event.target.value }))}>
        ${Object.entries(PERIODS).map(([value, text]) => html`<option value=${value}>${text}</option>`)}
      </select>
    </div>
    <${Loaded} from=${overview}>${figures}<//>
    ${overview.data && html`<${Loaded} from=${unanswered}>${gaps}<//>`}
  </div>`;
}
