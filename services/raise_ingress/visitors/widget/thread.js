// The messages on the screen. A row is made once and then only updated, so that focus and selection stay.

const RATINGS = { good: 5, bad: 1 };

class Thread {
  #chat;
  #labels;
  #onPressed;
  #rows = new Map();
  #height = 0; // both as of the last drawing
  #overflow = 0;
  #list = element("div", { class: "rows" });
  #typing = element(
    "div",
    { class: "bubble typing", "aria-hidden": "true" },
    [1, 2, 3].map(() => element("i")),
  );

  /** `onPressed` is called when a button that has the focus is about to go. */
  constructor(chat, labels, greeting, onPressed) {
    this.#chat = chat;
    this.#labels = labels;
    this.#onPressed = onPressed;
    const welcome = this.#row({ from: "agent", text: greeting }).node;
    const attributes = {
      class: "thread",
      role: "log",
      "aria-live": "off",
      "aria-label": labels.conversation,
      tabindex: 0,
    };
    this.element = element("div", attributes, welcome, this.#list, this.#typing);
  }

  draw() {
    const wasFollowing = this.#isFollowing();
    const shown = this.#chat.items.filter(
      (each) => each.text || each.cards?.length || (each.control && each.control !== "feedback"),
    );
    const before = this.#rows;
    const added = [];
    this.#rows = new Map();
    for (const item of shown) {
      const key = `${item.from} ${item.id}`;
      if (!before.has(key)) added.push(item);
      this.#rows.set(key, before.get(key) ?? this.#row(item));
      this.#rows.get(key).update(item);
    }
    for (const [key, row] of before) if (!this.#rows.has(key)) row.node.remove();
    [...this.#rows.values()].forEach(({ node }, at) => {
      if (this.#list.children[at] !== node) this.#list.insertBefore(node, this.#list.children[at] ?? null);
    });
    this.#typing.hidden = !(this.#chat.typing && this.#chat.state === "live");
    const overflow = this.element.scrollHeight - this.element.clientHeight;
    const isNews = added.length > 0 || overflow > this.#overflow;
    [this.#height, this.#overflow] = [this.element.clientHeight, overflow];
    if (added.some((each) => each.from === "visitor") || (wasFollowing && isNews)) this.showLatest();
  }

  /** Whether the last row is in sight. Someone who has scrolled back to read is left there. */
  #isFollowing() {
    const last = this.#list.lastElementChild;
    return !last || last.offsetTop < this.element.scrollTop + this.#height;
  }

  /** The end, or the top of the last reply if that does not fit. */
  showLatest() {
    const last = this.#typing.hidden && this.#list.lastElementChild;
    this.element.scrollTop = last ? Math.max(this.element.scrollTop, last.offsetTop - 8) : this.element.scrollHeight;
  }

  #row(item) {
    const labels = this.#labels;
    const isOwn = item.from === "visitor";
    const author = element(
      "p",
      { class: isOwn ? "unseen" : "author" },
      labels[item.from],
      !isOwn && item.at && [" · ", this.#time(item.at)],
    );
    const text = item.control ? labels[item.control] : isOwn ? item.text : prose(item.text);
    const bubble = element("p", { class: item.control === "handoff" ? "event" : "bubble", dir: "auto" }, text);
    const parts = isOwn
      ? [this.#delivery()]
      : [item.proposal && this.#choice(item), item.can_rate && this.#rating(item)].filter(Boolean);
    const node = element(
      "div",
      { class: `row ${item.from}` },
      author,
      bubble,
      item.cards?.length > 0 && cardsOf(item.cards, labels),
      element(
        "div",
        { class: "under" },
        parts.map((each) => each.node),
        item.sources?.length > 0 && sourcesOf(item.sources, labels),
      ),
    );
    return { node, update: (latest) => parts.forEach((each) => each.update(latest)) };
  }

  #time(at) {
    const moment = new Date(at);
    const day = moment.toDateString() === new Date().toDateString() ? {} : { dateStyle: "medium" };
    return element(
      "time",
      { datetime: moment.toISOString() },
      moment.toLocaleString(this.#labels.locale, { ...day, timeStyle: "short" }),
    );
  }

  #delivery() {
    const note = element("span", { role: "status" });
    const again = button("plain", this.#labels.retry);
    const node = element("p", { class: "delivery" }, note, " ", again);
    const update = (message) => {
      const isOnItsWay = !message.position && !message.isAccepted;
      setText(note, message.trouble ? this.#labels[message.trouble] : isOnItsWay ? this.#labels.sending : "");
      note.setAttribute("aria-live", message.trouble ? "polite" : "off");
      node.classList.toggle("trouble", Boolean(message.trouble));
      node.hidden = !note.textContent;
      again.hidden = !message.trouble;
      again.onclick = () => {
        this.#onPressed();
        this.#chat.retry(message);
      };
    };
    return { node, update };
  }

  #choice(reply) {
    const answer = (look, control) =>
      button(look, this.#labels[control], () => {
        this.#onPressed();
        this.#chat.post({ control, refers_to: reply.proposal });
      });
    const node = element("div", { class: "choice" }, answer("filled", "confirm"), answer("outlined", "reject"));
    return { node, update: () => (node.hidden = this.#chat.openProposal?.id !== reply.id) };
  }

  #rating(reply) {
    const buttons = Object.entries(RATINGS).map(([name, rating]) => {
      const rate = () =>
        this.#chat.ratingOf(reply) !== rating && this.#chat.post({ control: "feedback", refers_to: reply.id, rating });
      return [iconButton("rate", name, this.#labels[name], rate), rating];
    });
    const update = () => {
      const given = this.#chat.ratingOf(reply);
      for (const [each, rating] of buttons) each.setAttribute("aria-pressed", given === rating);
    };
    return {
      node: element(
        "div",
        { class: "rating" },
        buttons.map(([each]) => each),
      ),
      update,
    };
  }
}
