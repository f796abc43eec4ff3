// What outlasts a page. Nothing is stored before the chat is first opened, and it works where storage is refused.

class Shelf {
  #area;
  #key;
  #held = {};

  /** `area` is "localStorage", "sessionStorage" for one tab, or null for this page alone. */
  constructor(area, key) {
    this.#area = area;
    this.#key = key;
  }

  read() {
    try {
      return JSON.parse(window[this.#area].getItem(this.#key)) ?? this.#held;
    } catch {
      return this.#held;
    }
  }

  write(changes) {
    this.#held = { ...this.read(), ...changes };
    try {
      window[this.#area].setItem(this.#key, JSON.stringify(this.#held));
    } catch {
      this.#area = null;
    }
  }

  clear() {
    this.#held = {};
    try {
      window[this.#area].removeItem(this.#key);
    } catch {
      this.#area = null;
    }
  }
}

/** Who is chatting. Only an anonymous visitor's token is stored: a user's ends with the page that signed it. */
class Identity {
  #token;

  constructor({ server, pack = "", user = "", previewToken }) {
    this.pack = pack;
    this.user = user;
    this.isPreview = previewToken !== undefined;
    this.#token = previewToken;
    const key = `raise-widget ${server} ${pack} ${user && userMark(user)}`.trim();
    this.browser = new Shelf(this.isPreview ? null : "localStorage", key);
    this.tab = new Shelf(this.isPreview ? null : "sessionStorage", key);
  }

  get token() {
    return this.#token ?? this.browser.read().token;
  }

  set token(token) {
    this.#token = token;
    if (!this.user) this.browser.write({ token });
  }
}

/** Keeps two users of one browser apart, without leaving their ids in it. */
function userMark(signed) {
  try {
    const { sub } = JSON.parse(atob(signed.split(".")[1].replaceAll("-", "+").replaceAll("_", "/")));
    return [...sub].reduce((mark, letter) => (mark * 131 + letter.codePointAt(0)) % 2 ** 44, 7).toString(36);
  } catch {
    return "unreadable"; // the server says what is wrong with it
  }
}
