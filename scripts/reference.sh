#!/usr/bin/env bash
# Measures results/reference/ again. Git keeps the earlier run, so it is replaced and not moved.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ -n $(git status --porcelain results/reference) ]]; then
    echo "results/reference has changes that are not committed" >&2
    exit 2
fi
rm -rf results/reference
build/bakeoff run --out results/reference
# The machine's name and search paths are nobody else's business.
sed -i -e 's/"host": "[^"]*"/"host": "reference"/' -e 's/"environment": ".*"/"environment": ""/' \
    results/reference/run.json
build/bakeoff report results/reference >/dev/null
