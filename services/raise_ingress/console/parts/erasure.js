// Erasing a conversation or a customer, and following that until every service has finished.

import { call } from "../core/api.js";
import { useCall } from "../core/data.js";
import { count } from "../core/format.js";
import { forgetTyped } from "../core/typed.js";
import { html, useState } from "../core/view.js";
import { Confirm, Loaded } from "./controls.js";

function Progress({ whose, erased }) {
  const status = useCall("operator/get_erasure", whose, { every: 2 });
  const what = erased.length ? `Erased ${count(erased.length, "conversation")}.` : "No conversation had that id.";
  const line = ({ waiting_for }) => html`<p class="notice" role="status">
    ${what} ${waiting_for.length ? `Waiting for: ${waiting_for.join(", ")}.` : "Every service has finished."}
  </p>`;
  return html`<${Loaded} from=${status}>${line}<//>`;
}

/** `by` is conversation_id or user_id. */
export function Erase({ by, id }) {
  const [done, setDone] = useState();
  async function erase() {
    const whose = { [by]: id };
    const { conversation_ids } = await call("operator/erase", whose);
    forgetTyped(conversation_ids);
    setDone({ whose, erased: conversation_ids });
  }
  const question = by === "user_id" ? `Erase every conversation of ${id}?` : `Erase the conversation ${id}?`;
  return html`<div class="stack">
    <div>
      <${Confirm} name="Erase" look="danger" question=${question} act=${erase} disabled=${!id.trim()}>
        Its messages go, with the records and the corrections that were made from them. This cannot be undone.
      <//>
    </div>
    ${done && html`<${Progress} ...${done} />`}
  </div>`;
}
