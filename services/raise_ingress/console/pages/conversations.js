// Three lists of conversations: all of them, those that need a person, and those with a draft.

import { useCall } from "../core/data.js";
import { html, useSettled } from "../core/view.js";
import { Tag } from "../parts/controls.js";
import { Conversation, HandoffTag, unsent } from "../parts/conversation.js";
import { Item, paging, Search, Split } from "../parts/lists.js";

const Unsent = ({ id }) => unsent(id).use() && html`<${Tag} look="warm">unsent text<//>`;

const row = (id, shown, tag, key = id) =>
  html`<${Item} key=${key} id=${id} ...${shown}>${tag}<${Unsent} id=${id} /><//>`;

const opened = ({ id }, kinds) => id && html`<${Conversation} key=${id} id=${id} kinds=${kinds} />`;

export function Conversations({ address, kinds }) {
  const text = useSettled(address.q ?? "").trim();
  const found = useCall("operator/search_conversations", { text, ...paging() }, { every: text ? undefined : 10 });
  const rows = ({ matches }) =>
    matches.map(({ conversation_id, customer, active_at, text, with_person }) => {
      const tag = with_person && html`<${Tag}>with a person<//>`;
      return row(conversation_id, { name: customer || conversation_id, at: active_at, text }, tag);
    });
  return html`<${Split}
    from=${found} rows=${rows} noun="conversation" none=${text ? "Nothing was found." : "Nobody has written yet."}
    above=${html`<${Search} hint="Words, a conversation or a user" />`}
  >
    ${opened(address, kinds)}
  <//>`;
}

export function Handoffs({ address, kinds }) {
  const inbox = useCall("operator/list_handoffs", paging(), { every: 3 });
  const rows = ({ handoffs, customers }) =>
    handoffs.map(({ conversation_id, asked_at, reason, state }) => {
      const tag = html`<${HandoffTag} state=${state} />`;
      return row(
        conversation_id,
        { name: customers[conversation_id] || conversation_id, at: asked_at, text: reason },
        tag,
      );
    });
  return html`<${Split} from=${inbox} rows=${rows} noun="handoff" none="No conversation needs a person.">
    ${opened(address, kinds)}
  <//>`;
}

export function Drafts({ address, kinds, mode }) {
  const waiting = useCall("operator/list_drafts", paging(), { every: 3 });
  const rows = ({ drafts }) =>
    drafts.map(({ reply, query }) => {
      const name = reply.metadata.name || reply.user_id || reply.conversation_id;
      const shown = { name, at: reply.created_at, text: query.map((line) => line.text).join(" ") || reply.text };
      const tag = reply.outcome !== "answered" && html`<${Tag} look="warm">${reply.outcome}<//>`;
      return row(reply.conversation_id, shown, tag, reply.reply_id);
    });
  const none = `No draft is waiting.${mode?.name === "draft" ? "" : " In the mode Draft, each reply waits here."}`;
  return html`<${Split} from=${waiting} rows=${rows} noun="draft" none=${none}>${opened(address, kinds)}<//>`;
}
