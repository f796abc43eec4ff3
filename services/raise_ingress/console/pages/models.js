// The registry, the training jobs, and how each version does on live traffic.

import { call, isAdmin } from "../core/api.js";
import { useCall } from "../core/data.js";
import { day, fullTime, label, percent } from "../core/format.js";
import { html, useLayoutEffect, useRef } from "../core/view.js";
import { Confirm, Empty, Loaded, Tag } from "../parts/controls.js";
import { Plot } from "../parts/plot.js";

const UNFINISHED = ["queued", "running", "waiting"];
const LOOKS = { serving: "good", canary: "good", done: "good", rejected: "warm", rolled_back: "warm", failed: "hot" };
const share = (value) => percent(value, 1);

const act = (name, method, body, look) =>
  isAdmin() &&
  html`<${Confirm} name=${name} question="${name}?" look=${look} isSafe act=${() => call(`model/${method}`, body)} />`;

function quality({ days }) {
  if (!days.length) return html`<${Empty}>No turn has been served.<//>`;
  const versions = [...new Set(days.map((each) => each.version))].sort();
  function over(name, value, options) {
    const line = (version) =>
      days
        .filter((each) => each.version === version && value(each) !== undefined)
        .map((each) => [Date.parse(each.day), value(each)]);
    const lines = Object.fromEntries(versions.map((version) => [version, line(version)]));
    return html`<${Plot} name=${name} lines=${lines} showX=${day} ...${options} />`;
  }
  return html`<div class="plots panel">
    ${over("Turns", (each) => each.turns, { showY: (value) => value.toFixed(0) })}
    ${["failures", "handoffs", "outcomes"].map((name) =>
      over(`Share of turns with ${name}`, (each) => each[name] / each.turns, { showY: share }),
    )}
    ${over("Mean rating", (each) => each.rating, { top: 5 })}
    ${over("Mean review score", (each) => each.score, { top: 2 })}
  </div>`;
}

function Gate({ name, passed, against, changes, candidate, incumbent }) {
  const row = (metric) =>
    html`<tr><td>${label(metric)}</td><td>${share(candidate[metric])}</td><td>${share(incumbent[metric])}</td></tr>`;
  const change = ([part, { gain, low, high, scenes }]) =>
    html`<p>${label(part)} (${scenes}): success changes by ${share(gain)} (${share(low)} to ${share(high)})</p>`;
  return html`<div>
    <b>${passed ? "Passed the gate" : "Stopped by the gate"}</b>
    ${Object.entries(changes).map(change)}
    <table>
      <tr><th>Metric</th><th>${name}</th><th>${against}</th></tr>
      ${Object.keys(candidate).sort().map(row)}
    </table>
  </div>`;
}

function Version({ name, state, reason, percent: part, lineage = {}, gate, changed_at, hasCanary }) {
  const { base, architecture, scenes, data_hash, steps, loss = [] } = lineage;
  const facts = [base, architecture, scenes && `${scenes} scenes (${data_hash}), ${steps} steps`];
  const waits = state !== "serving" && (gate?.passed || name === "v0");
  const withdrawable = state === "canary" || (state === "serving" && name !== "v0" && !hasCanary);
  return html`<article class="panel stack">
    <div class="row">
      <div>
        <h3>${name} <${Tag} look=${LOOKS[state]}>${part ? `${state}, ${part}%` : label(state)}<//></h3>
        <p>${reason} · ${fullTime(changed_at)}</p>
        <p class="dim">${facts.filter(Boolean).join(" · ")}</p>
      </div>
      <div class="buttons">
        ${waits && act(`Promote ${name}`, "promote", { version: name }, "primary")}
        ${withdrawable && act(`Roll back ${name}`, "rollback", { version: name })}
      </div>
    </div>
    <div class="plots">
      ${gate && html`<${Gate} ...${gate} name=${name} />`}
      <${Plot} name="Training loss" lines=${{ [name]: loss }} showX=${(step) => `step ${step}`} />
    </div>
  </article>`;
}

function Job({ id, state, cause, stage, progress, log, created_at, isNewest }) {
  const [details, lines] = [useRef(), useRef()];
  useLayoutEffect(() => {
    details.current.open = isNewest;
  }, []);
  useLayoutEffect(() => {
    lines.current.scrollTop = lines.current.scrollHeight;
  }, [log]);
  return html`<details class="panel job" ref=${details}>
    <summary>
      <b>Job ${id}</b> <${Tag} look=${LOOKS[state]}>${state}<//>
      <span class="dim"> ${cause} · ${fullTime(created_at)}</span>
    </summary>
    ${
      state === "running" &&
      html`<label class="check">
        ${stage}<progress value=${progress} />${percent(progress)}
      </label>`
    }
    <pre ref=${lines} role="log" aria-label="The log of job ${id}" tabindex="0">${log || "It waits for a runner."}</pre>
  </details>`;
}

function jobs({ jobs }) {
  const isBusy = jobs.some((each) => UNFINISHED.includes(each.state));
  return html`
    <div class="row">
      <h2>${jobs.length < 20 ? "Training jobs" : "The newest 20 training jobs"}</h2>
      <div key=${isBusy}>${isBusy ? act("Cancel the job", "cancel_job") : act("Start a job", "start_job")}</div>
    </div>
    ${jobs.map((job, at) => html`<${Job} key=${job.id} ...${job} isNewest=${at === 0} />`)}
    ${!jobs.length && html`<${Empty}>There has been none.<//>`}
  `;
}

function versions({ versions }) {
  const hasCanary = versions.some(({ state }) => state === "canary");
  return versions.map((each) => html`<${Version} key=${each.name} ...${each} hasCanary=${hasCanary} />`);
}

export function Models() {
  return html`<div class="page">
    <h2>Versions</h2>
    <${Loaded} from=${useCall("model/list_versions", {}, { every: 5 })}>${versions}<//>
    <${Loaded} from=${useCall("model/list_jobs", {}, { every: 2 })}>${jobs}<//>
    <h2>The last 30 days</h2>
    <${Loaded} from=${useCall("model/get_quality", {}, { every: 10 })}>${quality}<//>
  </div>`;
}
