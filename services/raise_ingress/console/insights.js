// What the analyst found in this pack's traffic.

import { call } from "./api.js";
import { empty, fill, h, keepFresh, when } from "./dom.js";

const shown = (value) => (typeof value === "number" ? value.toLocaleString("en", { maximumSignificantDigits: 3 }) : String(value));

function finding({ text, confident, explanation, merged, rows, query, subject }, rank) {
  const bars = rows.filter((row) => typeof row.value === "number");
  const max = Math.max(...bars.map((row) => row.value));
  const isSubject = (row) => Object.values(subject).includes(row.label);
  return h(
    "article.panel",
    h("h2", `${rank + 1}. ${text}`),
    !confident && h("p.dim", "Chance has not been ruled out."),
    explanation && h("p.dim", `The model's guess: ${explanation}`),
    h("table", bars.map((row) => h("tr", h("td", isSubject(row) ? h("b", String(row.label)) : String(row.label)), h("td", h("progress", { max, value: row.value })), h("td", shown(row.value))))),
    merged.length > 0 && h("p.dim", `It also accounts for: ${merged.join("; ")}.`),
    h("details", h("summary", "Query"), h("pre", query)),
  );
}

export function insights() {
  const page = h("section.one.scrolls");
  let last = null;
  async function refresh() {
    const { analysis, made_at } = await call("model/get_insights");
    if (last === (last = made_at)) return;
    if (!analysis) return fill(page, empty("The traffic is analysed once it has 100 turns, and then hourly."));
    fill(page, h("h1", "Insights"), h("p.dim", `${analysis.summary} ${when(made_at)}`), analysis.findings.map(finding));
  }
  keepFresh(page, refresh, 10);
  return page;
}
