// What the analyst found in this pack's traffic.

import { useCall } from "../core/data.js";
import { fullTime } from "../core/format.js";
import { html } from "../core/view.js";
import { Empty, Loaded } from "../parts/controls.js";

function finding({ text, confident, explanation, merged, rows, query, subject }, rank) {
  const bars = rows.filter((row) => typeof row.value === "number");
  const max = Math.max(...bars.map((row) => row.value));
  const bar = ({ label, value }) => html`<tr>
    <td>${Object.values(subject).includes(label) ? html`<b>${String(label)}</b>` : String(label)}</td>
    <td><progress max=${max} value=${value} aria-hidden="true" /></td>
    <td>${value.toLocaleString("en", { maximumSignificantDigits: 3 })}</td>
  </tr>`;
  return html`<article class="panel stack">
    <h2>${rank + 1}. ${text}</h2>
    ${!confident && html`<p class="dim">Chance has not been ruled out.</p>`}
    ${explanation && html`<p class="dim">The model's guess: ${explanation}</p>`}
    <table class="bars">${bars.map(bar)}</table>
    ${merged.length > 0 && html`<p class="dim">It also accounts for: ${merged.join("; ")}.</p>`}
    <details><summary>Query</summary><pre>${query}</pre></details>
  </article>`;
}

function findings({ analysis, made_at }) {
  if (!analysis) return html`<${Empty}>The traffic is analysed once it has 100 turns, and then hourly.<//>`;
  return html`<p class="dim">${analysis.summary} ${fullTime(made_at)}</p>${analysis.findings.map(finding)}`;
}

export function Insights() {
  const insights = useCall("model/get_insights", {}, { every: 10 });
  return html`<div class="page"><${Loaded} from=${insights}>${findings}<//></div>`;
}
