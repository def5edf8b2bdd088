// The search field and its list of hits. All strings are inserted as text, never as HTML.
(() => {
  const MAX_HITS = 40;
  const form = document.querySelector(".site-search");
  const input = form.querySelector("input");
  const panel = form.querySelector(".site-results");
  const list = document.getElementById("site-hits");
  const status = panel.querySelector("[role=status]");
  const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
  let selectedIndex = 0;
  let pendingUpdate = Promise.resolve();

  function setPanelOpen(isOpen) {
    panel.hidden = !isOpen;
    input.setAttribute("aria-expanded", isOpen && !list.hidden);
    if (!isOpen || list.hidden) input.removeAttribute("aria-activedescendant");
  }

  function selectOption(index) {
    const options = [...list.children];
    selectedIndex = options.length && (index + options.length) % options.length;
    options.forEach((option, optionIndex) => option.setAttribute("aria-selected", optionIndex === selectedIndex));
    if (!options.length) return;
    const { id, offsetTop, offsetHeight } = options[selectedIndex];
    input.setAttribute("aria-activedescendant", id);
    const minScrollTop = offsetTop + offsetHeight - list.clientHeight;
    list.scrollTop = Math.max(minScrollTop, Math.min(list.scrollTop, offsetTop - list.offsetTop));
  }

  function createOption(hit, index) {
    const link = createElement("a", { href: hit.href, id: `site-hit-${index}`, tabIndex: -1 });
    link.setAttribute("role", "option");
    link.append(
      createElement(hit.isName ? "code" : "span", { textContent: hit.title }),
      createElement("small", { textContent: hit.context }));
    return link;
  }

  async function updateHits() {
    const query = input.value;
    if (!query.trim()) return setPanelOpen(false);
    const hits = await findHits(query).catch(() => null);
    if (query !== input.value) return;
    list.replaceChildren(...(hits ?? []).slice(0, MAX_HITS).map(createOption));
    list.hidden = !hits?.length;
    const message = status.dataset[!hits ? "failed" : hits.length ? "found" : "none"];
    status.textContent = message.replace(/\{(\w+)\}/, (_, key) => (key === "query" ? query : hits.length));
    form.dataset.query = query;
    setPanelOpen(document.activeElement === input);
    selectOption(0);
  }

  form.hidden = false;
  for (const event of ["input", "focus"]) input.addEventListener(event, () => (pendingUpdate = updateHits()));
  input.addEventListener("blur", () => setPanelOpen(false));
  // Keep the focus in the field, or the list would close before the click arrives.
  panel.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await pendingUpdate;
    if (!panel.hidden) list.children[selectedIndex]?.click();
  });
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (panel.hidden) pendingUpdate = updateHits();
      else selectOption(selectedIndex + step);
    } else if (event.key === "Escape" && !panel.hidden) {
      event.preventDefault();
      setPanelOpen(false);
    }
  });
  addEventListener("keydown", (event) => {
    const hasModifier = event.ctrlKey || event.metaKey;
    const isSlash = event.key === "/" && !hasModifier && !event.target.closest("input, select, textarea");
    // Compare the key code, because a Russian keyboard layout has no Latin K.
    if (isSlash || (hasModifier && event.code === "KeyK")) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });

  const initialQuery = new URLSearchParams(location.search).get("q");
  if (initialQuery) {
    input.value = initialQuery.slice(0, input.maxLength);
    input.focus();
  }
})();
