// Goals that the agent works on alone: starting one, following its steps, and deciding on its writes.

import { call, newId, saveFile } from "../core/api.js";
import { useCall } from "../core/data.js";
import { count, number } from "../core/format.js";
import { go, here, to } from "../core/route.js";
import { typed, useFields } from "../core/typed.js";
import { html, useState } from "../core/view.js";
import { Act, Button, Confirm, Dialog, Field, Form, Loaded, Tag, Time } from "../parts/controls.js";
import { Back, Item, paging, Split } from "../parts/lists.js";
import { StepLine } from "../parts/memory.js";
import { Workspace } from "../parts/workspace.js";

const LOOKS = { waiting: "hot", finished: "good", done: "good", spent: "warm", failed: "warm", rejected: "warm" };
const ENDINGS = ["Finish", "Decline", "Unknown", "Handoff"];
const State = ({ of }) => html`<${Tag} look=${LOOKS[of]}>${of}<//>`;

function Start({ close }) {
  const kept = typed("run");
  const { values, bind } = useFields(kept, { goal: "" });
  const [run_id] = useState(newId); // sent again, it does not start twice
  async function submit() {
    await call("run/start_run", { run_id, goal: values.goal });
    kept.set(undefined);
    close();
    go(here({ id: run_id }));
  }
  const buttons = html`<${Button} onClick=${close}>Close<//><button class="primary">Start</button>`;
  return html`<${Dialog} name="A new run" close=${close}>
    <${Form} submit=${submit} buttons=${buttons}>
      <${Field} name="Goal" rows="4" required ...${bind("goal")} />
      <p class="dim">It needs a large model.</p>
    <//>
  <//>`;
}

function Entry({ entry: { number: at, step, approval, question, author_name }, decide }) {
  const { text, error, cards = [], drafts = {} } = step.observation ?? {};
  const file = ({ type, title, data }) =>
    type === "file" && html`<${Button} onClick=${() => saveFile(title, data?.text ?? "")}>Download ${title}<//>`;
  const draft = (id) => html`<a href=${to("drafts", { id })}>Open the draft</a>`;
  const isOpen = approval === "waiting";
  return html`<article class="stack">
    <p><b>${at}.</b> <${StepLine} action=${step.action} arguments_json=${step.arguments_json} /></p>
    <p dir="auto" class=${step.origin === "remark" ? "lines" : ""}>
      ${error ? `Error: ${error}` : isOpen ? question : text}${" "}
      ${approval && !(error && approval === "done") && html`<${State} of=${approval} />`}
      ${author_name && html` <span class="dim">decided by ${author_name}</span>`}
    </p>
    <div class="choices">
      ${cards.map(file)}${Object.keys(drafts).map(draft)}
      ${
        isOpen &&
        decide &&
        html`
          <${Act} act=${() => decide({ approve: [at] })} aria-label=${`Approve step ${at}`}>Approve<//>
          <${Act} act=${() => decide({ reject: [at] })} aria-label=${`Reject step ${at}`}>Reject<//>
        `
      }
    </div>
  </article>`;
}

function Facts({ run_id, created_at, author_name, model, budget, used = {} }) {
  const fact = (name, value) => value && html`<dt>${name}</dt><dd>${value}</dd>`;
  const spent = (part) => `${number(Math.round(used[part] ?? 0))} of ${number(budget[part])}`;
  return html`<h2>Run</h2>
    <dl class="facts">
      ${fact("Id", run_id)}${fact("Started", html`<${Time} at=${created_at} />`)}${fact("By", author_name)}
      ${fact("Model", model)}${fact("Steps", spent("steps"))}${fact("Seconds", spent("seconds"))}
      ${fact("Tokens", spent("tokens"))}
    </dl>`;
}

function Run({ run_id }) {
  const read = useCall("run/get_run", { run_id }, { every: 2 });
  const { run, steps = [] } = read.data ?? {};
  const decide = run?.state === "waiting" && ((which) => call("run/decide_writes", { run_id, ...which }));
  const waiting = steps.filter((each) => each.approval === "waiting").map((each) => each.number);
  const calls = steps.filter(({ step }) => !ENDINGS.includes(step.action));
  const shown = (entry) => html`<${Entry} key=${entry.number} ...${{ entry, decide }} />`;
  const heading = html`
    <${Back} />
    <h2>${run?.goal || run_id}</h2>
    ${run && html`<${State} of=${run.state} />`}
    ${
      run &&
      !run.ended_at &&
      html`<${Confirm} name="Cancel run" question="Cancel this run?" act=${() => call("run/cancel_run", { run_id })}>
        What it has done stays done.
      <//>`
    }
  `;
  const sheet = () => html`
    <div class="sheet stack run" role="region" aria-label="Steps" tabindex="0">
      <p class="lines" dir="auto"><b>Goal:</b> ${run.goal}</p>
      ${run.report && html`<p class="panel lines" dir="auto">${run.report}</p>`}
      ${calls.length > 0 && html`<div class="rows">${calls.map(shown)}</div>`}
    </div>
    ${
      decide &&
      html`<div class="verdict buttons">
        <span class="dim">${count(waiting.length, "write")} to decide on</span>
        <${Act} act=${() => decide({ reject: waiting })}>Reject all<//>
        <${Act} look="primary" act=${() => decide({ approve: waiting })}>Approve all<//>
      </div>`
    }
  `;
  return html`<${Workspace} heading=${heading} details=${run && html`<${Facts} ...${run} />`}>
    ${() => html`<${Loaded} from=${read}>${sheet}<//>`}
  <//>`;
}

export function Runs({ address: { id } }) {
  const found = useCall("run/list_runs", paging(), { every: 3 });
  const [isStarting, setStarting] = useState(false);
  const row = ({ run_id, goal, created_at, report, state }) =>
    html`<${Item} key=${run_id} id=${run_id} name=${goal} at=${created_at} text=${report}><${State} of=${state} /><//>`;
  const above = html`
    <${Button} look="primary" onClick=${() => setStarting(true)}>New run<//>
    ${isStarting && html`<${Start} close=${() => setStarting(false)} />`}
  `;
  const rows = ({ runs }) => runs.map(row);
  return html`<${Split} from=${found} rows=${rows} noun="run" none="Nothing has run yet." above=${above}>
    ${id && html`<${Run} key=${id} run_id=${id} />`}
  <//>`;
}
