// A pack's documents: uploading, listing, removing, and trying a search.

import { base64, call, pack } from "../core/api.js";
import { useCall } from "../core/data.js";
import { count, fullTime, place } from "../core/format.js";
import { go, here } from "../core/route.js";
import { bound, html, useRef, useSettled, useState } from "../core/view.js";
import { Check, Confirm, Empty, Field, Form, Loaded, Tag } from "../parts/controls.js";
import { pageOf, Pager, Search } from "../parts/lists.js";

const ACCEPT = ".md,.markdown,.txt,.text,.html,.htm,.xhtml,.pdf,.docx";
const AUDIENCES = { "": "For customers, if new", staff: "For staff only", customers: "For customers" };
const staffTag = (each) => each.staff_only && html`<${Tag} look="warm">staff only<//>`;

async function save(file, choices) {
  try {
    const content = await base64(file);
    const { document, change, warnings } = await call("document/save_document", {
      name: file.name,
      content,
      ...choices,
    });
    return html`
      <p>${document.name}: ${change}, ${count(document.passages, "passage")} ${staffTag(document)}</p>
      ${warnings.map((each) => html`<p class="notice">${each}</p>`)}
    `;
  } catch ({ message }) {
    return html`<p class="refusal">${message.includes(file.name) ? message : `${file.name}: ${message}`}</p>`;
  }
}

function Upload() {
  const fields = useRef();
  const [outcomes, setOutcomes] = useState([]);
  async function submit() {
    const [files, audience, encoding] = fields.current.querySelectorAll("input, select");
    const staff_only = audience.value ? audience.value === "staff" : undefined;
    const choices = { pack: pack().name, staff_only, encoding: encoding.value.trim() };
    const done = [];
    for (const file of [...files.files]) {
      setOutcomes([...done, html`<p class="dim">Reading ${file.name}…</p>`]);
      done.push(await save(file, choices));
    }
    setOutcomes(done);
    files.value = "";
  }
  return html`<${Form} look="panel" submit=${submit} buttons=${html`<button class="primary">Upload</button>`}>
    <h2>Upload</h2>
    <p class="dim">Markdown, text, HTML, PDF or DOCX, up to 20 MB each. A file replaces one of the same name.</p>
    <div class="fields" ref=${fields}>
      <${Field} name="Files" type="file" multiple required accept=${ACCEPT} />
      <${Field} name="Who it is for" options=${AUDIENCES} />
      <${Field} name="Encoding (optional)" />
    </div>
    <div class="stack outcomes" role="status">${outcomes}</div>
  <//>`;
}

function Trial({ ask = "", staff }) {
  const text = useSettled(ask).trim();
  const found = useCall(text && "document/search_documents", { text, staff: Boolean(staff) });
  const change = (values) => go(here(values), { replace: true });
  const passage = (each) =>
    html`<article class="part passage">
      <div><b>${place(each)}</b> ${staffTag(each)}</div>
      <p class="lines">${each.text}</p>
    </article>`;
  const list = ({ passages }) => (passages.length ? passages.map(passage) : html`<${Empty}>Nothing was found.<//>`);
  return html`<section class="panel stack">
    <h2>Try a search</h2>
    <${Field} name="A customer's question" type="search" ...${bound(ask, (ask) => change({ ask }))} />
    <${Check} name="Include staff's documents" ...${bound(Boolean(staff), (staff) => change({ staff }))} />
    ${text && html`<${Loaded} from=${found}>${list}<//>`}
  </section>`;
}

function row(document) {
  const { name, origin, passages, saved_at } = document;
  const from = origin === "pack" ? "" : origin ? `from ${origin}, ` : "uploaded ";
  const remove = () => call("document/remove_documents", { names: [name] });
  return html`<article class="row" key=${name}>
    <div>
      <b>${name}</b> ${staffTag(document)}
      <p class="dim">${count(passages, "passage")}, ${from}${fullTime(saved_at)}</p>
    </div>
    ${
      origin === "pack"
        ? html`<${Tag}>in the pack's folder<//>`
        : html`<div><${Confirm} name="Remove" question="Remove ${name}?" act=${remove} /></div>`
    }
  </article>`;
}

export function Documents({ address }) {
  const all = useCall("document/list_documents");
  const words = (address.q ?? "").toLowerCase().split(/\s+/);
  function list({ documents }) {
    const found = documents.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
    return html`
      <div class="rows documents">
        ${found.length ? pageOf(found).map(row) : html`<${Empty}>No document was found.<//>`}
      </div>
      <${Pager} total=${found.length} noun="document" />
    `;
  }
  return html`<div class="page">
    <${Upload} />
    <${Trial} ask=${address.ask} staff=${address.staff} />
    <div class="toolbar"><${Search} hint="Part of a document's name" /></div>
    <${Loaded} from=${all}>${list}<//>
  </div>`;
}
