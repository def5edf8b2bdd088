// The pickers, the comparison, the flag decoder and the copy button. Pages are readable without it.
(() => {
  const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];
  const createElement = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  // The selection comes from the URL, or else from the last visit. An empty one means the defaults.
  const KEYS = ["numpy", "platform"];
  let selection;
  function readSelection() {
    const parse = (query) => new URLSearchParams([...new URLSearchParams(query)].filter(([key]) => KEYS.includes(key)));
    selection = parse(location.search);
    try {
      if (!selection.size) selection = parse(localStorage.npstructsSelection);
    } catch {} // Storage may be disabled. Links still carry the selection.
  }
  function addSelection(href) {
    const url = new URL(href, location);
    for (const key of KEYS) url.searchParams.delete(key);
    for (const [key, value] of selection) url.searchParams.set(key, value);
    return url.href;
  }
  function saveSelection() {
    history.replaceState(history.state, "", addSelection(location.href));
    try {
      localStorage.npstructsSelection = selection;
    } catch {}
  }
  // Back and Forward can change the URL, or restore a cached page, without running this script again.
  function followHistory(update) {
    const restore = () => (readSelection(), update());
    addEventListener("popstate", restore);
    addEventListener("pageshow", ({ persisted }) => persisted && restore());
    restore();
  }
  for (const type of ["click", "auxclick", "contextmenu"]) {
    addEventListener(type, ({ target }) => {
      const link = target.closest?.("a[href]");
      // The href property of an SVG link is not a string.
      const href = link?.getAttribute("href") ?? "#";
      const url = new URL(href, location);
      if (href[0] !== "#" && url.host === location.host && url.pathname.endsWith(".html"))
        link.setAttribute("href", addSelection(url));
    });
  }

  for (const button of findAll(".listing .copy")) {
    const listing = button.closest(".listing");
    const label = button.textContent;
    button.hidden = !navigator.clipboard;
    button.onclick = async () => {
      let text = listing.querySelector("pre").textContent;
      // Of a doctest, copy only the input. A "..." that follows output is output too.
      if (listing.querySelector(".highlight-pycon"))
        text = text.match(/^>>>.*\n(\.\.\.( .*)?\n)*/gm).join("").replace(/^(>>>|\.\.\.) ?/gm, "");
      await navigator.clipboard.writeText(text);
      button.textContent = button.dataset.copied;
      setTimeout(() => (button.textContent = label), 2000);
    };
  }

  const pickers = document.querySelector(".pickers");
  if (!pickers) return followHistory(saveSelection);
  const [releasePicker, platformPicker] = findAll("select", pickers);
  const alertBox = pickers.querySelector("[role=alert]");
  const template = document.getElementById("comparison");

  // The options start at the newest release. Bitmasks and variants start at the oldest.
  const getReleaseIndex = (select = releasePicker) => select.length - 1 - select.selectedIndex;
  const hasBit = (bitmask, index) => Boolean((BigInt(bitmask) >> BigInt(index)) & 1n);
  const getBitmask = (element, prefix) => element.className.match(`\\b${prefix}-(\\d+)`)?.[1] ?? -1;

  let variantsPromise;
  function loadVariants() {
    // A script element, because fetch() does not work from file://. A failure resolves to undefined.
    return (variantsPromise ??= new Promise((resolve) => {
      const finish = () => {
        if (!window.npstructsVariants) variantsPromise = undefined;
        resolve(window.npstructsVariants);
      };
      document.head.append(createElement("script", { src: template.dataset.variants, onload: finish, onerror: finish }));
    }));
  }
  function drawLayout(container, variants, structName, select) {
    if (!variants?.[structName])
      return container.replaceChildren(createElement("p", { className: "load-error", role: "alert" }, pickers.dataset.failure));
    const [indices, layouts] = variants[structName];
    container.innerHTML = layouts[indices[getReleaseIndex(select) * platformPicker.length + platformPicker.selectedIndex]];
  }

  async function updateComparison(panel, structName) {
    if (!panel.open) return;
    const variants = await loadVariants();
    const releases = getBitmask(panel.closest(".entry"), "releases");
    const [oldLines, newLines] = findAll("select", panel).map((select) => {
      const column = select.parentNode.nextElementSibling;
      if (hasBit(releases, getReleaseIndex(select))) drawLayout(column, variants, structName, select);
      else column.innerHTML = "<p>—</p>";
      for (const element of findAll(".memory, .badge", column)) element.remove();
      return new Map(findAll("[data-member]", column).map((line) => [line.dataset.member, line]));
    });
    const markLine = (line, style, label) => {
      line.classList.add(style);
      line.lastChild.append(" ", createElement("span", { className: `badge ${style}` }, panel.dataset[label]));
    };
    let differsByCPython = false;
    for (const [name, line] of oldLines) if (!newLines.has(name)) markLine(line, "removed", "removed");
    for (const [name, line] of newLines) {
      const oldLine = oldLines.get(name);
      if (!oldLine) {
        markLine(line, "added", "added");
        continue;
      }
      // "offset" and "size" exclude the shifts that CPython caused. "measured" includes them.
      const differs = (key) => oldLine.dataset[key] !== line.dataset[key];
      if (differs("type")) markLine(line, "changed", "retyped");
      else if (differs("size")) markLine(line, "changed", "resized");
      if (differs("offset")) markLine(line, "changed", "moved");
      oldLine.classList.toggle("changed", line.classList.contains("changed"));
      differsByCPython ||= differs("measured") && !differs("offset") && !differs("size");
    }
    panel.querySelector(".cpython").hidden = !differsByCPython;
    panel.querySelector(".identical").hidden = differsByCPython || Boolean(panel.querySelector(".badge, .load-error"));
  }

  function decodeFlags(decoder) {
    const data = decoder.dataset;
    const text = decoder.querySelector("input").value.trim();
    const output = decoder.querySelector("output");
    // As in C, a suffix is allowed and a leading zero means octal.
    const [, sign, digits] = /^([-−]?)(0x[\da-f]+|0b[01]+|0[0-7]*|[1-9]\d*)[ul]*$/i.exec(text) ?? [];
    if (!digits) return output.replaceChildren(text && data.invalid);
    const width = JSON.parse(data.widths)[getReleaseIndex()];
    const toUnsigned = (value) => (value < 0n ? BigInt.asUintN(width, value) : value);
    const signedValue = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign ? -1n : 1n);
    if (signedValue < -(1n << BigInt(width - 1))) return output.replaceChildren(data.overflow.replace("{width}", width));
    const value = toUnsigned(signedValue);
    const flags = JSON.parse(data.flags)
      .filter(([, , , releases]) => hasBit(releases, getReleaseIndex()))
      .map(([name, href, bits]) => ({ name, href, bits: toUnsigned(BigInt(bits)) }));
    const isSingleBit = ({ bits }) => bits && !(bits & (bits - 1n));
    const setFlags = flags.filter((flag) => isSingleBit(flag) && value & flag.bits).sort((a, b) => Number(a.bits - b.bits));
    const equalFlags = flags.filter((flag) => !isSingleBit(flag) && flag.bits === value);
    const unknownBits = setFlags.reduce((remainder, { bits }) => remainder & ~bits, value);
    const createHex = (bits) => createElement("code", {}, "0x" + bits.toString(16).padStart(4, "0"));
    const createLink = ({ name, href }) => createElement("a", { href }, createElement("code", {}, name));
    const createLine = (...parts) => createElement("span", {}, ...parts.flatMap((part) => [part, " "]));
    output.replaceChildren(...setFlags.map((flag) => createLine(createHex(flag.bits), createLink(flag))));
    if (!value) output.append(createLine(data.none));
    if (equalFlags.length) output.append(createLine(data.same, ...equalFlags.map(createLink)));
    if (unknownBits) output.append(createLine(data.unknown, createHex(unknownBits)));
  }

  const layoutContainers = findAll("[data-struct]");
  const updaters = [];
  for (const container of layoutContainers) {
    const entry = container.closest(".entry");
    if (!entry.querySelector(".entry-member")) continue;
    const panel = template.content.firstChild.cloneNode(true);
    const [from, to] = findAll("select", panel);
    const available = [...from.options].reverse().filter((_, index) => hasBit(getBitmask(entry, "releases"), index));
    available[0].defaultSelected = to.options[available.at(-1).index].defaultSelected = true;
    container.after(panel);
    updaters.push((panel.ontoggle = panel.onchange = () => updateComparison(panel, container.dataset.struct)));
  }
  for (const decoder of findAll(".decoder")) {
    decoder.hidden = false;
    updaters.push((decoder.oninput = () => decodeFlags(decoder)));
  }

  const defaultLayouts = layoutContainers.map((container) => container.innerHTML);
  let drawnSelection = "";
  async function updateLayouts() {
    if (!template || drawnSelection === String(selection)) return;
    const requested = (drawnSelection = String(selection));
    // The offsets of the previous selection must not be visible while the data loads.
    for (const container of layoutContainers) container.ariaBusy = true;
    const variants = requested && (await loadVariants());
    if (requested !== drawnSelection) return;
    for (const [index, container] of layoutContainers.entries()) {
      if (requested) drawLayout(container, variants, container.dataset.struct, releasePicker);
      else container.innerHTML = defaultLayouts[index];
      container.ariaBusy = null;
    }
  }

  function applyPickers() {
    const isDefault = !releasePicker.selectedIndex && !platformPicker.selectedIndex;
    selection = new URLSearchParams(isDefault ? {} : { numpy: releasePicker.value, platform: platformPicker.value });
    saveSelection();
    // A browser resets a control with autocomplete="off" to its default when it restores the page.
    for (const select of [releasePicker, platformPicker]) {
      const { value } = select;
      for (const option of select.options) option.defaultSelected = option.value === value;
    }
    for (const element of findAll("article :is([class*=releases-], [class*=platforms-])")) {
      const hasRelease = hasBit(getBitmask(element, "releases"), getReleaseIndex());
      const hasPlatform = hasBit(getBitmask(element, "platforms"), platformPicker.selectedIndex);
      element.classList.toggle("unselected", !hasRelease || !hasPlatform);
    }
    for (const element of findAll(".selected-release")) element.textContent = releasePicker.value;
    for (const element of findAll(".selected-platform")) element.textContent = platformPicker.value;
    for (const update of updaters) update();
    return updateLayouts();
  }

  function setPickers() {
    const errors = [];
    for (const select of [releasePicker, platformPicker]) {
      const value = selection.get(select.name) ?? select.options[0].value;
      // A full version, such as 1.26.4 or 2.0.0rc1, selects its minor release.
      select.value = value.trim().replace(/^(\d+\.\d+)\.\d\S*$/, "$1");
      if (select.selectedIndex >= 0) continue;
      select.selectedIndex = 0;
      const parameter = `${select.name}=${value.slice(0, 40)}`;
      errors.push(pickers.dataset.unknown.replace("{default}", select.value).replace("{parameter}", () => parameter));
    }
    alertBox.textContent = errors.join(" ");
  }

  pickers.hidden = false;
  pickers.onchange = () => (alertBox.replaceChildren(), applyPickers());
  let isFirstDraw = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  followHistory(async () => {
    setPickers();
    await applyPickers();
    // The selected variants may have moved the target of the link that led here.
    if (isFirstDraw) document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
    isFirstDraw = false;
  });

  // Highlight a member in the declaration and in the diagram together.
  addEventListener("pointerover", ({ target }) => {
    const name = target.closest("[data-member]")?.dataset.member;
    for (const element of findAll(".hovered")) element.classList.remove("hovered");
    const scope = target.closest(".side-by-side") ?? target.closest(".layout");
    if (name) for (const element of findAll(`[data-member="${name}"]`, scope)) element.classList.add("hovered");
  });
})();
