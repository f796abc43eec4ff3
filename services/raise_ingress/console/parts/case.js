// One case under review. No plain key gives a verdict, so typing in the wrong place cannot.

import { call } from "../core/api.js";
import { useAction, useCall } from "../core/data.js";
import { label, title } from "../core/format.js";
import { typed, useFields } from "../core/typed.js";
import { html, useKeys, useRef, useState } from "../core/view.js";
import { Button, Check, Field, Loaded, Refusal, Tag } from "./controls.js";
import { Back } from "./lists.js";
import { Scratchpad, StepLine } from "./memory.js";
import { editable, Steps, toSend } from "./steps.js";
import { Said } from "./thread.js";
import { Workspace } from "./workspace.js";

const QUALITIES = ["specificity", "factuality", "coherence", "naturalness"];
const SCORES = { 0: "0", 1: "1", 2: "2", "": "–" };
const SPEAKERS = { customer: ["customer", "Customer"], agent: ["agent", "AI agent"] };

const fieldsOf = ({ revision, general, own_details, proposed, scores }) => ({
  revision,
  general,
  own_details,
  steps: proposed.map(editable),
  ...Object.fromEntries(QUALITIES.map((name) => [name, String(scores[name] ?? "")])),
});

function signalLine({ sender, feedback = {}, comment }) {
  const said = [
    feedback.rating && `rated it ${feedback.rating} of 5`,
    feedback.outcome && `reports ${feedback.outcome}`,
    feedback.correction && `would say: ${feedback.correction}`,
    comment,
  ];
  const name = sender === "human_agent" ? "A colleague" : title(sender);
  return html`<p class="notice">${name}: ${said.filter(Boolean).join("; ")}</p>`;
}

function Scene({ scene, reply, signals, note }) {
  const { history = [], query = [] } = scene.memory ?? {};
  function line({ speaker, text }) {
    const [from, name] = SPEAKERS[speaker] ?? ["person", "A colleague"];
    return html`<${Said} ...${{ from, name, text }} />`;
  }
  const calls = scene.steps.filter((step) => step.origin).map((step) => html`<${StepLine} ...${step} />`);
  return html`
    ${[...history.slice(-2), ...query].map(line)}
    ${reply && html`<${Said} from="agent" name="AI agent" text=${reply} before=${calls} />`}
    ${signals.map(signalLine)}
    ${(note || scene.held) && html`<p class="notice">${note || scene.held}</p>`}
  `;
}

/** `latest` is the case as it is now. The fields stay as they were opened, until the reviewer chooses. */
function Sheet({ latest, actions, onSettled }) {
  const { id } = latest;
  const [opened, reopen] = useState(latest);
  const kept = typed(`case ${id}`);
  const { values, change, bind } = useFields(kept, fieldsOf(opened));
  const action = useAction();
  const element = useRef();

  async function settle(verdict, byKeyboard) {
    const { revision, general, own_details, steps } = values;
    const before = kept.get();
    if (verdict === "approve" && !steps.length) throw new Error("There is no step to approve.");
    const scores = Object.fromEntries(
      QUALITIES.filter((name) => values[name]).map((name) => [name, Number(values[name])]),
    );
    const review = { id, verdict, revision, general, own_details, scores, steps: steps.map(toSend) };
    const saved = (await call("review/review", review)).case;
    if (kept.get() !== before) return change({ revision: saved.revision }); // they have typed on, so it stays open
    kept.set(undefined);
    reopen(saved);
    return onSettled(byKeyboard);
  }
  const send = (verdict, byKeyboard) => action.run(() => settle(verdict, byKeyboard));
  function catchUp(keepsEdits) {
    kept.set(keepsEdits ? { ...values, revision: latest.revision } : undefined);
    reopen(latest);
    action.clear();
  }
  useKeys((event) => {
    const isHeld = event.ctrlKey || event.metaKey;
    const isInList = !isHeld && event.target.closest?.(".items");
    const quality = QUALITIES[Number(event.key) - 1];
    if (event.repeat) return;
    if (isHeld && event.key === "Enter") send(event.shiftKey ? "reject" : "approve", true);
    else if (isInList && quality) change({ [quality]: { "": "2", 2: "1", 1: "0", 0: "" }[values[quality]] });
    else if (isInList && event.key === "e")
      (element.current.querySelector("textarea") ?? element.current.querySelector("select")).focus();
    else return;
    event.preventDefault();
  });
  function onSteps(steps) {
    action.clear();
    change({ steps });
  }

  return html`
    <div class="sheet stack" ref=${element} onInput=${action.clear}>
      <${Scene} ...${latest} />
      <h3>What the agent should learn</h3>
      <${Steps} id=${id} steps=${values.steps} actions=${actions} onChange=${onSteps} />
      <${Check} name="The reply holds whatever is in focus" ...${bind("general")} />
      <${Check} name="Its names and contacts are ours" ...${bind("own_details")} />
      <div class="fields scores">
        ${QUALITIES.map((name) => html`<${Field} name=${title(name)} options=${SCORES} ...${bind(name)} />`)}
      </div>
    </div>
    <div class="verdict stack" aria-busy=${Boolean(action.busy)}>
      ${
        latest.revision > values.revision &&
        !action.busy &&
        html`<div class="notice stack" role="status">
          <p>This case was ${latest.state === "open" ? "corrected" : latest.state} after you opened it.</p>
          <div class="choices">
            <${Button} onClick=${() => catchUp(false)}>Show it as it is now<//>
            <${Button} onClick=${() => catchUp(true)}>Keep my version<//>
          </div>
        </div>`
      }
      <${Refusal} error=${action.error} />
      <div class="buttons">
        <${Button} onClick=${() => send("reject")}>Reject<//>
        <${Button} look="primary" onClick=${() => send("approve")}>Approve<//>
      </div>
    </div>
  `;
}

export function Case({ id, onSettled }) {
  const read = useCall("review/list_cases", { id }, { every: 5 });
  const latest = read.error?.status === 404 ? undefined : read.data?.cases[0]; // an erased one leaves the screen
  const heading = html`
    <${Back} />
    <h2>${latest?.reasons.length ? title(latest.reasons.map(label).join(", ")) : "A turn"}</h2>
    ${latest && html`<${Tag}>${latest.state}<//>`}
  `;
  const details = html`<h2>Working memory</h2><${Scratchpad} ...${latest?.scene.memory?.scratchpad} />`;
  const sheet = ({ actions }) => latest && html`<${Sheet} ...${{ latest, actions, onSettled }} />`;
  return html`<${Workspace} heading=${heading} details=${details}>
    ${() => html`<${Loaded} from=${read}>${sheet}<//>`}
  <//>`;
}
