// What the agent did not know, so that the owner sees what to write next.

import { useCall } from "../core/data.js";
import { count } from "../core/format.js";
import { html, useState } from "../core/view.js";
import { Button, Empty, Loaded, Tag, Time } from "../parts/controls.js";
import { Correction } from "../parts/correction.js";
import { pageOf, Pager } from "../parts/lists.js";

/** Of each gap, the commonest `wordings`, or all. */
export function Gaps({ gaps, wordings }) {
  const [reply_id, write] = useState();
  const question = ({ query, about, times, reply_id, asked_at }) => html`<div class="row" key=${reply_id}>
    <div>
      <b>${query}</b> ${about && html`<${Tag}>about ${about}<//>`}
      <p class="dim">${times > 1 && `${times} times, last `}<${Time} at=${asked_at} /></p>
    </div>
    <${Button} onClick=${() => write(reply_id)}>Write the answer<//>
  </div>`;
  const gap = ({ conversations, questions }) => html`<article class="gap">
    <${Tag} look="warm">${count(conversations, "conversation")}<//>
    <div class="stack">${questions.slice(0, wordings).map(question)}</div>
  </article>`;
  return html`
    <div class="rows">${gaps.length ? gaps.map(gap) : html`<${Empty}>No question is waiting for an answer.<//>`}</div>
    ${reply_id && html`<${Correction} reply_id=${reply_id} blank close=${() => write()} />`}
  `;
}

export function Unanswered({ address }) {
  const days = Math.max(Number.parseInt(address.days) || 30, 1);
  const unanswered = useCall("answer/list_unanswered", { days }, { every: 60 });
  const list = ({ gaps }) => html`<${Gaps} gaps=${pageOf(gaps)} /><${Pager} total=${gaps.length} noun="topic" />`;
  return html`<div class="page">
    <p class="dim">
      What the agent did not know in the last ${count(days, "day")}. A question leaves when you have answered it.
    </p>
    <${Loaded} from=${unanswered}>${list}<//>
  </div>`;
}
