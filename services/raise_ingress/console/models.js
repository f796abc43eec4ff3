// The registry, the training jobs, and how each version does on live traffic.

import { call, session } from "./api.js";
import { button, empty, fill, h, keepFresh, label, when } from "./dom.js";
import { plot } from "./plot.js";

const percent = (value) => (value === null ? "-" : `${(100 * value).toFixed(1)}%`);
const day = (time) => new Date(time).toISOString().slice(0, 10);
const UNFINISHED = ["queued", "running", "waiting"];

function quality(days) {
  const versions = [...new Set(days.map((each) => each.version))].sort();
  const over = (title, value, options) => {
    const line = (version) => days.filter((each) => each.version === version).map((each) => [Date.parse(each.day), value(each)]).filter(([, y]) => y !== undefined);
    return plot(title, Object.fromEntries(versions.map((version) => [version, line(version)])), { x: day, ...options });
  };
  return [
    over("Turns", (each) => each.turns, { y: (value) => value.toFixed(0) }),
    ...["failures", "handoffs", "outcomes"].map((name) => over(`Share of turns with ${name}`, (each) => each[name] / each.turns, { y: percent })),
    over("Mean rating", (each) => each.rating, { top: 5 }),
    over("Mean review score", (each) => each.score, { top: 2 }),
  ];
}

function gateTable({ passed, against, changes, candidate, incumbent }, name) {
  const row = (cell, ...texts) => h("tr", texts.map((text) => h(cell, text)));
  return h(
    "div",
    h("b", passed ? "Passed the gate" : "Stopped by the gate"),
    Object.entries(changes).map(([part, { gain, low, high, scenes }]) => h("p", `${label(part)} (${scenes}): success changes by ${percent(gain)} (${percent(low)} to ${percent(high)})`)),
    h("table", row("th", "", name, against), Object.keys(candidate).sort().map((metric) => row("td", label(metric), percent(candidate[metric]), percent(incumbent[metric])))),
  );
}

export function models() {
  const page = h("section.one.scrolls");
  const act = (title, method, body, look) => session.role === "admin" && button(title, () => confirm(`${title}?`) && call(`model/${method}`, body).then(refresh), look);

  function version({ name, state, reason, percent: share, lineage, gate, changed_at }, hasCanary) {
    const facts = [lineage.base, lineage.architecture, lineage.scenes && `${lineage.scenes} scenes (${lineage.data_hash}), ${lineage.steps} steps`];
    const waits = state !== "serving" && (gate?.passed || name === "v0");
    const withdrawable = state === "canary" || (state === "serving" && name !== "v0" && !hasCanary);
    return h(
      "article.panel",
      h(
        "div.row",
        h("div", h("h2", `${name} `, h(`span.tag.${state}`, share ? `${state}, ${share}%` : label(state))), `${reason} · ${when(changed_at)}`, h("span.dim", facts.filter(Boolean).join(" · "))),
        h("div.buttons", waits && act(`Promote ${name}`, "promote", { version: name }, ".primary"), withdrawable && act(`Roll back ${name}`, "rollback", { version: name })),
      ),
      h("div.plots", gate && gateTable(gate, name), plot("Training loss", { [name]: lineage.loss ?? [] }, { x: (step) => `step ${step}` })),
    );
  }
  function job({ id, state, cause, stage, progress, log, created_at }, open) {
    const summary = h("summary", h("b", `Job ${id} `), h("span.tag", state), `${cause} · ${when(created_at)} `, state === "running" && [stage, " ", h("progress", { value: progress })]);
    return h("details.panel", { id: `job-${id}`, open: open.includes(`job-${id}`) }, summary, h("pre", log));
  }
  let [shown, days] = [];
  async function refresh() {
    const [{ versions }, { jobs }] = await Promise.all([call("model/list_versions"), call("model/list_jobs")]);
    days ??= (await call("model/get_quality")).days;
    if (shown === (shown = JSON.stringify([versions, jobs]))) return;
    const open = [...page.querySelectorAll("details[open]")].map((each) => each.id);
    const busy = jobs.some((each) => UNFINISHED.includes(each.state));
    fill(
      page,
      h("h1", "Versions"),
      versions.map((each) => version(each, versions.some(({ state }) => state === "canary"))),
      h("h1", "The last 30 days"),
      days.length ? h("div.plots.panel", quality(days)) : empty("No turn has been served."),
      h("div.row", h("h1", "Training jobs"), h("div.buttons", busy ? act("Cancel the job", "cancel_job") : act("Start a job", "start_job"))),
      jobs.length ? jobs.map((each) => job(each, open)) : empty("There has been none."),
    );
  }
  keepFresh(page, refresh, 3);
  return page;
}
