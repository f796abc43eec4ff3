// Importing the pack's own data from a file, after a look at how its columns are read.

import { base64, call } from "../core/api.js";
import { useCall, useRead } from "../core/data.js";
import { count, label, number, title } from "../core/format.js";
import { go, here } from "../core/route.js";
import { bound, html, useEffect, useRef, useSettled, useState } from "../core/view.js";
import { Check, Confirm, Empty, Field, Loaded, Refusal } from "../parts/controls.js";

const AUDIENCES = { "": "Not decided yet", customers: "Customers", staff: "Staff only", nobody: "Nobody: skip it" };
const DECIMALS = { "": "As the file shows", ".": "A point: 1.5", ",": "A comma: 1,5" };
const NO_CHOICES = { mapping: {}, settings: {}, audiences: {}, encoding: "", decimal: "", retire_missing: false };
const filled = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim()));

/** An importer words its advice for the command line. */
const forThisPage = (text, { settings }) =>
  text
    .replace("nothing was imported: ", "")
    .replace(/: add --map .*/s, ". Choose one under “Read as”.")
    .replace("choose with --map", "choose one under “Read as”")
    .replace(/--map (\w+)=COLUMN/g, (_, field) => `Reading a column as “${label(field)}”`)
    .replace("--public COLUMN", "Choosing Customers")
    .replaceAll("--public ", "")
    .replace(/(?:--set '?)?\b(\w+)=([\w,]*\w)'?/g, (all, name, value) =>
      settings.includes(name) ? `the option “${title(name)}: ${value}”` : all,
    )
    .replace(/--decimal ([.,])/g, (_, mark) => `the option “${DECIMALS[mark]}”`)
    .replace(/--(?:set |(?=encoding|decimal))(\w+)/g, (_, name) => `the option “${title(name)}”`)
    .replace(/(^|\. )the option/g, "$1The option");

const Outcome = ({ lead, counts, notes, importer }) => html`
  <p><b>${lead}: ${Object.entries(counts)
    .map(([what, value]) => `${number(value)} ${label(what)}`)
    .join(", ")}.</b></p>
  ${notes.map((note) => html`<p>${forThisPage(note, importer)}</p>`)}
`;

function Columns({ importer, columns, choices, change }) {
  const detected = Object.fromEntries(columns.filter((each) => each.field).map((each) => [each.field, each.header]));
  const headers = { ...detected, ...choices.mapping };
  const fieldOf = (header) => importer.fields.find((field) => headers[field] === header) ?? "";
  function map(header, chosen) {
    const changed = Object.entries({ [fieldOf(header)]: "", [chosen]: header }).filter(([field]) => field);
    change({ mapping: { ...choices.mapping, ...Object.fromEntries(changed) } }); // the others are still detected
  }
  const option = ([value, text]) => html`<option value=${value} disabled=${!value}>${text}</option>`;
  const fieldName = (field) => label(field) + (importer.required.includes(field) ? " (needed)" : "");
  const row = ({ header, samples, audience }) => html`<tr key=${header}>
    <th scope="row">${header}</th>
    <td class="dim">${samples.join(" · ")}</td>
    <td>
      <select aria-label="Read ${header} as" ...${bound(fieldOf(header), (field) => map(header, field))}>
        <option value="">${importer.keeps_rest ? "A detail of its own" : "Not used"}</option>
        ${importer.fields.map((field) => html`<option value=${field}>${fieldName(field)}</option>`)}
      </select>
    </td>
    ${
      importer.keeps_rest &&
      html`<td>
        <select
          aria-label="Who may hear of ${header}" value=${choices.audiences[header] ?? audience}
          onChange=${(event) => change({ audiences: { ...choices.audiences, [header]: event.target.value } })}
        >
          ${Object.entries(AUDIENCES).map(option)}
        </select>
      </td>`
    }
  </tr>`;
  return html`<div class="ledger mapping" role="region" aria-label="Columns" tabindex="0">
    <table>
      <thead>
        <tr>
          <th>Column</th><th>First values</th><th>Read as</th>
          ${importer.keeps_rest && html`<th>Who may hear of it</th>`}
        </tr>
      </thead>
      <tbody>${columns.map(row)}</tbody>
    </table>
  </div>`;
}

function Options({ importer, choices, change, isNeeded }) {
  const bind = (name) => bound(choices[name], (value) => change({ [name]: value }));
  const setting = (name) => html`<${Field}
    name=${title(name)} value=${choices.settings[name] ?? ""}
    onInput=${(event) => change({ settings: { ...choices.settings, [name]: event.target.value } })}
  />`;
  const element = useRef();
  useEffect(() => {
    element.current.open ||= isNeeded;
  }, [isNeeded]);
  return html`<details class="panel" ref=${element}>
    <summary>Options</summary>
    <div class="stack">
      <div class="fields">
        ${importer.settings.map(setting)}
        <${Field} name="Encoding" ...${bind("encoding")} />
        <${Field} name="Decimal" options=${DECIMALS} ...${bind("decimal")} />
      </div>
      ${importer.retires && html`<${Check} name="Retire what the file lacks" ...${bind("retire_missing")} />`}
    </div>
  </details>`;
}

function Import({ importer, file }) {
  const [choices, setChoices] = useState(NO_CHOICES);
  const [done, setDone] = useState();
  const change = (changes) => setChoices((last) => ({ ...last, ...changes }));
  const written = JSON.stringify({ ...choices, settings: filled(choices.settings), encoding: choices.encoding.trim() });
  const settled = useSettled(written);
  async function send(method) {
    const content = await base64(file);
    return call(`catalog/${method}`, {
      file: { ...JSON.parse(settled), kind: importer.kind, name: file.name, content },
    });
  }
  const preview = useRead(!done && settled, () => send("preview_import"), { once: true });
  if (done) {
    return html`<div class="panel stack" role="status">
      <${Outcome} lead="Imported ${file.name}" importer=${importer} ...${done} />
    </div>`;
  }
  const isCurrent = preview.isCurrent && settled === written;
  const shown = ({ rows, encoding, outcome, refusal }) => html`
    <div class="panel stack" aria-busy=${!isCurrent}>
      <div class="row">
        <div>
          <h2>Preview of ${file.name}</h2>
          <p class="dim">${count(rows, "row")}${encoding && `, read as ${encoding}`}. Nothing has changed yet.</p>
        </div>
        <div>
          <${Confirm}
            name="Import" look="primary" question="Import ${file.name}?" isSafe disabled=${!outcome || !isCurrent}
            act=${async () => setDone((await send("import_file")).outcome)}
          >
            The agent answers from it at once.
          <//>
        </div>
      </div>
      <div class="stack outcomes" role="status">
        ${outcome && html`<${Outcome} lead="It would give" importer=${importer} ...${outcome} />`}
      </div>
      <${Refusal} error=${refusal && { message: `It cannot be imported yet: ${forThisPage(refusal, importer)}` }} />
    </div>
  `;
  const isNeeded = /--(set|encoding|decimal)/.test(preview.error?.message ?? preview.data?.refusal);
  const error = preview.error && { message: forThisPage(preview.error.message, importer) };
  return html`
    <${Loaded} from=${{ ...preview, error }}>${shown}<//>
    <${Options} ...${{ importer, choices, change, isNeeded }} />
    ${preview.data && html`<${Columns} columns=${preview.data.columns} ...${{ importer, choices, change }} />`}
  `;
}

export function Catalog({ address }) {
  const kinds = useCall("catalog/list_importers", {}, { once: true });
  const [{ file, turn }, choose] = useState({ turn: 0 });
  function page({ importers }) {
    const importer = importers.find((each) => each.kind === address.kind) ?? importers[0];
    if (!importer) return html`<${Empty}>This pack imports no files.<//>`;
    const options = Object.fromEntries(importers.map(({ kind }) => [kind, title(kind)]));
    return html`
      <div class="panel stack">
        <h2>Import a file</h2>
        <p class="dim">CSV, TSV, XLSX, JSON, JSON Lines or Parquet, up to 20 MB and 300,000 cells.</p>
        <div class="fields">
          <${Field} name="It holds" options=${options} ...${bound(importer.kind, (kind) => go(here({ kind })))} />
          <${Field}
            name="File" type="file" onClick=${(event) => (event.target.value = "")}
            onChange=${(event) => choose({ file: event.target.files[0], turn: turn + 1 })}
          />
        </div>
      </div>
      ${file && html`<${Import} key="${importer.kind} ${turn}" ...${{ importer, file }} />`}
    `;
  }
  return html`<div class="page"><${Loaded} from=${kinds}>${page}<//></div>`;
}
