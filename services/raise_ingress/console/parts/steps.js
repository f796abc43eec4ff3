// The steps that a case is to teach, as fields. A call shows what it gives.

import { useCall } from "../core/data.js";
import { place } from "../core/format.js";
import { bound, html, useSettled } from "../core/view.js";
import { Button, Field } from "./controls.js";

const ENDINGS = ["Finish", "Decline", "Unknown", "Handoff"];

export const editable = ({ thought = "", action, arguments_json, text = "" }) => ({
  thought,
  action,
  arguments_json: arguments_json || "{}",
  text,
});

/** The words of a reply are kept while another action is chosen, and only sent with Finish. */
export const toSend = (step) => ({ ...step, text: step.action === "Finish" ? step.text : "" });

function Result({ id, step: { action, arguments_json } }) {
  const written = JSON.stringify({ action, arguments_json });
  const settled = useSettled(written);
  const { data, error, isCurrent } = useCall("review/try_call", { id, step: JSON.parse(settled) }, { once: true });
  const seen = data?.step.observation;
  const mistake = error?.message ?? seen?.error;
  function result() {
    if (!isCurrent || settled !== written) return html`<p class="dim">Running…</p>`;
    if (mistake) return html`<p class="refusal">${mistake}</p>`;
    const text = seen.text || seen.passages.map(place).join("; ");
    return html`<code>${action} ${data.step.arguments_json}</code><p>${text}</p>`;
  }
  return html`<div class="result" role="status"><b>Result</b>${result()}</div>`;
}

function Step({ id, step, actions, change, remove }) {
  const bind = (name) => bound(step[name], (value) => change({ [name]: value }));
  const choose = (event) => change({ action: event.target.value, thought: "", arguments_json: "{}" });
  const names = Object.fromEntries([...actions, step.action].map((name) => [name, name]));
  return html`<div class="step stack panel">
    <div class="fields">
      <${Field} name="Action" options=${names} value=${step.action} onChange=${choose} />
      <${Field} name="Thought" placeholder="The usual one" ...${bind("thought")} />
      <${Button} onClick=${remove}>Remove<//>
    </div>
    ${step.action === "Finish" && html`<${Field} name="Reply" rows="3" ...${bind("text")} />`}
    ${
      !ENDINGS.includes(step.action) &&
      html`
        <${Field} name="Arguments" ...${bind("arguments_json")} />
        <${Result} id=${id} step=${step} />
      `
    }
  </div>`;
}

export function Steps({ id, steps, actions, onChange }) {
  const hasEnding = ENDINGS.includes(steps.at(-1)?.action);
  const add = (action, at) => onChange(steps.toSpliced(at, 0, editable({ action })));
  return html`
    ${steps.map(
      (step, at) => html`<${Step}
        ...${{ id, step, actions }}
        change=${(changes) => onChange(steps.with(at, { ...step, ...changes }))}
        remove=${() => onChange(steps.toSpliced(at, 1))}
      />`,
    )}
    <div class="choices">
      <${Button} onClick=${() => add(actions[0], steps.length - hasEnding)}>Add a call<//>
      ${!hasEnding && html`<${Button} onClick=${() => add("Finish", steps.length)}>Add a reply<//>`}
    </div>
  `;
}
