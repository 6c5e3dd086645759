/**
 * Shows one view at a time: a step, a player or the chats. Each has an address, so links and Back work. The switch is
 * kept in the history and not in the address, so that a link spoils nothing. Without the script the page is one long
 * read, and the switch still works.
 */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const all = (selector) => [...document.querySelectorAll(selector)];
const views = all("article");
const links = all("#steps a");
const [strip, spoilers, nav] = [byId("steps"), byId("spoilers"), document.querySelector("nav")];
let view = views[0];
let step = 0;

const fellows = () => views.filter((other) => other.dataset.set === view.dataset.set);
const navHeight = () => (getComputedStyle(nav).position === "sticky" ? nav.offsetHeight : 0);
const saved = () => ({ spoilers: spoilers.checked, step, view: view.id });
const remember = () => history.replaceState(saved(), "");

function show(next) {
  view = next;
  const at = fellows().indexOf(view);
  const isStep = view.dataset.set === "steps";
  if (isStep) step = at;
  for (const other of views) other.hidden = other !== view;
  links.forEach((link, index) => {
    link.setAttribute("aria-current", isStep && index === step ? "step" : "false");
    link.tabIndex = index === step ? 0 : -1;
  });
  for (const card of all("[data-from]")) card.hidden = step < card.dataset.from || step > card.dataset.until;
  byId("back").setAttribute("aria-disabled", at === 0);
  byId("next").setAttribute("aria-disabled", at === fellows().length - 1);
  const title = view.querySelector("h2").textContent;
  byId("place").textContent = isStep ? "This is step " + (at + 1) + " of " + links.length + ": " + title + "." : title;
  strip.scrollLeft = links[step].offsetLeft - (strip.clientWidth - links[step].offsetWidth) / 2;
  if (isStep && strip.contains(document.activeElement)) links[step].focus({ preventScroll: true });
}

function reveal(target) {
  show(target.closest("article") ?? view);
  target.closest("details")?.setAttribute("open", "");
}

function scrollToShow(target, top) {
  scrollBy(0, target.getBoundingClientRect().top - top);
}

// A reader who is looking at the map stays on it from step to step.
function go(target) {
  const map = view.querySelector(".map")?.getBoundingClientRect();
  const header = document.querySelector("header").offsetHeight;
  const atMap = scrollY > header && map?.height > 0 && map.top < innerHeight / 2 && map.bottom > navHeight();
  if (location.hash !== "#" + target.id) history.pushState(saved(), "", "#" + target.id);
  reveal(target);
  remember();
  const nextMap = atMap && target === view && view.querySelector(".map");
  if (nextMap?.offsetHeight) scrollToShow(nextMap, map.top);
  else if (target !== view && target.offsetHeight) scrollToShow(target, navHeight() + 16);
  else scrollTo(0, Math.min(scrollY, header));
}

function turn(by) {
  const next = fellows()[fellows().indexOf(view) + by];
  if (next) go(next);
}

function showLinked() {
  step = history.state?.step ?? step;
  view = byId(history.state?.view ?? "") ?? view;
  reveal(byId(location.hash.slice(1)) ?? views[0]);
  remember();
}

addEventListener("click", (event) => {
  const link = event.target.closest("a");
  const target = link && byId(link.hash.slice(1));
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(target);
  if (!strip.contains(link)) (target === view ? view.querySelector("h2") : target).focus({ preventScroll: true });
});
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  turn(by);
});
byId("back").addEventListener("click", () => turn(-1));
byId("next").addEventListener("click", () => turn(1));
spoilers.addEventListener("change", remember);
addEventListener("popstate", showLinked);

new ResizeObserver(() => nav.classList.toggle("tall", nav.offsetHeight > innerHeight / 4)).observe(nav);

let folded = [];
addEventListener("beforeprint", () => {
  folded = all("details:not([open])");
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});

for (const id of ["back", "next", "keys"]) byId(id).hidden = false;
spoilers.checked = history.state?.spoilers ?? false;
showLinked();
`;
