#!/usr/bin/env bash
# Sums up the last `meson test` in a build folder. meson counts programs, and so misses a test that
# cmocka skipped. With --none-skipped, such a test makes this fail.
#
#   scripts/count-tests.sh [--none-skipped] BUILD
set -euo pipefail

strict=0
if [[ $1 == --none-skipped ]]; then
    strict=1
    shift
fi
awk -v strict="$strict" '
    /^\[ RUN      \] / { running = $4 }
    /^\[       OK \] / && $4 == running { passed++; running = "" }
    /^\[  FAILED  \] / && $4 == running { failed++; running = "" }
    /^\[  SKIPPED \] / && $4 == running {
        skipped++
        print "skipped: " running
        running = ""
    }
    END {
        printf "cmocka: %d passed, %d failed, %d skipped\n", passed, failed, skipped
        exit failed > 0 || passed == 0 || (strict && skipped > 0)
    }' "$1/meson-logs/testlog.txt"
