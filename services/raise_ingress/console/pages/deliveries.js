// What could not be delivered to a webhook, an e-mail address or a channel.

import { call, isAdmin } from "../core/api.js";
import { useCall } from "../core/data.js";
import { count, number } from "../core/format.js";
import { to } from "../core/route.js";
import { html } from "../core/view.js";
import { Act, Confirm, Empty, Loaded, Tag, Time } from "../parts/controls.js";
import { Pager, paging } from "../parts/lists.js";

const retry = (which) => () => call("delivery/retry_deliveries", which);

const receiver = ({ name, waiting, retrying, failed }) => html`<div class="panel stack" key=${name}>
  <h2>${name} ${!retrying && !failed && html`<${Tag} look="good">no failures<//>`}</h2>
  <p class="dim">${number(waiting)} waiting, ${number(retrying)} being retried, ${number(failed)} failed</p>
  ${retrying + failed > 0 && html`<div><${Act} act=${retry({ all: true, receiver: name })}>Retry all<//></div>`}
</div>`;

function delivery({ id, receiver, type, conversation_id, state, attempts, error, queued_at, next_attempt_at }) {
  const discard = () => call("delivery/discard_deliveries", { ids: [id] });
  return html`<article class="row" key=${id}>
    <div>
      <b>${type}</b> to ${receiver} <${Tag} look=${state === "failed" ? "hot" : "warm"}>${state}<//>
      <p>${error}</p>
      <p class="dim">
        <${Time} at=${queued_at} />, ${count(attempts, "attempt")}
        ${next_attempt_at && html`, the next at <${Time} at=${next_attempt_at} />`}
        ${conversation_id && html` · <a href=${to("conversations", { id: conversation_id })}>${conversation_id}</a>`}
      </p>
    </div>
    <div class="buttons">
      <${Act} act=${retry({ ids: [id] })}>Retry<//>
      ${
        isAdmin() &&
        html`<${Confirm} name="Discard" question="Discard this delivery?" act=${discard}>
          ${receiver} will never get it.
        <//>`
      }
    </div>
  </article>`;
}

export function Deliveries() {
  const found = useCall("delivery/list_deliveries", paging(), { every: 5 });
  function page({ receivers, deliveries, total }) {
    if (!receivers.length && !total) {
      return html`<${Empty}>No webhook, e-mail address or channel is set up.<//>`;
    }
    return html`
      <div class="figures">${receivers.map(receiver)}</div>
      <h2>Failed deliveries</h2>
      <div class="rows">${total ? deliveries.map(delivery) : html`<${Empty}>Nothing has failed.<//>`}</div>
      <${Pager} total=${total} noun="failure" isCurrent=${found.isCurrent} />
    `;
  }
  return html`<div class="page"><${Loaded} from=${found}>${page}<//></div>`;
}
