// The log pane. It holds only the rows that are in view, so the log's length costs nothing.

const byId = (id) => document.getElementById(id);

/** An element whose children are nodes or plain text. Nothing on this page is ever parsed as HTML. */
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

class LogPane {
  static ROW_HEIGHT = 20;
  /** Browsers cap an element's height, so beyond this the scroll bar is scaled. */
  static TALLEST = 8_000_000;

  #pane = byId("log");
  #total = 0;
  #shown = "";
  #ownScrollTop = 0;

  /** The filter and the position live in the address, and so survive a reload. */
  constructor(onChange) {
    const kept = new URLSearchParams(location.hash.slice(1));
    this.levels = new Set((kept.get("levels") ?? "OUTPUT,WARN,ERROR").split(",").filter(Boolean));
    this.search = kept.get("search") ?? "";
    this.from = Number(kept.get("from") ?? -1);
    const changed = () => {
      history.replaceState(null, "", `#${new URLSearchParams({ levels: [...this.levels], search: this.search, from: this.from })}`);
      onChange();
    };
    for (const button of byId("levels").children) {
      button.onclick = () => {
        this.levels.delete(button.dataset.level) || this.levels.add(button.dataset.level);
        this.from = -1;
        changed();
      };
    }
    byId("search").value = this.search;
    byId("search").oninput = (event) => {
      this.search = event.target.value;
      this.from = -1;
      changed();
    };
    byId("follow").onclick = () => {
      this.from = this.from < 0 ? this.#lastStart() : -1;
      changed();
    };
    this.#pane.onscroll = () => {
      if (Math.abs(this.#pane.scrollTop - this.#ownScrollTop) >= 1) {
        this.#ownScrollTop = this.#pane.scrollTop;
        const range = this.#pane.scrollHeight - this.#pane.clientHeight;
        this.from = range - this.#pane.scrollTop < 2 ? -1 : Math.round((this.#pane.scrollTop / range) * this.#lastStart());
        onChange();
      }
    };
    this.#pane.onscrollend = changed;
    addEventListener("keydown", (event) => {
      if (event.key === "/" && event.target !== byId("search")) {
        event.preventDefault();
        byId("search").focus();
      }
    });
    new ResizeObserver(onChange).observe(this.#pane);
  }

  get count() {
    return Math.max(1, Math.floor(this.#pane.clientHeight / LogPane.ROW_HEIGHT));
  }

  #lastStart() {
    return Math.max(0, this.#total - this.count);
  }

  query() {
    return new URLSearchParams({ levels: [...this.levels], search: this.search, from: this.from, count: this.count });
  }

  /** What the server would answer, for a page that has only saved rows. */
  windowOf(rows) {
    const found = rows.filter((row) => row.text.toLowerCase().includes(this.search.toLowerCase()));
    const counts = {};
    found.forEach((row) => (counts[row.level] = (counts[row.level] ?? 0) + 1));
    const passing = found.filter((row) => this.levels.has(row.level));
    const from = Math.max(0, Math.min(this.from < 0 ? Infinity : this.from, passing.length - this.count));
    return { total: passing.length, from, rows: passing.slice(from, from + this.count), counts };
  }

  show(view) {
    for (const button of byId("levels").children) {
      button.ariaPressed = this.levels.has(button.dataset.level);
      button.lastElementChild.textContent = (view.counts[button.dataset.level] ?? 0).toLocaleString("en");
    }
    byId("follow").ariaPressed = this.from < 0;
    if (view.total !== this.#total || this.from < 0) {
      this.#total = view.total;
      const range = Math.min(LogPane.TALLEST, this.#lastStart() * LogPane.ROW_HEIGHT);
      byId("spacer").style.height = `${range}px`;
      this.#pane.scrollTop = this.from < 0 ? range : (range * this.from) / Math.max(1, this.#lastStart());
      this.#ownScrollTop = this.#pane.scrollTop;
    }
    // Rows that have not changed are left alone, so that text stays selected.
    const shown = JSON.stringify([view.rows, this.search]);
    if (shown !== this.#shown) {
      this.#shown = shown;
      byId("rows").replaceChildren(...view.rows.map((row) => this.#row(row)));
    }
  }

  #row({ number, level, text }) {
    const at = this.search ? text.toLowerCase().indexOf(this.search.toLowerCase()) : -1;
    const end = at + this.search.length;
    const row = element("div", level, ...(at < 0 ? [text] : [text.slice(0, at), element("mark", "", text.slice(at, end)), text.slice(end)]));
    row.dataset.number = number;
    return row;
  }
}
