export const STYLE = `
:root {
  color-scheme: light dark;
  --back: #f5f3ee; --panel: #fff; --line: #dfdbd0; --ink: #1d2033; --soft: #5b5f75; --on: #fff;
  --accent: #3f4fb0; --hot: #c2480c; --good: #16703f; --bad: #b3261e;
  --town-0: #0c7053; --town-1: #14669e; --town-2: #546b0c;
  --mafia-0: #bb2438; --mafia-1: #955400; --mafia-2: #ad2584;
  --solo-0: #7040c0; --solo-1: #0d6a80; --solo-2: #735f3a;
  --serif: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif;
}
@media (prefers-color-scheme: dark) {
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
h2 { margin: 0 0 .9rem; font-size: 1.9rem; }
h3 { margin: 0 0 .6rem; font-size: 1.05rem; }
p, ul, ol { margin: .7rem 0 0; }
ul, ol { padding-left: 1.4rem; }
ol { padding-left: 2.6rem; }
kbd { border: 1px solid var(--line); border-radius: .25rem; padding: 0 .3rem; font: inherit; }
summary { margin-top: .7rem; padding: .3rem 0; color: var(--accent); cursor: pointer; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.wrap { max-width: 72rem; margin: 0 auto; padding: 0 1rem; }
.aside { color: var(--soft); font-size: .85rem; }
footer.wrap { padding-bottom: 2rem; }

header {
  padding: 1.7rem 0 1.5rem; color: #c9cff0;
  background:
    radial-gradient(circle at 88% 42%, #fbf0cf 1.5rem, #fbf0cf22 1.55rem, #0000 5.5rem),
    radial-gradient(circle at 74% 10%, #fffc 1px, #0000 1.6px), radial-gradient(circle at 82% 76%, #fff9 1px, #0000 1.6px),
    radial-gradient(circle at 96% 18%, #fffc 1px, #0000 1.6px), radial-gradient(circle at 66% 90%, #fff7 1px, #0000 1.6px),
    linear-gradient(#10132b, #272a5e 70%, #46356e);
}
header p { margin: .4rem 0 0; }
h1 { margin: .4rem 18% 0 0; color: #fff; font-size: clamp(1.5rem, 4vw, 2.4rem); }
header .eyebrow { margin: 0; font-size: .75rem; letter-spacing: .12em; text-transform: uppercase; }

nav { position: sticky; top: 0; z-index: 2; background: var(--panel); border-bottom: 1px solid var(--line); }
nav .wrap { display: flex; align-items: center; gap: .5rem; }
nav button { flex: none; width: 2.75rem; height: 2.75rem; border: 0; border-radius: 50%; background: var(--accent); color: var(--on); font: inherit; font-size: 1.2rem; cursor: pointer; }
nav button[aria-disabled=true] { background: var(--back); color: var(--soft); cursor: default; }
#steps { position: relative; display: flex; flex: 1; gap: .2rem; margin: 0; padding: .55rem 1rem; list-style: none; overflow-x: auto; scrollbar-width: thin;
  mask: linear-gradient(90deg, #0000, #000 1rem calc(100% - 1rem), #0000); }
#steps a { display: block; padding: .55rem .75rem; border-radius: 2rem; color: var(--soft); font-size: .9rem; text-decoration: none; white-space: nowrap; }
#steps a:hover { background: var(--back); }
#steps a[aria-current=step] { background: var(--ink); color: var(--panel); font-weight: 600; }
#steps .day::before, .day h2::before, #steps .night::before, .night h2::before { content: ""; display: inline-block; width: .7em; height: .7em; margin-right: .4em; border-radius: 50%; }
#steps .day::before, .day h2::before { background: #f0a531; }
#steps .night::before, .night h2::before { box-shadow: inset -.2em -.14em #7f90ea; }
.switch { display: flex; flex: none; align-items: center; gap: .45rem; padding: .6rem 0; font-size: .9rem; font-weight: 600; cursor: pointer; }
.switch input { appearance: none; width: 2.4rem; height: 1.4rem; margin: 0; border-radius: 1rem; cursor: pointer;
  background: radial-gradient(circle at .7rem 50%, var(--panel) .48rem, #0000 .52rem) var(--soft); }
.switch input:checked { background: radial-gradient(circle at 1.7rem 50%, var(--panel) .48rem, #0000 .52rem) var(--bad); }
@media (forced-colors: active) { .switch input { appearance: auto; } }

.columns { display: grid; grid-template-columns: minmax(0, 1fr) 19rem; gap: 0 1.75rem; align-items: start; padding-top: 1.5rem; }
article { margin-bottom: 1.5rem; scroll-margin-top: 100vh; }
body:has(#keys[hidden]) article { scroll-margin-top: 5rem; }
.panel { margin-bottom: 1rem; padding: 1.1rem 1.25rem; border: 1px solid var(--line); border-radius: .75rem; background: var(--panel); }
.story p > span { display: block; }
.story p > .item { display: list-item; margin-left: 1.2rem; }
.story p:first-of-type { font-family: var(--serif); font-size: 1.12rem; }
.teaser { display: block; margin-bottom: 1rem; padding: 1rem 1.25rem; border: 1px dashed var(--soft); border-radius: .75rem; color: var(--soft); cursor: pointer; }

body:not(:has(#spoilers:checked)) .spoiler, body:has(#spoilers:checked) .unspoiled { display: none; }
body:has(#spoilers:checked) .who, .known { color: var(--team, var(--soft)); }
body:has(#spoilers:checked) .ride { --bar: var(--team); }
body:has(#spoilers:checked) .card { border-left-color: var(--team); }
.known:not([class*="-"]) { color: var(--soft); }

aside h2 { margin: .55rem 0 1.05rem; font-size: 1.3rem; }
.cast { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr)); gap: .35rem; margin: 0 0 1.5rem; padding: 0; list-style: none; }
.card { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 0 .5rem; height: 100%; padding: .35rem .7rem; border: 1px solid var(--line); border-left-width: 4px; border-radius: .45rem; background: var(--panel); line-height: 1.35; overflow: hidden; }
.card .name { font-weight: 600; }
.card .role { grid-column: 1 / -1; font-size: .82rem; }
.card .role.spoiler, .card .fate { color: var(--soft); font-size: .82rem; }
.card.out { background: none; }
.card.out .who { text-decoration: line-through; text-decoration-thickness: 1px; }
.won { padding: .05rem .45rem; border-radius: 1rem; background: var(--good); color: var(--on); }

.lane { --bar: var(--accent); display: grid; grid-template-columns: 9.5rem minmax(0, 1fr); gap: .3rem .75rem; margin-top: .5rem; padding-top: .5rem; border-top: 1px solid var(--line); line-height: 1.3; }
.lane .aside { display: block; }
.lane.condemned { --bar: var(--hot); }
.axis div { display: flex; justify-content: space-between; color: var(--soft); font-size: .8rem; }
.track { position: relative; height: calc(var(--rows) * 1.55rem); }
.ride { position: absolute; top: calc(var(--row) * 1.55rem); height: 1.35rem; border-radius: .3rem; box-shadow: inset 0 0 0 1px var(--bar); font-size: .8rem; line-height: 1.35rem; text-indent: .4rem; text-overflow: ellipsis; white-space: nowrap; overflow: hidden; }
.ride.stands { background: var(--bar); color: var(--on); }

.orders { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr)); gap: .6rem; padding: 0; list-style: none; }
.orders > li { display: grid; grid-template-columns: minmax(0, 1fr) auto; align-content: start; align-items: start; gap: .1rem .5rem; padding: .6rem .8rem; border-left: 4px solid var(--team); border-radius: .45rem; background: var(--back); }
.orders .deed, .orders ul { grid-column: 1 / -1; }
.orders ul { margin: 0; padding: 0; list-style: none; color: var(--soft); font-size: .88rem; }
.verdict { padding: 0 .55rem; border: 1px solid; border-radius: 1rem; color: var(--soft); font-size: .78rem; font-weight: 600; line-height: 1.35rem; }
.verdict.worked { color: var(--good); }
.verdict.failed { color: var(--bad); }
.verdict.weapon { color: var(--solo-0); }

.places { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr)); gap: .4rem; padding: 0; list-style: none; }
.places li { display: grid; grid-template-columns: 2.6rem minmax(0, 1fr); gap: .5rem; align-items: start; padding: .45rem .6rem; border-radius: .45rem; background: var(--back); font-size: .9rem; }
.places .verdict { display: inline-block; line-height: 1.2rem; }

@media (max-width: 52rem) { .columns { grid-template-columns: minmax(0, 1fr); } }
@media (max-width: 34rem) {
  .panel { padding: .9rem; }
  .lane { grid-template-columns: minmax(0, 1fr); }
  .lane .aside { display: inline; }
  .switch { flex-direction: column; gap: .1rem; padding: 0; font-size: .75rem; }
}
`;
