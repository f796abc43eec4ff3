// What a reply shows beside its text, such as a listing.

import { label } from "../core/format.js";
import { html } from "../core/view.js";

const AMOUNTS = ["estimate", "price", "low", "high"];
const isWeb = (address) => typeof address === "string" && /^https?:\/\//i.test(address);
const isTable = (value) => Array.isArray(value) && value[0]?.constructor === Object;

function shown(value) {
  if (typeof value === "number") {
    return Math.abs(value) >= 10000 ? value.toLocaleString("en") : String(value); // a year has no comma
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" && value ? Object.values(value).map(shown).join(", ") : (value ?? "");
}

function Table({ name, records }) {
  const columns = [...new Set(records.flatMap(Object.keys))].sort();
  return html`<details>
    <summary>${label(name)}</summary>
    <table>
      <tr>${columns.map((each) => html`<th>${label(each)}</th>`)}</tr>
      ${records.map((record) => html`<tr>${columns.map((each) => html`<td>${shown(record[each])}</td>`)}</tr>`)}
    </table>
  </details>`;
}

/** Its fields arrive in no order. Its estimate or price leads, then short facts, sentences, and lists of records. */
export function Card({ title, data = {} }) {
  const { currency = "", unit = "", per, photo, link, description, ...rest } = data;
  for (const name of AMOUNTS) if (rest[name]) rest[name] = currency + shown(rest[name]);
  const lead = AMOUNTS.slice(0, 2).find((name) => rest[name]);
  if (rest.area) rest.area = `${rest.area} ${unit}`;
  const fields = Object.entries(rest).filter(([name, value]) => value !== null && name !== lead);
  const plain = fields.sort().filter(([, value]) => !isTable(value));
  const short = plain.filter(([, value]) => shown(value).length <= 24);
  const hide = (event) => (event.target.hidden = true);
  return html`<article class="card">
    ${isWeb(photo) && html`<img referrerpolicy="no-referrer" loading="lazy" alt="" src=${photo} onError=${hide} />`}
    <b>${isWeb(link) ? html`<a href=${link} target="_blank" rel="noopener noreferrer">${title}</a>` : title}</b>
    ${lead && html`<p><span class="price">${rest[lead]}</span> <span class="dim">${per ? `a ${per}` : lead}</span></p>`}
    ${description && html`<p>${shown(description)}</p>`}
    <dl>${short.map(([name, value]) => html`<dt>${label(name)}</dt><dd>${shown(value)}</dd>`)}</dl>
    ${plain
      .filter((field) => !short.includes(field))
      .map(([name, value]) => html`<p class="dim">${label(name)}: ${shown(value)}</p>`)}
    ${fields.map(([name, value]) => isTable(value) && html`<${Table} name=${name} records=${value} />`)}
  </article>`;
}
