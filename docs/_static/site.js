// The page layout: theme, language switcher, table of contents and keyboard scrolling.
(() => {
  const queryAll = (selector) => [...document.querySelectorAll(selector)];

  function saveSetting(key, value) {
    try {
      localStorage.setItem(key, value);
    } catch {
      // Storage is disabled, so the setting applies only to this page.
    }
  }

  const themeButton = document.querySelector(".site-theme");
  themeButton.hidden = false;
  themeButton.addEventListener("click", () => {
    const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
    const oppositeTheme = systemIsDark ? "light" : "dark";
    document.body.dataset.theme = document.body.dataset.theme === oppositeTheme ? "auto" : oppositeTheme;
    saveSetting("theme", document.body.dataset.theme);
  });

  // The pickers change the URL without an event, so update a link whenever it may be used.
  for (const link of queryAll(".site-languages a")) {
    const copyQueryAndHash = () => Object.assign(link, { search: location.search, hash: location.hash });
    copyQueryAndHash();
    addEventListener("hashchange", copyQueryAndHash);
    for (const event of ["focus", "pointerenter", "click"]) link.addEventListener(event, copyQueryAndHash);
    link.addEventListener("click", () => saveSetting("npstructs-language", link.hreflang));
  }

  function scrollToLink(link, sidebar) {
    const isOutOfView = link.offsetTop < sidebar.scrollTop ||
      link.offsetTop + link.offsetHeight > sidebar.scrollTop + sidebar.clientHeight;
    if (isOutOfView) sidebar.scrollTop = link.offsetTop - sidebar.clientHeight / 2;
  }
  for (const link of queryAll("#site-pages [aria-current]")) scrollToLink(link, link.closest("nav"));

  const tableOfContents = document.getElementById("site-contents");
  const sections = queryAll("#site-contents a")
    .map((link) => [link, document.getElementById(decodeURIComponent(link.hash.slice(1)))])
    .filter(([, target]) => target);
  let currentLink;
  function markCurrentSection() {
    const [link] = sections.findLast(([, target]) => target.getBoundingClientRect().top < 120) ?? [];
    if (link === currentLink) return;
    currentLink?.removeAttribute("aria-current");
    currentLink = link;
    link?.setAttribute("aria-current", "location");
    if (link) scrollToLink(link, tableOfContents);
  }
  addEventListener("scroll", markCurrentSection, { passive: true });
  tableOfContents?.addEventListener("click", (event) => {
    if (event.target.closest("a") && tableOfContents.matches(":popover-open")) tableOfContents.hidePopover();
  });

  // An element that scrolls horizontally must be focusable, or the keyboard cannot scroll it.
  const overflowObserver = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    }
  });
  for (const element of queryAll("article pre, article .table-wrapper")) overflowObserver.observe(element);
})();
