// What the agent knew in a turn, and what it did.

import { isStaff, who } from "../core/api.js";
import { useCall } from "../core/data.js";
import { label, place } from "../core/format.js";
import { html } from "../core/view.js";
import { Button, Tag } from "./controls.js";

const ORIGINS = { scratchpad: "from the scratchpad", proposal: "proposed", write: "confirmed" };
const seconds = (value) => `${value.toFixed(2)} s`;
const row = (left, right) => html`<div class="row"><div>${left}</div><span class="dim">${right}</span></div>`;
const scored = (score, head, text) => row(html`<b>${head}</b>${text && html`<p>${text}</p>`}`, score.toFixed(2));

export const StepLine = ({ action, arguments_json = "", origin }) =>
  html`<code class="call">
    ${action || "(unreadable)"} ${arguments_json} ${ORIGINS[origin] && html`<${Tag}>${ORIGINS[origin]}<//>`}
  </code>`;

export const Part = ({ name, none, children }) =>
  html`<div class="part">
    <h3>${name}</h3>
    ${[children].flat(2).some(Boolean) ? children : html`<p class="dim">${none}</p>`}
  </div>`;

export function Scratchpad({ focus = [], wants = [], notes = [], proposal }) {
  const facts = [
    ...focus.map((each) => `${label(each.slot)}: ${each.id}`),
    ...wants.map((each) => `${label(each.slot)}: ${JSON.parse(each.value_json)}`),
  ];
  return html`<${Part} name="Scratchpad" none="It is empty.">
    ${facts.length > 0 && html`<p class="tags">${facts.map((fact) => html`<${Tag}>${fact}<//>`)}</p>`}
    ${proposal && row(proposal.question, "awaits a yes")}
    ${notes.map(
      (note) => html`<details>
        <summary><code>${note.tool} ${note.arguments_json}</code></summary>
        <p class="dim">${note.observation.text}</p>
      </details>`,
    )}
  <//>`;
}

function step(each) {
  const { error, text, passages = [] } = each.observation ?? each;
  const seen = error || text || passages.map(place).join("; ");
  const thought = each.thought && html`<p><i>${each.thought}</i></p>`;
  return row(html`${thought}<${StepLine} ...${each} /><p class="dim">${seen}</p>`, seconds(each.seconds));
}

function Turn({ memory, steps, fallback, unsupported, prompt_json, seconds: total }) {
  const why = unsupported.length ? `No source has: ${unsupported.join(", ")}` : label(fallback);
  return html`
    <${Part} name="Likely actions" none="None was suggested.">
      ${memory.suggestions.map((each) => scored(each.confidence, each.action))}
    <//>
    <${Part} name="Recalled examples" none="None was near enough.">
      ${memory.examples.map((each) => scored(each.similarity, each.query, each.response))}
    <//>
    ${
      memory.passages.length > 0 &&
      html`<${Part} name="Passages">
        ${memory.passages.map((each) => scored(each.similarity, place(each), each.text))}
      <//>`
    }
    <${Part} name="Steps, ${seconds(total)} in all" none="No model was needed.">
      ${steps.map(step)}
      ${fallback && html`<p class="notice">The reply is not the model's own. ${why}</p>`}
    <//>
    ${
      prompt_json &&
      html`<details class="part">
        <summary>The exact prompt of the last step</summary>
        ${JSON.parse(prompt_json).map(
          ({ role, content, tool_calls }) => html`
            <${Tag}>${role}<//>
            <pre>${content}${tool_calls && JSON.stringify(tool_calls)}</pre>
          `,
        )}
      </details>`
    }
  `;
}

/** A chosen reply is shown with the scratchpad that it was made from, and the last one with today's. */
export function WorkingMemory({ conversation, chosen, choose }) {
  const reply = chosen ?? conversation.entries.findLast((entry) => entry.reply?.model)?.reply;
  const turn = useCall(isStaff() && reply && "operator/get_turn", { reply_id: reply?.reply_id }).data?.turn;
  const pad = chosen && turn ? turn.memory.scratchpad : conversation.scratchpad;
  const none = who().internals ? "It appears here with the first reply." : "Only a key made with --internals sees it.";
  return html`
    <h2>Working memory</h2>
    ${
      chosen &&
      html`<div class="row">
        <p class="dim excerpt">Of the reply “${chosen.text}”</p>
        <${Button} onClick=${() => choose(undefined)}>Latest<//>
      </div>`
    }
    ${pad ? html`<${Scratchpad} ...${pad} />` : html`<p class="dim">${none}</p>`}
    ${turn && html`<${Turn} ...${turn} />`}
  `;
}
