// The conversation: what the server has stored, and what is still to be sent to it.

class Chat {
  entries = [];
  outbox; // a message stays here until it comes back as an entry
  typing = false;
  handoff = "";
  state = "connecting"; // live, offline or refused
  session = { slots: [], max_text: 2000 };
  subject = {}; // what the page has open
  #identity;
  #link;
  #onChange;
  #isSending = false;
  #hasHistory = false;

  /** `onChange` gets the replies that have just come, and none of those that were there before the page. */
  constructor(server, identity, onChange) {
    this.#identity = identity;
    this.#onChange = onChange;
    this.#link = new Link(server, identity, this);
    this.outbox = identity.tab.read().outbox ?? [];
  }

  /** Whether a reply could come, so that it is worth connecting while the chat is closed. */
  get isExpecting() {
    return Boolean(this.#identity.user || this.#identity.browser.read().hasWritten);
  }

  /** A message that was refused stays where it was, while the conversation goes on below it. */
  get items() {
    const place = (each) => each.position ?? (each.trouble ? each.refusedAfter + 0.5 : Number.MAX_SAFE_INTEGER);
    return [...this.entries, ...this.outbox].sort((one, other) => place(one) - place(other));
  }

  get isWithPerson() {
    return (
      ["waiting", "taken"].includes(this.handoff) ||
      this.outbox.some((each) => each.control === "handoff" && !each.trouble)
    );
  }

  /** The reply whose Yes and No can still be pressed. */
  get openProposal() {
    const last = this.items.findLast((each) => each.control !== "feedback" && !each.trouble);
    return last?.proposal && !this.isWithPerson ? last : undefined;
  }

  get unread() {
    const { conversation, seen } = this.#identity.browser.read();
    const through = conversation === this.session.conversation ? seen : 0;
    const after = Math.max(through, this.entries.findLast((each) => each.from === "visitor")?.position ?? 0);
    return this.entries.filter((each) => each.position > after).length;
  }

  ratingOf(reply) {
    return this.items.findLast((each) => each.control === "feedback" && each.refers_to === reply.id && !each.trouble)
      ?.rating;
  }

  connect() {
    this.#link.start();
    this.#link.hurry();
  }

  stop() {
    this.state = "refused";
    this.#link.stop();
  }

  markRead() {
    if (this.unread)
      this.#identity.browser.write({ conversation: this.session.conversation, seen: this.entries.at(-1).position });
  }

  /** The page's subject goes with the first message after it changes, here or in another tab, so talk can move on. */
  say(text) {
    const [told, shelves] = [JSON.stringify(this.subject), [this.#identity.tab, this.#identity.browser]];
    const isFirst = this.state === "live" && !this.items.length;
    const isNew = isFirst || shelves.some((each) => each.read().told !== told);
    for (const each of shelves) each.write({ told });
    this.post({ text, entities: isNew ? this.subject : {} });
  }

  post(content) {
    const id = [...crypto.getRandomValues(new Uint32Array(4))].map((each) => each.toString(36)).join("-");
    this.outbox.push({ ...content, id, from: "visitor", at: Date.now() });
    this.#identity.browser.write({ hasWritten: true });
    this.#outboxChanged();
    this.connect();
    this.#flush();
  }

  retry(message) {
    delete message.trouble;
    this.#outboxChanged();
    this.#flush();
  }

  onSession(session) {
    this.session = session;
    this.#onChange([]);
  }

  onState(state) {
    this.state = state;
    this.#onChange([]);
  }

  /** Each connection begins with the whole conversation, so nothing is missed, and nothing is there twice. */
  onUpdate({ whole, entries, typing, handoff }) {
    const last = this.entries.at(-1)?.position ?? 0;
    const fresh = this.#hasHistory ? entries.filter((each) => each.position > last && each.from !== "visitor") : [];
    const stored = new Set(entries.map((each) => each.id));
    this.entries = whole ? entries : [...this.entries, ...entries];
    this.outbox = this.outbox.filter((each) => !stored.has(each.id) && !(whole && each.isAccepted));
    Object.assign(this, { typing, handoff, state: "live" });
    this.#hasHistory = true;
    this.#outboxChanged(fresh);
    this.#link.hurry();
    this.#flush();
  }

  #outboxChanged(fresh = []) {
    const outbox = this.outbox.filter((each) => !each.isAccepted);
    if (outbox.length || this.#identity.tab.read().outbox?.length) this.#identity.tab.write({ outbox });
    this.#onChange(fresh);
  }

  /** One at a time, to keep their order. The server drops an id that it has seen, so sending again is safe. */
  async #flush() {
    if (this.#isSending) return;
    this.#isSending = true;
    let next;
    let failures = 0;
    while (this.state === "live" && (next = this.outbox.find((each) => !each.isAccepted && !each.trouble))) {
      try {
        await this.#link.send(this.#request(next));
        next.isAccepted = true;
        failures = 0;
      } catch (error) {
        console.warn(`RAISE widget: ${error.message}`);
        if (error instanceof Refusal && error.status !== 401) {
          next.trouble = error.status === 429 ? "tooMany" : "failed";
          next.refusedAfter =
            (this.entries.at(-1)?.position ?? 0) + this.outbox.filter((each) => each.isAccepted).length;
        } else {
          await this.#link.pause(failures++);
        }
      }
      if (this.state !== "refused") this.#outboxChanged();
    }
    this.#isSending = false;
  }

  #request({ id, text, entities = {}, control, refers_to, rating, at }) {
    const known = Object.entries(entities).filter(([slot]) => {
      const isKnown = this.session.slots.includes(slot);
      if (!isKnown)
        console.warn(`RAISE widget: ${slot} is none of this agent's entities: ${this.session.slots.join(", ")}`);
      return isKnown;
    });
    const waited = Math.max(0, Math.floor((Date.now() - at) / 1000));
    return { id, text, entities: Object.fromEntries(known), control, refers_to, rating, waited };
  }
}
