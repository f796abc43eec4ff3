// A field for a message. Its text is kept until it has been sent.

import { useAction } from "../core/data.js";
import { html } from "../core/view.js";
import { Refusal } from "./controls.js";

/** `kept` is from `typed`. `initial` is the text until someone changes it. Its children are more buttons. */
export function Composer({
  kept,
  initial = "",
  name,
  hint = "Shift+Enter for a new line",
  verb = "Send",
  send,
  children,
}) {
  const text = kept.use() ?? initial;
  const action = useAction();
  async function submit() {
    const sent = kept.get() ?? initial;
    if (!sent.trim()) return;
    await send(sent);
    const now = kept.get() ?? sent; // they may have gone on typing
    kept.set((now.startsWith(sent) ? now.slice(sent.length).trimStart() : now) || undefined);
  }
  function onInput({ target }) {
    action.clear();
    kept.set(target.value === initial ? undefined : target.value);
  }
  function onSubmit(event) {
    event.preventDefault();
    action.run(submit);
  }
  // With an input method, as for Chinese, Enter chooses a word.
  const onKeyDown = (event) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229 && onSubmit(event);
  return html`<form class="composer" aria-busy=${Boolean(action.busy)} onSubmit=${onSubmit}>
    <textarea rows="2" dir="auto" aria-label=${name} placeholder=${name} value=${text} ...${{ onInput, onKeyDown }} />
    <${Refusal} error=${action.error} />
    <div class="buttons">
      <small class="dim">${hint}</small>
      ${children}
      <button class="primary" disabled=${!text.trim()}>${verb}</button>
    </div>
  </form>`;
}
