// The example pool.

import { call } from "../core/api.js";
import { useCall } from "../core/data.js";
import { to } from "../core/route.js";
import { typed, useFields } from "../core/typed.js";
import { bound, html, useSettled, useState } from "../core/view.js";
import { Button, Check, Confirm, Dialog, Empty, Field, Form, Loaded, Tag } from "../parts/controls.js";
import { Pager, paging, Search } from "../parts/lists.js";

function Editor({ example: { id = "", query = "", response = "", about = "" }, close }) {
  const kept = typed(`example ${id}`);
  const { values, bind } = useFields(kept, { query, response, about });
  const [replace, setReplace] = useState(); // undefined until another example turns out to ask the same
  async function save() {
    try {
      await call("example/save_example", { example: { id, ...values }, replace });
    } catch (error) {
      if (!error.message.includes("--replace")) throw error;
      setReplace(false);
      throw new Error(error.message.replace(" (--replace)", ""));
    }
    kept.set(undefined);
    close();
  }
  const buttons = html`<${Button} onClick=${close}>Close<//><button class="primary">Save</button>`;
  return html`<${Dialog} name=${id ? "Edit example" : "Add example"} close=${close}>
    <${Form} submit=${save} buttons=${buttons}>
      <${Field} name="When a customer asks" rows="2" required ...${bind("query")} />
      <${Field} name="Answer" rows="4" required ...${bind("response")} />
      <${Field} name="Only about (optional)" ...${bind("about")} />
      <p class="dim">Any customer may be given this answer, so leave personal details out.</p>
      <p class="dim">If it is about one thing, or its question names one, it is given for no other.</p>
      ${replace !== undefined && html`<${Check} name="Replace that example" ...${bound(replace, setReplace)} />`}
    <//>
  <//>`;
}

function Example({ example, edit }) {
  const { id, query, response, origin } = example;
  const about = example.entities.join(", ") || example.about;
  const actions = html`
    <${Button} onClick=${() => edit(example)}>Edit<//>
    <${Confirm} name="Remove" question="Remove this example?" act=${() => call("example/remove_example", { id })}>
      “${query}” goes, with any other wordings of its answer.
    <//>
  `;
  return html`<article class="row">
    <div>
      <b>${query}</b>
      <p class="lines">${response}</p>
      <p class="tags">
        ${about && html`<${Tag}>about ${about}<//>`}${origin === "pack" && html`<${Tag}>the pack's<//>`}
      </p>
    </div>
    <div class="buttons">
      ${origin === "review" ? html`<a href=${to("review", { id, state: "approved" })}>Approved in review</a>` : actions}
    </div>
  </article>`;
}

export function Examples({ address }) {
  const found = useCall("example/list_examples", { text: useSettled(address.q ?? ""), ...paging() });
  const [edited, edit] = useState();
  const list = ({ examples, total }) => html`
    <div class="rows examples">
      ${examples.map((example) => html`<${Example} key=${example.id} ...${{ example, edit }} />`)}
      ${!total && html`<${Empty}>Nothing was found.<//>`}
    </div>
    <${Pager} total=${total} noun="example" isCurrent=${found.isCurrent} />
  `;
  return html`<div class="page">
    <div class="toolbar">
      <${Search} hint="Words in a question or an answer" />
      <${Button} look="primary" onClick=${() => edit({})}>Add example<//>
    </div>
    <${Loaded} from=${found}>${list}<//>
    ${edited && html`<${Editor} example=${edited} close=${() => edit()} />`}
  </div>`;
}
