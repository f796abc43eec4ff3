// What the pack keeps for staff, such as viewings and leads: to read, to download and to subscribe to.

import { call, isAdmin, saveFile } from "../core/api.js";
import { useCall } from "../core/data.js";
import { fullTime, title } from "../core/format.js";
import { to } from "../core/route.js";
import { bound, html, useSettled, useState } from "../core/view.js";
import { Act, Button, Confirm, Dialog, Empty, Field, Form, Loaded } from "../parts/controls.js";
import { Pager, paging, Search } from "../parts/lists.js";
import { cell, conversationsIn } from "../parts/record.js";

const LINKED = ["conversation_id", "conversations"];

function Feeds({ kind, close }) {
  const all = useCall("record/list_feeds");
  const [name, setName] = useState("");
  const [address, setAddress] = useState();
  async function create() {
    const { path } = await call("record/create_feed", { kind, name: name.trim() });
    setAddress(new URL(`.${path}`, location).href);
  }
  const revoke = ({ name }) => call("record/revoke_feed", { name });
  const row = (feed) => html`<div class="row" key=${feed.name}>
    <div><b>${feed.name}</b><p class="dim">${fullTime(feed.created_at)}</p></div>
    <div>
      <${Confirm} name="Revoke" question="End the feed ${feed.name}?" act=${() => revoke(feed)} />
    </div>
  </div>`;
  const buttons = html`<${Button} onClick=${close}>Close<//><button class="primary">Make a feed</button>`;
  return html`<${Dialog} name="Calendar feeds" close=${close}>
    <${Loaded} from=${all}>${({ feeds }) => feeds.filter((feed) => feed.kind === kind).map(row)}<//>
    <${Form} submit=${create} buttons=${buttons}>
      <${Field} name="Whose calendar is it for?" required ...${bound(name, setName)} />
      ${
        address &&
        html`
          <${Field} name="Subscribe to this address" readonly value=${address} />
          <p class="dim">It is not shown again. Anyone who has it can read these records.</p>
        `
      }
    <//>
  <//>`;
}

/** A column that is empty on this page is left out. */
function Ledger({ kind, columns, records }) {
  const used = columns.filter((name) => records.some(({ values }) => values[name]));
  const links = (values) => conversationsIn(values).map((id) => html`<a href=${to("conversations", { id })}>${id}</a>`);
  const row = ({ values }) =>
    html`<tr>${used.map((name) => html`<td>${LINKED.includes(name) ? links(values) : cell(values[name])}</td>`)}</tr>`;
  return html`<div class="ledger" role="region" aria-label=${title(kind)} tabindex="0">
    <table>
      <thead><tr>${used.map((name) => html`<th>${title(name)}</th>`)}</tr></thead>
      <tbody>${records.map(row)}</tbody>
    </table>
  </div>`;
}

export function Records({ address, kind, kinds }) {
  const asked = { kind, text: useSettled(address.q ?? "") };
  const found = useCall(kind && "record/list_records", { ...asked, ...paging() }, { every: 15 });
  const [showsFeeds, showFeeds] = useState(false);
  if (!kind) return html`<${Empty}>This pack keeps no records.<//>`;
  const download = async () => saveFile(`${kind}.csv`, (await call("record/export_records", asked)).csv);
  const hasFeeds = isAdmin() && kinds.some((each) => each.name === kind && each.calendar);
  const list = ({ columns, records, total }) => html`
    ${records.length ? html`<${Ledger} ...${{ kind, columns, records }} />` : html`<${Empty}>Nothing was found.<//>`}
    <${Pager} total=${total} noun="record" isCurrent=${found.isCurrent} />
  `;
  return html`<div class="page wide">
    <div class="toolbar">
      <${Search} hint="A name, a number or any other text" />
      ${hasFeeds && html`<${Button} onClick=${() => showFeeds(true)}>Calendar feeds<//>`}
      <${Act} act=${download}>Download CSV<//>
    </div>
    <${Loaded} from=${found}>${list}<//>
    ${showsFeeds && html`<${Feeds} kind=${kind} close=${() => showFeeds(false)} />`}
  </div>`;
}
