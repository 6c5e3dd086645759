/** Shows one step at a time. Without it the page is one long read, and the spoiler switch still works. */
export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const articles = [...document.querySelectorAll("article")];
const links = [...document.querySelectorAll("#steps a")];
let current = 0;

function show(step) {
  current = Math.max(0, Math.min(articles.length - 1, step));
  articles.forEach((article, at) => (article.hidden = at !== current));
  links.forEach((link, at) => link.setAttribute("aria-current", at === current ? "step" : "false"));
  for (const card of document.querySelectorAll("[data-from]")) {
    card.hidden = current < card.dataset.from || current > card.dataset.until;
  }
  byId("back").setAttribute("aria-disabled", current === 0);
  byId("next").setAttribute("aria-disabled", current === articles.length - 1);
  const link = links[current];
  const strip = byId("steps");
  byId("place").textContent = "This is step " + (current + 1) + " of " + links.length + ": " + link.textContent + ".";
  strip.scrollLeft = link.offsetLeft - (strip.clientWidth - link.offsetWidth) / 2;
  if (strip.contains(document.activeElement)) link.focus({ preventScroll: true });
  scrollTo(0, Math.min(scrollY, document.querySelector("header").offsetHeight));
}

function go(step) {
  show(step);
  history.replaceState(null, "", links[current].hash);
}

const showLinked = () => show(links.findIndex((link) => link.hash === location.hash));
links.forEach((link, at) => link.addEventListener("click", (event) => { event.preventDefault(); go(at); }));
byId("back").addEventListener("click", () => go(current - 1));
byId("next").addEventListener("click", () => go(current + 1));
addEventListener("hashchange", showLinked);
addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go(current + by);
});
for (const id of ["back", "next", "keys"]) byId(id).hidden = false;
showLinked();
`;
