// A conversation as staff work on it: reading, answering, dealing with its draft, and handing it back.

import { call, isAdmin, newId } from "../core/api.js";
import { useRead } from "../core/data.js";
import { label, title } from "../core/format.js";
import { typed } from "../core/typed.js";
import { html, useState } from "../core/view.js";
import { Composer } from "./composer.js";
import { Act, Button, Confirm, Empty, Loaded, Tag, Time } from "./controls.js";
import { Erase } from "./erasure.js";
import { Back } from "./lists.js";
import { Part, WorkingMemory } from "./memory.js";
import { cell, conversationsIn } from "./record.js";
import { customerOf, Thread, useConversation } from "./thread.js";
import { Workspace } from "./workspace.js";

const NOT_SHOWN = ["conversation_id", "conversations", "customer", "created_at", "updated_at"];

export const unsent = (id) => typed("reply", id);
export const HandoffTag = ({ state }) => html`<${Tag} look=${{ waiting: "hot", missed: "warm" }[state]}>${state}<//>`;

/** Its leads, bookings and the like. */
function useRecords(id, kinds) {
  async function of({ name: kind }) {
    const { columns, records } = await call("record/list_records", { kind, text: id });
    const own = records.filter(({ values }) => conversationsIn(values).includes(id));
    return own.map(({ values }) => ({ kind, columns, values }));
  }
  const read = async () => (await Promise.all(kinds.map(of))).flat();
  return useRead(kinds.length > 0 && id, read, { once: true, every: 30 }).data ?? [];
}

function Writing({ id, entries, with_person }) {
  const kept = unsent(id);
  const isEdited = kept.use() !== undefined;
  const draft = entries.find((entry) => entry.reply && entry.state === "draft")?.reply;
  const attempt = typed("attempt", id);
  async function say(text) {
    if (attempt.get()?.text !== text) attempt.set({ text, message_id: newId() }); // sent again, it is not stored twice
    await call("operator/say", { conversation_id: id, ...attempt.get() });
    attempt.set(undefined);
  }
  if (!draft) {
    const hint = with_person ? undefined : "Writing takes it from the agent";
    return html`<${Composer} kept=${kept} name="Write to the customer" hint=${hint} send=${say} />`;
  }
  const { reply_id } = draft;
  return html`<${Composer}
    kept=${kept} initial=${draft.text} name="The reply to send" verb=${isEdited ? "Send my text" : "Send draft"}
    hint=${isEdited ? "Sent in the draft's place" : "Edit it, or send it as it is"}
    send=${(text) => call("operator/send_draft", { reply_id, text })}
  >
    ${isEdited && html`<${Button} onClick=${() => kept.set(undefined)}>Undo my edits<//>`}
    <${Confirm} name="Discard" question="Discard this draft?" act=${() => call("operator/discard_draft", { reply_id })}>
      The customer gets no reply unless you write one.
    <//>
  <//>`;
}

function Details({ id, user, records, conversation, chosen, choose }) {
  const fact = (name, value) => value && html`<dt>${name}</dt><dd>${value}</dd>`;
  const summary = conversation.handoff?.summary;
  const memory = html`<${WorkingMemory} ...${{ conversation, chosen, choose }} />`;
  return html`
    ${chosen && memory}
    <h2>Customer</h2>
    <dl class="facts">${fact("Conversation", id)}${fact("User", user)}</dl>
    ${summary && html`<${Part} name="Summary"><p class="lines">${summary}</p><//>`}
    ${records.map(
      ({ kind, columns, values }) => html`<${Part} name=${title(kind)}>
        <dl class="facts">
          ${columns.map((name) => !NOT_SHOWN.includes(name) && fact(label(name), cell(values[name])))}
        </dl>
      <//>`,
    )}
    ${isAdmin() && html`<${Part} name="Erasure"><${Erase} by="conversation_id" id=${id} /><//>`}
    ${!chosen && memory}
  `;
}

export function Conversation({ id, kinds }) {
  const read = useConversation(id);
  const [inspected, choose] = useState();
  const conversation = read.data ?? { entries: [] };
  const { entries, handoff, with_person } = conversation;
  const chosen = entries.length ? inspected : undefined; // an erased reply leaves the screen
  const records = useRecords(id, entries.length ? kinds : []);
  const { name, user } = customerOf(entries);
  const customer = name || records.find(({ values }) => values.name)?.values.name || user;
  const resume = () => call("operator/resume", { conversation_id: id });
  const heading = html`
    <${Back} />
    <h2>${customer || id}</h2>
    ${
      handoff &&
      html`
        <${HandoffTag} state=${handoff.state} />
        <${Act} act=${resume}>${with_person ? "Hand back" : "Dismiss"}<//>
      `
    }
  `;
  const work = (showDetails) => () => {
    if (!entries.length) return html`<${Empty}>Nothing is stored of this conversation.<//>`;
    function inspect(reply) {
      choose(reply);
      showDetails();
    }
    return html`
      ${handoff?.reason && html`<p class="reason">${handoff.reason} · <${Time} at=${handoff.asked_at} /></p>`}
      <${Thread} ...${{ id, entries, inspect }} customer=${customer || "Customer"} />
      <${Writing} ...${{ id, entries, with_person }} />
    `;
  };
  const details = html`<${Details} ...${{ id, user, records, conversation, chosen, choose }} />`;
  return html`<${Workspace} heading=${heading} details=${details}>
    ${(showDetails) => html`<${Loaded} from=${read}>${work(showDetails)}<//>`}
  <//>`;
}
