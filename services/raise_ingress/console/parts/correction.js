// Correcting a reply: where it came from, the right answer, and what the next customer will get.

import { call } from "../core/api.js";
import { useCall } from "../core/data.js";
import { typed, useFields } from "../core/typed.js";
import { bound, html, useState } from "../core/view.js";
import { Button, Check, Dialog, Field, Form, Loaded } from "./controls.js";

const MENDS = {
  "": "Replace its answer, unless it is on another matter",
  replace: "Replace its answer with mine",
  remove: "Remove it",
  keep: "Keep it",
};
const TONE = "The reply was that customer's own, so the correction only teaches tone.";

const holdsFor = (about) =>
  about
    ? `It holds for ${about} alone.`
    : "It holds for every customer who asks this, so leave out what is true of only one.";

const cause = ({ title, text, advice }) =>
  html`<div class="cause"><b>${title}</b>${text && html`<p>${text}</p>`}<p class="dim">${advice}</p></div>`;

function Editor({ reply_id, was, kept, blank, close, onSaved }) {
  const initial = {
    query: was.query,
    response: blank ? "" : was.reply,
    about: was.about,
    mend: "",
    own_details: false,
  };
  const { values, bind } = useFields(kept, initial);
  const about = values.about.trim();
  const isNamed = was.is_named && values.query === was.query;
  const advice = about && (isNamed ? "The question names it." : "Clear that field if it holds for all.");
  async function save() {
    const done = await call("answer/correct", { reply_id, ...values, about });
    kept.set(undefined);
    onSaved({ ...done, query: values.query, about });
  }
  const buttons = html`<${Button} onClick=${close}>Close<//><button class="primary">Save</button>`;
  return html`<${Form} submit=${save} buttons=${buttons}>
    ${was.causes.length > 0 && html`<h3>It came from</h3>${was.causes.map(cause)}`}
    ${!was.causes.length && !blank && html`<p class="dim">The reply had no source.</p>`}
    ${
      was.causes.some((each) => each.source.type === "example") &&
      html`<${Field} name="That example" options=${MENDS} ...${bind("mend")} />`
    }
    <${Field} name="When a customer asks" rows="2" required ...${bind("query")} />
    <${Field} name="Answer" rows="4" required ...${bind("response")} />
    <${Field} name="Only about (optional)" disabled=${isNamed} ...${bind("about")} />
    <p class="dim">${was.is_personal && about === was.about ? TONE : holdsFor(about)} ${advice}</p>
    <${Check} name="Its names, contacts and addresses are the business's own" ...${bind("own_details")} />
  <//>`;
}

function Outcome({ saved, next, unmended, is_tone, query, about, close }) {
  const [wording, setWording] = useState(query);
  const [answer, setAnswer] = useState(next);
  const done = html`<${Button} look="primary" onClick=${close}>Done<//>`;
  if (is_tone) return html`<p role="status">Saved. ${TONE}</p><div class="buttons">${done}</div>`;
  async function tryIt() {
    const { questions } = await call("example/try_questions", { questions: [{ query: wording, about }] });
    setAnswer(questions[0].answer);
  }
  const listed = (name, examples) =>
    examples.length > 0 && html`<p class="dim">${name}: ${examples.map((each) => each.query).join(" / ")}</p>`;
  return html`<${Form} submit=${tryIt} buttons=${html`<button>Try</button>${done}`}>
    <h3>Saved. The next customer will get</h3>
    <div class="next" role="status">
      ${
        answer
          ? html`<div class="bubble">${answer.response}</div>`
          : html`<p class="notice">No saved answer settles this wording, so the agent would work out its own reply.</p>`
      }
      ${answer?.about.length > 0 && html`<p class="dim">${holdsFor(answer.about.join(", "))}</p>`}
    </div>
    <${Field} name="Try another wording" required ...${bound(wording, setWording)} />
    ${listed("It is now also the answer to", saved.replaced)}
    ${listed("Removed", saved.removed)}
    ${unmended.length > 0 && html`<h3>Unchanged</h3>${unmended.map(cause)}`}
  <//>`;
}

/** With `blank`, the answer is to be written afresh. */
export function Correction({ reply_id, conversation, blank, close }) {
  const explained = useCall("answer/explain", { reply_id }, { once: true });
  const [outcome, onSaved] = useState();
  const kept = typed(`correction ${reply_id}`, conversation);
  const editor = (was) => html`<${Editor} ...${{ reply_id, was, kept, blank, close, onSaved }} />`;
  return html`<${Dialog} name=${blank ? "Write the answer" : "Correct this reply"} close=${close}>
    ${outcome ? html`<${Outcome} ...${outcome} close=${close} />` : html`<${Loaded} from=${explained}>${editor}<//>`}
    ${!explained.data && html`<div class="buttons"><${Button} onClick=${close}>Close<//></div>`}
  <//>`;
}
