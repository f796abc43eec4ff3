// A conversation as it goes on: who said what, and when.

import { call, isStaff, newId } from "../core/api.js";
import { useRead } from "../core/data.js";
import { label, place } from "../core/format.js";
import { to } from "../core/route.js";
import { html, useLayoutEffect, useRef, useState } from "../core/view.js";
import { Card } from "./card.js";
import { Act, Button, Tag, Time } from "./controls.js";
import { Correction } from "./correction.js";
import { StepLine } from "./memory.js";

const UNANSWERED = { too_old: "too old to answer", retracted: "retracted" };
const UNSENT = { draft: "draft, not sent", shadow: "shadow, not sent" };
const CONTROLS = { handoff: "asked for a person", resume: "gave it back to the agent", hand_back: "handed it back" };
const ANSWERS = { confirm: "Yes", reject: "No" };

/** All of it is read each time, as a draft may have been sent or a message erased. */
export function useConversation(conversation_id) {
  async function read() {
    const entries = [];
    for (;;) {
      const after = entries.at(-1)?.position;
      const page = await call("dialogue/get_conversation", { conversation_id, after, limit: 1000 });
      entries.push(...page.entries);
      if (!page.more) return { ...page, entries };
    }
  }
  const orNone = (error) => (error.status === 404 ? { entries: [] } : Promise.reject(error));
  return useRead(conversation_id, () => read().catch(orNone), { every: 2 });
}

export function customerOf(entries) {
  const own = entries.map((entry) => entry.message).filter((message) => message?.sender === "customer");
  const last = (pick) => own.map(pick).findLast(Boolean);
  return { name: last((each) => each.metadata.name), user: last((each) => each.user_id) };
}

function source({ type, name, about, headings, page }) {
  if (type === "document") return place({ document: name, headings, page });
  const what =
    type === "example" ? "an approved example" : label(name) + (type === "scratchpad" ? ", noted earlier" : "");
  return about.length ? `${what} (${about.map((each) => each.id).join(", ")})` : what;
}

/** `from` is customer, agent or person. */
export function Said({ from, name, at, tags = [], text, before, children }) {
  return html`<div class="said ${from}">
    <p class="by">
      <b>${name}</b>${at && html`<${Time} at=${at} />`}${tags.map((tag) => tag && html`<${Tag} look="warm">${tag}<//>`)}
    </p>
    ${before}
    ${text && html`<div class="bubble" dir="auto">${text}</div>`}
    ${children}
  </div>`;
}

function Message({ entry: { message, state, stored_at }, customer }) {
  const { control, sender, feedback } = message;
  const name = { customer, human_agent: message.metadata.name || "A colleague", system: "The platform" }[sender];
  if (control && !ANSWERS[control]) {
    const words = [message.text, feedback?.correction, feedback?.outcome].filter(Boolean).join("; ");
    const isTaken = control === "handoff" && sender === "human_agent";
    const did = isTaken ? "took the conversation" : (CONTROLS[control] ?? `sent ${label(control)}`);
    if (control === "feedback" && !words) return null; // a rating is shown on its reply
    return html`<p class="event">${name} ${did}${words && `: ${words}`} · <${Time} at=${stored_at} /></p>`;
  }
  const tags = [
    UNANSWERED[state],
    ...Object.values(message.entities).map((id) => `opened ${id}`),
    ...message.attachments.map((each) => `attached ${each.name || each.type}`),
  ];
  const from = sender === "customer" ? "customer" : "person";
  return html`<${Said} ...${{ from, name, tags }} at=${stored_at} text=${ANSWERS[control] ?? message.text} />`;
}

function Reply({ entry: { reply, state, stored_at }, id, ratings, isOwn, inspect, correct }) {
  const rater = isStaff() ? "human_agent" : "customer";
  const ratingBy = (sender) =>
    ratings.findLast((each) => each.refers_to === reply.reply_id && each.sender === sender)?.feedback.rating;
  function rate(name, rating) {
    const about = { conversation_id: id, sender: rater, control: "feedback", refers_to: reply.reply_id };
    const act = () => call("dialogue/send", { ...about, message_id: newId(), feedback: { rating } });
    return html`<${Act} act=${act} aria-pressed=${ratingBy(rater) === rating}>${name}<//>`;
  }
  const isPerson = reply.author === "human_agent";
  const customers = isStaff() && ratingBy("customer");
  const tags = [UNSENT[state], reply.outcome !== "answered" && reply.outcome, customers && `rated ${customers} of 5`];
  const card = (each) => html`<${Card} ...${each} />`;
  const step = ({ tool, arguments: given }) =>
    html`<${StepLine} action=${tool} arguments_json=${JSON.stringify(given)} />`;
  return html`<${Said}
    from=${isPerson ? "person" : "agent"} name=${isPerson ? reply.author_name || "A colleague" : "AI agent"}
    at=${stored_at} tags=${tags} text=${reply.text} before=${isOwn && reply.actions.map(step)}
  >
    ${reply.cards.length > 0 && html`<div class="cards">${reply.cards.map(card)}</div>`}
    ${reply.sources.length > 0 && html`<p class="sources">Sources: ${reply.sources.map(source).join("; ")}</p>`}
    ${
      reply.model &&
      html`<div class="under">
        ${state !== "draft" && [rate("Good", 5), rate("Bad", 1)]}
        ${
          isStaff() &&
          html`
            <${Button} onClick=${() => inspect(reply)}>Inspect<//>
            <${Button} onClick=${() => correct(reply)}>Correct<//>
            ${state !== "draft" && html`<a href=${to("review", { id: reply.reply_id })}>Review</a>`}
          `
        }
      </div>`
    }
  <//>`;
}

/**
 * It follows new messages, unless the reader has scrolled up. Its children come after them.
 * With `isOwn` the reader plays the customer, and is shown each reply's calls.
 */
export function Thread({ id, entries, customer, isOwn, inspect, children }) {
  const [corrected, correct] = useState();
  const element = useRef();
  const follows = useRef(true);
  useLayoutEffect(() => {
    if (follows.current) element.current.scrollTop = element.current.scrollHeight;
  });
  const onScroll = ({ target }) =>
    (follows.current = target.scrollHeight - target.scrollTop - target.clientHeight < 40);
  const ratings = entries.map((entry) => entry.message).filter((message) => message?.feedback?.rating);
  return html`
    <div
      class="thread ${isOwn ? "own" : ""}" role="log" aria-label="Messages" tabindex="0"
      ref=${element} onScroll=${onScroll}
    >
      ${entries.map((entry) =>
        entry.reply
          ? html`<${Reply} key=${entry.position} ...${{ entry, id, ratings, isOwn, inspect, correct }} />`
          : html`<${Message} key=${entry.position} ...${{ entry, customer }} />`,
      )}
      ${children}
    </div>
    ${corrected && html`<${Correction} reply_id=${corrected.reply_id} conversation=${id} close=${() => correct()} />`}
  `;
}
