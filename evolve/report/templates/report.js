// All markup is written, and escaped, by the templates. This only chooses what of it is shown.

const search = document.getElementById("search");
const pages = [...document.querySelectorAll("main > section")];
const tabs = [...document.querySelectorAll("nav a")];
const tabOf = (id) => tabs.find((tab) => decodeURIComponent(tab.hash) === `#${id}`);
const format = (number) => number.toLocaleString("en");

class Listing {
  #texts = new Map();
  #kind = "";
  #found;
  #shown = 0;

  constructor(element) {
    this.element = element;
    this.page = element.closest("section");
    this.rows = [...element.querySelector("template").content.children];
    this.body = element.querySelector(".rows");
    this.more = element.querySelector(".more");
    this.more.addEventListener("click", () => this.#extend()?.querySelector("a")?.focus());
    const filters = element.querySelectorAll(".filters button");
    for (const filter of filters) {
      filter.addEventListener("click", () => {
        for (const other of filters) other.ariaPressed = other === filter;
        this.#kind = filter.value;
        this.refresh();
      });
    }
    this.refresh();
  }

  get isEmpty() {
    return this.#found.length === 0;
  }

  refresh() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    this.#found = this.rows.filter(
      (row) =>
        (!this.#kind || row.dataset.kind === this.#kind) && words.every((word) => this.#text(row).includes(word)),
    );
    tabOf(this.page.id).querySelector(".count").textContent = format(this.#found.length);
    this.#shown = 0;
    this.body.replaceChildren();
    this.#extend();
  }

  #extend() {
    const next = this.#found.slice(this.#shown, this.#shown + Number(this.element.dataset.size));
    const copies = next.map((row) => row.cloneNode(true));
    this.body.append(...copies);
    this.#shown += copies.length;
    this.more.hidden = this.#shown === this.#found.length;
    this.element.querySelector("[role=status]").textContent = this.isEmpty
      ? "Nothing matches."
      : `${format(this.#shown)} of ${format(this.#found.length)}`;
    return copies[0];
  }

  // A skill is also found by its text and its evidence.
  #text(row) {
    if (!this.#texts.has(row)) {
      const quoted = document.getElementById(row.dataset.sheet)?.content.querySelectorAll("pre, .id") ?? [];
      this.#texts.set(row, [row, ...quoted].map((part) => part.textContent).join(" ").toLowerCase());
    }
    return this.#texts.get(row);
  }
}

const listings = [...document.querySelectorAll(".listing")].map((element) => new Listing(element));

function route() {
  const address = new URLSearchParams(`page=${location.hash.slice(1)}`).get("page");
  const [, name, number] = address.match(/^skill\/([^@]+)@?(\d*)$/) ?? [];
  const sheet = document.getElementById(`sheet/${name}`);
  const id = sheet ? "skill" : tabOf(address) ? address : "overview";
  const page = document.getElementById(id);
  if (sheet) page.replaceChildren(sheet.content.cloneNode(true));
  for (const each of pages) each.hidden = each !== page;
  for (const tab of tabs) tab.ariaCurrent = tab === tabOf(sheet ? "skills" : id) ? "page" : null;
  document.title = `${page.querySelector("h1").textContent} · Evolve report`;
  scrollTo(0, 0);
  const version = page.querySelector(`.version[data-number="${number}"]`);
  if (version) version.open = true;
  return version?.querySelector("summary") ?? page.querySelector("h1");
}

addEventListener("hashchange", () => route().focus());
route();

search.addEventListener("input", () => {
  for (const listing of listings) listing.refresh();
  const here = listings.find((listing) => !listing.page.hidden);
  const skills = listings.find((listing) => listing.page.id === "skills");
  const best = [here, skills, ...listings].find((listing) => listing && !listing.isEmpty) ?? here ?? skills;
  if (search.value && best && best !== here) {
    history.pushState(null, "", `#${best.page.id}`);
    route();
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== search) {
    event.preventDefault();
    search.focus();
    search.select();
  } else if (event.key === "Enter" && event.target === search) {
    event.preventDefault();
    document.querySelector("section:not([hidden]) .rows a")?.focus();
  }
});

addEventListener("click", async ({ target }) => {
  if (!target.matches(".command")) return;
  await navigator.clipboard.writeText(target.textContent);
  target.classList.add("copied");
  setTimeout(() => target.classList.remove("copied"), 1500);
});

document.getElementById("theme").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
});
