export const STYLE = `
:root {
  color-scheme: light dark;
  --back: #f5f3ee; --panel: #fff; --line: #dfdbd0; --ink: #1d2033; --soft: #5b5f75; --on: #fff;
  --accent: #3f4fb0; --hot: #c2480c; --good: #16703f; --bad: #b3261e;
  --town-0: #0c7053; --town-1: #14669e; --town-2: #546b0c;
  --mafia-0: #bb2438; --mafia-1: #955400; --mafia-2: #ad2584;
  --solo-0: #7040c0; --solo-1: #0d6a80; --solo-2: #735f3a;
  --gutter: min(1rem, 4vw);
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --back: #0f1222; --panel: #181c32; --line: #2c3254; --ink: #e9ebf8; --soft: #a3abce; --on: #11142a;
    --accent: #9db0ff; --hot: #ffb35c; --good: #6fdba0; --bad: #ff8f8a;
    --town-0: #5fd6ad; --town-1: #72c0f5; --town-2: #b7d66a;
    --mafia-0: #ff8592; --mafia-1: #f2bb55; --mafia-2: #f78fd6;
    --solo-0: #c3a2ff; --solo-1: #6cd3ea; --solo-2: #d6c19a;
  }
}
${["town", "mafia", "solo"].flatMap((kind) => [0, 1, 2].map((at) => `.${kind}-${at} { --team: var(--${kind}-${at}); }`)).join("\n")}

* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--back); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2 { font-family: var(--serif); font-weight: 600; line-height: 1.15; }
h2 { margin: 0 0 .9rem; font-size: 1.7rem; }
h3 { margin: 0 0 .6rem; font-size: 1.05rem; }
h4 { margin: 0; font-size: 1rem; }
h4 .aside { font-weight: 400; }
a { color: var(--accent); text-underline-offset: .15em; }
a:has(.who) { color: inherit; text-decoration-color: var(--soft); }
p, ul, ol { margin: .7rem 0 0; }
ul, ol { padding-left: 1.4rem; }
ol { padding-left: 2.6rem; }
kbd { border: 1px solid var(--line); border-radius: .25rem; padding: 0 .3rem; font: inherit; }
summary { margin-top: .7rem; padding: .3rem 0; color: var(--accent); cursor: pointer; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
[tabindex="-1"]:is(h2, h3):focus-visible { outline: none; }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
.lead { margin: 0 0 1rem; }
.wrap { max-width: 72rem; margin: 0 auto; padding: 0 var(--gutter); }
.aside { color: var(--soft); font-size: .85rem; }
footer.wrap { padding-bottom: 2rem; }

header {
  padding: 1.3rem 0 1.2rem; color: #c9cff0;
  background:
    radial-gradient(circle at 91% 58%, #fbf0cf 20px, #fbf0cf22 21px, #0000 72px),
    radial-gradient(circle at 74% 10%, #fffc 1px, #0000 1.6px), radial-gradient(circle at 82% 76%, #fff9 1px, #0000 1.6px),
    radial-gradient(circle at 96% 18%, #fffc 1px, #0000 1.6px), radial-gradient(circle at 66% 90%, #fff7 1px, #0000 1.6px),
    linear-gradient(#10132b, #272a5e 70%, #46356e) #272a5e;
}
header p { margin: .4rem 18% 0 0; }
h1 { margin: .4rem 18% 0 0; color: #fff; font-size: clamp(min(1.5rem, 9vw), 4vw, 2.4rem); }
header .eyebrow { margin: 0; font-size: .75rem; letter-spacing: .12em; text-transform: uppercase; }

nav { position: sticky; top: 0; z-index: 2; background: var(--panel); border-bottom: 1px solid var(--line); }
nav .wrap, .shortcuts, .timeline { display: flex; flex-wrap: wrap; align-items: center; gap: 0 .5rem; }
nav .wrap { column-gap: 1.5rem; }
.shortcuts { flex: 1 1 auto; gap: 0 1rem; }
.shortcuts a { padding: .6rem 0; font-size: .9rem; font-weight: 600; }
.timeline { flex: 999 1 24rem; flex-wrap: nowrap; gap: 6px; min-width: 0; }
nav button { flex: none; width: 44px; height: 44px; padding: 0; border: 1px solid #0000; border-radius: 50%; background: var(--accent); color: var(--on); font: 20px/1 system-ui, sans-serif; cursor: pointer; }
nav button[aria-disabled=true] { background: var(--back); color: var(--soft); cursor: default; }
#steps { position: relative; display: flex; flex: 1; gap: .2rem; margin: 0; padding: 7px 12px; list-style: none; overflow-x: auto; scrollbar-width: thin;
  mask: linear-gradient(90deg, #0000, #000 12px calc(100% - 12px), #0000); }
#steps a { display: block; padding: 8px 12px; border-radius: 2rem; color: var(--soft); font-size: .9rem; text-decoration: none; white-space: nowrap; }
#steps a:hover { background: var(--back); }
#steps a[aria-current=step] { background: var(--ink); color: var(--panel); font-weight: 600; }
#steps .day::before, .day h2::before, #steps .night::before, .night h2::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; }
#steps .day::before, .day h2::before { background: #f0a531; }
#steps .night::before, .night h2::before { box-shadow: inset -.2em -.14em #7f90ea; }
.switch { display: flex; align-items: center; gap: .45rem; margin-right: auto; padding: .6rem 0; font-size: .9rem; font-weight: 600; cursor: pointer; }
.switch input { appearance: none; flex: none; width: 2.4rem; height: 1.4rem; margin: 0; border-radius: 1rem; cursor: pointer;
  background: radial-gradient(circle at .7rem 50%, var(--panel) .48rem, #0000 .52rem) var(--soft); }
.switch input:checked { background: radial-gradient(circle at 1.7rem 50%, var(--panel) .48rem, #0000 .52rem) var(--bad); }

html { scroll-padding-top: 7rem; }
.columns { display: flex; flex-wrap: wrap; gap: 0 1.75rem; align-items: start; padding-top: 1.25rem; }
main { flex: 999 1 30rem; min-width: 0; }
aside { flex: 1 1 19rem; min-width: 0; }
article { margin-bottom: 1.5rem; }
body:not(:has(#keys[hidden])) article { scroll-margin-top: 100vh; }
.panel { margin-bottom: 1rem; padding: 1rem min(1.25rem, 4vw); border: 1px solid var(--line); border-radius: .75rem; background: var(--panel); }
.story p > span { display: block; }
.story p > .item { display: list-item; margin-left: 1.2rem; }
.story p:first-of-type { font-family: var(--serif); font-size: 1.12rem; }
.result h3 { font-size: 1.3rem; }
.result .item { padding: .15rem 0; }
.teaser { display: block; margin-bottom: 1rem; padding: 1rem min(1.25rem, 4vw); border: 1px dashed var(--soft); border-radius: .75rem; color: var(--soft); cursor: pointer; }

body:not(:has(#spoilers:checked)) .spoiler, body:has(#spoilers:checked) .unspoiled { display: none; }
body:has(#spoilers:checked) .who, .known { color: var(--team, var(--soft)); }
body:has(#spoilers:checked) .ride { --bar: var(--team, var(--soft)); }
body:has(#spoilers:checked) .card { border-left-color: var(--team); }
.known:not([class*="-"]) { color: var(--soft); }

aside h2 { margin: .3rem 0 0; font-size: 1.3rem; }
aside p { margin: 0; }
.cast { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr)); gap: .35rem; margin: .4rem 0 1.5rem; padding: 0; list-style: none; }
.card { position: relative; display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 .5rem; height: 100%; padding: .35rem .7rem; border: 1px solid var(--line); border-left-width: 4px; border-radius: .45rem; background: var(--panel); line-height: 1.35; }
.card .name { font-weight: 600; }
.card a::after { content: ""; position: absolute; inset: 0; }
.card .role { width: 100%; font-size: .82rem; }
.card .role.spoiler, .card .fate { color: var(--soft); font-size: .82rem; }
.card.out { background: none; }
.card.out a { text-decoration: line-through 1px; }
.won { padding: .05rem .45rem; border: 1px solid #0000; border-radius: 1rem; background: var(--good); color: var(--on); font-size: .82rem; white-space: nowrap; }

.lane { --bar: var(--accent); margin-top: .6rem; padding-top: .5rem; border-top: 1px solid var(--line); line-height: 1.3; }
.lane.condemned { --bar: var(--hot); }
.lane ul { margin: .3rem 0 0; padding: 0; list-style: none; }
.ride { position: relative; display: grid; grid-template-columns: min(55%, 13rem) minmax(0, 1fr); align-items: center; gap: .5rem; padding: .1rem 0; font-size: .88rem; }
.track { position: relative; height: .9rem; background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat; }
.track i { position: absolute; min-width: 6px; height: 100%; border: 2px solid var(--bar); border-radius: .25rem; background: var(--panel); print-color-adjust: exact; }
.track .stands { background: var(--bar); }
.idle .track .stands { background: repeating-linear-gradient(120deg, var(--bar) 0 3px, #0000 3px 6px); }

.orders { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: .6rem; padding: 0; list-style: none; }
.orders > li, .death { padding: .6rem min(.8rem, 3vw); border-left: 4px solid var(--team); border-radius: .45rem; background: var(--back); }
.orders .head { display: flex; flex-wrap: wrap; align-items: start; justify-content: space-between; gap: .1rem .5rem; }
.orders ul, dd ul { margin: 0; padding: 0; list-style: none; color: var(--soft); font-size: .88rem; }
.death { margin-top: .6rem; }
.death p, .death ul { margin: .2rem 0 0; }
.death ul { padding-left: 1.1rem; font-size: .92rem; }
.verdict { display: inline-block; padding: 0 .55rem; border: 1px solid; border-radius: .7rem; color: var(--soft); font-size: .78rem; font-weight: 600; line-height: 1.3rem; }
.verdict.worked { color: var(--good); }
.verdict.failed { color: var(--bad); }
.verdict.weapon { color: var(--solo-0); }

.places { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8.8rem, 24%)), 1fr)); gap: .4rem; padding: 0; list-style: none; }
.places li { padding: .45rem .5rem; border: 1px solid #0000; border-radius: .45rem; background: var(--back); font-size: .88rem; }
.place { display: flex; align-items: center; gap: .4rem; line-height: 1.2; }
.places .verdict { margin-top: .2rem; }
.place svg { flex: none; width: 1.9rem; height: 1.9rem; }
.places .spoiler > div { margin-top: .2rem; line-height: 1.25; }

dl, dd, dd p { margin: 0; }
dl > div { display: flex; flex-wrap: wrap; gap: 0 .5rem; padding: .45rem 0; border-top: 1px solid var(--line); }
dt { flex: 0 0 4.6rem; }
dd { flex: 1 1 11rem; min-width: 0; }
dd > div + div { margin-top: .25rem; }

.chat summary { margin: 0; font-weight: 600; }
.chat h3 { margin: 1rem 0 0; padding-top: .6rem; border-top: 1px solid var(--line); }
.written { display: block; padding-left: .7rem; border-left: 2px solid var(--line); white-space: pre-wrap; }
.links { display: flex; flex-wrap: wrap; gap: .5rem 1.25rem; padding: 0; list-style: none; }

/* With large text or a phone on its side, the bar would cover much of the screen. */
nav.tall { position: static; }
@media (max-height: 30em) {
  nav { position: static; }
  html { scroll-padding-top: 0; }
}
@media (max-width: 16em) { .ride { grid-template-columns: minmax(0, 1fr); gap: 0; } }
@media (forced-colors: active) {
  .switch input { appearance: auto; }
  #steps a::before, h2::before { display: none !important; }
  .track i { --bar: CanvasText; --panel: Canvas; forced-color-adjust: none; }
  #steps a[aria-current=step] { border: 2px solid; }
  nav button[aria-disabled=true] { color: GrayText; }
}
@media print {
  :root { color-scheme: light; --back: #fff; }
  nav, .for-screen, aside { display: none !important; }
  article[hidden], .columns { display: block !important; }
  details::details-content { content-visibility: visible; }
  header, h1 { background: none; color: var(--ink); }
  h2, h3, h4, summary { break-after: avoid; }
  li, .death, dl > div { break-inside: avoid; }
}
`;
