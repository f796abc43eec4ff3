// The tag that puts the widget on a site, and the widget as visitors will see it.

import { get, pack } from "../core/api.js";
import { useRead } from "../core/data.js";
import { number } from "../core/format.js";
import { html, useRef, useState } from "../core/view.js";
import { Button, Loaded } from "../parts/controls.js";

function Snippet({ snippet }) {
  const element = useRef();
  const [note, setNote] = useState("");
  async function copy() {
    getSelection().selectAllChildren(element.current);
    try {
      await navigator.clipboard.writeText(snippet);
      setNote("Copied.");
    } catch {
      setNote("It is selected: copy it with Ctrl+C."); // a page on plain HTTP has no clipboard
    }
  }
  return html`<section class="panel stack">
    <h2>Put it on your site</h2>
    <p class="dim">Add this tag to each page that should have the chat.</p>
    <pre ref=${element}>${snippet}</pre>
    <div class="buttons"><span role="status">${note}</span><${Button} look="primary" onClick=${copy}>Copy<//></div>
  </section>`;
}

function page({ snippet, origins, privacy_url, preview, tokens_today, daily_tokens }) {
  const missing = (text, setting) => html`<p class="notice">${text} <code>${setting}</code>.</p>`;
  return html`<div class="beside">
    <div class="stack">
      <${Snippet} snippet=${snippet} />
      <section class="panel stack">
        <h2>Sites that may show it</h2>
        ${origins.map((origin) => html`<code>${origin}</code>`)}
        ${!origins.length && missing("No site may yet. List yours in", "RAISE_WIDGET_ORIGINS")}
        <h2>Privacy notice</h2>
        ${privacy_url ? html`<code>${privacy_url}</code>` : missing("It links none. Set", "RAISE_WIDGET_PRIVACY_URL")}
        <h2>Model tokens today</h2>
        <progress aria-label="Model tokens today" max=${daily_tokens} value=${tokens_today} />
        <p class="dim">Visitors have used ${number(tokens_today)} of the ${number(daily_tokens)} that a day allows.</p>
      </section>
    </div>
    <div class="stack">
      <iframe title="Preview of the widget" src=${preview} />
      <p class="dim">This preview is a real conversation: its bookings and handoffs count.</p>
    </div>
  </div>`;
}

export function Widget() {
  const path = `v1/widget?${new URLSearchParams({ pack: pack().name })}`;
  const widget = useRead(path, () => get(path), { once: true }); // each read begins a new preview
  return html`<div class="page"><${Loaded} from=${widget}>${page}<//></div>`;
}
