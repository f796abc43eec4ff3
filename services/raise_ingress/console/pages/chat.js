// Writing as a customer, and watching the agent think.

import { newId, pack, stream } from "../core/api.js";
import { refresh } from "../core/data.js";
import { go, here } from "../core/route.js";
import { typed } from "../core/typed.js";
import { html, useEffect, useLayoutEffect, useState } from "../core/view.js";
import { Composer } from "../parts/composer.js";
import { Button, Loaded, Refusal } from "../parts/controls.js";
import { StepLine, WorkingMemory } from "../parts/memory.js";
import { Said, Thread, useConversation } from "../parts/thread.js";
import { Workspace } from "../parts/workspace.js";

const SILENCES = {
  with_person: "A person has this conversation, so the agent is silent.",
  draft: "The reply waits for a person to send it.",
  paused: "The agent is paused.",
};
const newChat = () => `console-${newId()}`;

/** A message stays in the outbox until the conversation has it, and keeps its id, so it is stored once. */
function useOutbox(conversation_id, entries) {
  const kept = typed("outbox", conversation_id);
  const [attempts, setAttempts] = useState({}); // by message id
  const note = (id, change) => setAttempts((all) => ({ ...all, [id]: { ...all[id], ...change } }));
  const drop = (isGone) => kept.set(kept.get()?.filter((message) => !isGone(message)));
  const isStored = ({ message_id }) => entries.some((entry) => entry.message?.message_id === message_id);
  const outbox = kept.use() ?? [];
  useEffect(() => {
    if (outbox.some(isStored)) drop(isStored);
  });
  async function deliver(message) {
    const steps = [];
    note(message.message_id, { busy: true, error: undefined, steps });
    try {
      for await (const { step, no_reply } of stream({ conversation_id, ...message })) {
        if (step?.observation) steps.push(step);
        note(message.message_id, { no_reply });
      }
    } catch (error) {
      note(message.message_id, { error });
    }
    await refresh();
    note(message.message_id, { busy: false });
  }
  function send(content) {
    const message = { ...content, message_id: newId() };
    kept.set([...(kept.get() ?? []), message]);
    deliver(message);
  }
  const pending = outbox.filter((message) => !isStored(message));
  return { pending, attempts, send, deliver, remove: (message) => drop((each) => each === message) };
}

function Pending({ message, outbox }) {
  const { busy, error } = outbox.attempts[message.message_id] ?? {};
  return html`<${Said} from="customer" name="You" text=${message.text} tags=${[!busy && "not sent"]}>
    <${Refusal} error=${error} />
    ${
      !busy &&
      html`<div class="under">
        <${Button} onClick=${() => outbox.deliver(message)}>Send again<//>
        <${Button} onClick=${() => outbox.remove(message)}>Remove<//>
      </div>`
    }
  <//>`;
}

/** What comes after the stored messages. */
function Live({ entries, outbox }) {
  const { pending, attempts, send } = outbox;
  const lastAsked = entries.findLast(({ message, state }) => message && state !== "control");
  const { no_reply, busy } = attempts[lastAsked?.message.message_id] ?? {};
  const last = entries.findLast(({ state }) => state !== "control");
  const isPaused = no_reply === "paused" && lastAsked.state === "waiting";
  const isThinking =
    pending.some((each) => attempts[each.message_id]?.busy) || (lastAsked?.state === "waiting" && !isPaused);
  const steps = (busy !== false && Object.values(attempts).findLast((each) => each.busy)?.steps) || [];
  const silence = isPaused ? SILENCES.paused : last?.reply?.author !== "human_agent" && SILENCES[lastAsked?.state];
  const proposal = !pending.length && !last?.state && last?.reply?.proposal;
  const answer = (text, control) =>
    html`<${Button} onClick=${() => send({ text, control, refers_to: proposal })}>${text}<//>`;
  if (!entries.length && !pending.length) {
    return html`<div class="welcome">
      <p class="dim">Ask anything, or begin with one of these.</p>
      ${pack().starters.map((text) => html`<${Button} onClick=${() => send({ text })}>${text}<//>`)}
    </div>`;
  }
  return html`
    ${proposal && html`<div class="choices">${answer("Yes", "confirm")}${answer("No", "reject")}</div>`}
    ${pending.map((message) => html`<${Pending} key=${message.message_id} ...${{ message, outbox }} />`)}
    ${
      isThinking &&
      html`<div class="thinking">
        ${steps.map((step) => html`<${StepLine} ...${step} />`)}
        <p>Thinking…</p>
      </div>`
    }
    ${silence && html`<p class="event">${silence}</p>`}
  `;
}

function Talk({ id }) {
  const read = useConversation(id);
  const [chosen, choose] = useState();
  const conversation = read.data ?? { entries: [] };
  const outbox = useOutbox(id, conversation.entries);
  function send(text) {
    choose(undefined);
    outbox.send({ text });
  }
  const thread =
    (showDetails) =>
    ({ entries }) => {
      function inspect(reply) {
        choose(reply);
        showDetails();
      }
      return html`<${Thread} ...${{ id, entries, inspect }} customer="You" isOwn>
        <${Live} entries=${entries} outbox=${outbox} />
      <//>`;
    };
  const heading = html`
    <h2>Chat with ${pack().role}</h2>
    <${Button} onClick=${() => go(here({ id: newChat() }))}>New chat<//>
  `;
  const details = html`<${WorkingMemory} ...${{ conversation, chosen, choose }} />`;
  return html`<${Workspace} heading=${heading} details=${details}>
    ${(showDetails) => html`
      <${Loaded} from=${read}>${thread(showDetails)}<//>
      <${Composer} kept=${typed("question", id)} name="Write as a customer" send=${send} />
    `}
  <//>`;
}

export function Chat({ address: { id } }) {
  useLayoutEffect(() => {
    const last = typed("chat");
    if (id) last.set(id);
    else go(here({ id: last.get() ?? newChat() }), { replace: true });
  }, [id]);
  return id && html`<${Talk} key=${id} id=${id} />`;
}
