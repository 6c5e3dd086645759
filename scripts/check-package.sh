#!/usr/bin/env bash
# Installs the package in an empty folder and plays a demo there. It packs the working tree, or with --git installs
# the last commit from a git+file:// URL.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch="$(mktemp -d)"
trap 'rm -rf "$scratch"' EXIT

if [ "${1:-}" = --git ]; then
  source="git+file://$PWD#$(git rev-parse HEAD)"
else
  npm pack --loglevel=error --pack-destination "$scratch" >/dev/null
  source="$(echo "$scratch"/*.tgz)"
fi

mkdir "$scratch/empty"
cd "$scratch/empty"
npm install --prefix . --loglevel=error --no-audit --no-fund "$source"
# The page needs the fonts and the picture library, which a silent demo might not load.
result="$(./node_modules/.bin/nightfall demo --json --report page.html)"
echo "$result"
node -e 'const { phases, rejected } = JSON.parse(process.argv[1]); assert(phases > 0 && rejected === 0)' "$result"
test -s page.html
# `start` is not run, so load what only it imports: a missing dependency shows here.
node --input-type=module -e 'await import("./node_modules/nightfall-mafia/dist/cli/start.js")'
