#!/usr/bin/env bash
# Checks bakeoff's verdicts and times where the true ones are known, and prints one table.
#
#   [TRIALS=N] [MODES='function process'] [BUILD=build] [KEEP=DIR] scripts/calibrate.sh [PART[=N]...]
#
#   same        one solver entered twice, at default settings
#   same-load   the same under load that comes and goes on every core
#   five        a solver that does 5% more work, at default settings
#   three       one that does 3% more, with --precision 1
#   gap         how long a run takes on two programs of 10 and 30 ms, with one test
#   equal       one solver entered twice, at a fixed budget, and in hyperfine
#   load        the same under load
#   more        a solver that does 10% more work, at one second a cell
#   loop        a function's time against a plain Google Benchmark loop
#   functions   the same through bakeoff.hpp, from 5 ns to 1 ms
#   bimodal     a solver that is quicker in nine runs of ten, but has twice the baseline's mean
#   rare        the same, with one slow instance in fifty
#   crossovers  one solver entered three times, on five sizes
#   first-call  a solver whose first call is very slow
#   scores      a randomised solver's scores against its own
#
# N is the number of trials: 400 for the first two parts, 200 for the last, and otherwise 100. With no
# part named, all run, which takes about 80 minutes. KEEP names a folder for the trials' results.
# The exit code is 1 when a target is missed.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

cd "$(dirname "$0")/.."
read -ra modes <<<"${MODES:-function process}"
build=$(realpath "${BUILD:-build}")
problem=$build/calibrate-problem
program=$(printf %q "$build/calibrate-program")
declare -A steps=([function]=1000 [process]=3000000)
equal_budget=0.3
parts=(same same-load five three gap equal load more loop functions bimodal rare crossovers first-call scores)
loads=()
rows=()
missed=0

fail() {
    echo "calibrate: $*" >&2
    exit 2
}

stop_load() {
    if ((${#loads[@]} > 0)); then
        kill "${loads[@]}"
        wait "${loads[@]}" 2>/dev/null || true
    fi
    loads=()
}

start_load() {
    for core in $(seq "$(nproc)"); do
        "$build/calibrate-load" "$core" &
        loads+=($!)
    done
}

# last_value FOLDER COLUMN [TABLE]: that column of the last solver in results.csv, or TABLE.csv.
last_value() {
    awk -F, -v name="$2" '{ sub(/\r$/, "") }
                          NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i }
                          { value = $column }
                          END { print value }' "$1/${3:-results}.csv"
}

# measure FOLDER SEED SIZES BUDGET SOLVER...: BUDGET may be empty. What it prints goes to FOLDER.log.
measure() {
    "$problem" run walk "${@:5}" --seed "$2" --sizes "$3" ${4:+--budget "$4"} --out "$1" --no-report --verbose \
        >"$1.log" 2>&1 || fail "a run failed: $(cat "$1.log")"
}

# verdict_of FOLDER SEED MODE BUDGET EXTRA_PERCENT [OPTION...]
verdict_of() {
    local solvers=(first=plain second=plain)
    if [[ $3 == process ]]; then
        solvers=("first=cmd:$program 0" "second=cmd:$program $5")
    elif (($5 > 0)); then
        solvers=(first=plain "second=more-$5")
    fi
    measure "$1" "$2" "${steps[$3]}" "$4" "${solvers[@]}" "${@:6}"
    last_value "$1" verdict
}

# hyperfine_verdict SEED RUNS
hyperfine_verdict() {
    local command
    command="$program 0 $(printf %q "$scratch/walk.in")"
    "$problem" gen walk --size "${steps[process]}" --seed "$1" >"$scratch/walk.in"
    hyperfine -N --warmup 1 --runs "$2" --export-csv "$scratch/hyperfine.csv" \
        -n first "$command" -n second "$command" >"$scratch/log" 2>&1 ||
        fail "hyperfine failed: $(cat "$scratch/log")"
    awk -F, 'NR > 1 { print $2, $3 }' "$scratch/hyperfine.csv" | xargs "$build/calibrate-welch" "$2"
}

# add_row WHAT RESULT TARGET [IS_MET]
add_row() {
    local mark=
    if (($# > 3)); then
        mark=met
        (($4)) || mark=MISSED missed=1
    fi
    rows+=("$(printf '%-60s %-24s %-14s %s' "$1" "$2" "$3" "$mark")")
}

# The three take turns, so that they meet the same machine.
try_equal() {
    local setting=$1 folder verdict
    local -A different=([function]=0 [process]=0 [hyperfine]=0)
    for ((trial = 1; trial <= trials; trial++)); do
        for mode in "${modes[@]}"; do
            folder=$results/$setting-$mode-$trial
            verdict=$(verdict_of "$folder" "$trial" "$mode" "$equal_budget" 0)
            [[ $verdict == tie ]] || different[$mode]=$((different[$mode] + 1))
        done
        verdict=$(hyperfine_verdict "$trial" "$(last_value "$folder" samples)")
        [[ $verdict == tie ]] || different[hyperfine]=$((different[hyperfine] + 1))
    done
    for mode in "${modes[@]}"; do
        add_row "equal solvers called different: $mode, $setting" "${different[$mode]} of $trials" \
            "at most 5%" $((different[$mode] * 100 <= 5 * trials))
    done
    add_row "equal solvers called different: hyperfine, $setting" \
        "${different[hyperfine]} of $trials" ""
}

# count_verdicts MODE VERDICT BUDGET EXTRA_PERCENT [OPTION...]: in how many trials it is given.
count_verdicts() {
    local verdict count=0
    for ((trial = 1; trial <= trials; trial++)); do
        verdict=$(verdict_of "$results/$part-$1-$trial" "$trial" "$1" "${@:3}")
        [[ $verdict != "$2" ]] || count=$((count + 1))
    done
    echo "$count"
}

try_same() {
    local ties
    for mode in "${modes[@]}"; do
        ties=$(count_verdicts "$mode" tie '' 0)
        add_row "equal solvers called different by default: $mode, $1" \
            "$((trials - ties)) of $trials" "at most 1%" $(((trials - ties) * 100 <= trials))
    done
}

# try_more LEAST_PERCENT BUDGET EXTRA_PERCENT [OPTION...]
try_more() {
    local slower
    for mode in "${modes[@]}"; do
        slower=$(count_verdicts "$mode" slower "${@:2}")
        add_row "$3% more work called slower: $mode" "$slower of $trials" "at least $1%" \
            $((slower * 100 >= $1 * trials))
    done
}

# By the number that begins it; of an even count, the lower one.
median_line() {
    sort -g | awk '{ line[NR] = $0 } END { print line[int((NR + 1) / 2)] }'
}

# gap_milliseconds [OPTION...]: the median wall time of a run.
gap_milliseconds() {
    local runs=$((trials < 7 ? trials : 7)) started
    for ((trial = 1; trial <= runs; trial++)); do
        started=$EPOCHREALTIME
        "$problem" run walk "first=cmd:$program 0" "second=cmd:$program 200" "$@" \
            --input "$scratch/gap.in" --out "$results/gap" >"$scratch/log" 2>&1 ||
            fail "a run failed: $(cat "$scratch/log")"
        echo $(((${EPOCHREALTIME/./} - ${started/./}) / 1000))
        [[ $(last_value "$results/gap" verdict) == slower ]] || fail "a 3× gap got no verdict"
    done | median_line
}

try_gap() {
    local size=1000000 taken
    echo "$size 1" >"$scratch/gap.in"
    "$problem" run walk plain --input "$scratch/gap.in" --out "$results/gap" --no-report \
        >"$scratch/log" 2>&1 || fail "a run failed: $(cat "$scratch/log")"
    awk -v size="$size" -v ns="$(last_value "$results/gap" time_ns)" \
        'BEGIN { printf "%d 1\n", size * 1e7 / ns }' >"$scratch/gap.in"
    taken=$(gap_milliseconds)
    add_row "a run on a threefold gap" "$taken ms" "under 500 ms" $((taken < 500))
    taken=$(gap_milliseconds --no-report)
    add_row "the same with --no-report" "$taken ms" ""
}

# Its CPU time, since bakeoff too leaves out the waits for a core.
loop_time() {
    "$@" --benchmark_format=json 2>/dev/null | awk -F '[:,]' '/"cpu_time"/ { print $2 + 0 }'
}

# walk_pair SIZE FOLDER SEED: prints bakeoff's time and the loop's.
walk_pair() {
    measure "$2" "$3" "$1" 0.3 plain
    last_value "$2" time_ns
    "$problem" gen walk --seed "$3" --size "$1" --count "$(last_value "$2" instances)" |
        loop_time "$build/calibrate-loop"
}

# workload_pair WORKLOAD SIZE FOLDER SEED: likewise, and for the hash a second loop's time.
workload_pair() {
    WORKLOAD=$1 "$build/calibrate-functions" run --sizes "$2" --seed "$4" --budget 0.2 --out "$3" \
        --no-report >"$3.log" 2>&1 || fail "a run failed: $(cat "$3.log")"
    last_value "$3" time_ns
    local loop=("$build/calibrate-functions-loop" "$2" "$(last_value "$3" instances)")
    loop_time "${loop[@]}" --benchmark_filter="$1"
    [[ $1 != hash ]] || loop_time "${loop[@]}" --benchmark_filter=unbatched
}

# try_pairs WHAT NS SIZE [WORKLOAD]: the two take turns, and the pair with the median ratio stands
# for all.
try_pairs() {
    local folder ours theirs is_met
    for ((trial = 1; trial <= trials; trial++)); do
        folder=$results/$part-${4-}$3-$trial
        if (($# > 3)); then
            workload_pair "$4" "$3" "$folder" "$trial"
        else
            walk_pair "$3" "$folder" "$trial"
        fi | paste -s | awk -v ns="$2" \
            '{ print $1 / $2, $1, $2, ($1 - $2) ^ 2 <= ns ^ 2 || ($1 / $2 - 1) ^ 2 <= 0.03 ^ 2, $3 }'
    done >"$scratch/pairs"
    read -r _ ours theirs is_met _ < <(median_line <"$scratch/pairs")
    add_row "ns a solve, bakeoff and a plain loop: $1" \
        "$(printf '%.1f and %.1f' "$ours" "$theirs")" "3% or $2 ns" "$is_met"
    if [[ ${4-} == hash ]]; then
        add_row "    a loop of one solve an iteration, and that loop" \
            "$(awk '{ printf "%f %.1f and %.1f\n", $5 / $3, $5, $3 }' "$scratch/pairs" |
                median_line | cut -d ' ' -f 2-)" ""
    fi
}

try_loop() {
    for size in 10 1000 100000; do
        try_pairs "$size steps" 5 "$size"
    done
}

try_functions() {
    local workload size
    for setting in hash:7 hash:20 hash:200 sum:20000 sort:200 search:1000 sort:16000; do
        workload=${setting%:*} size=${setting#*:}
        try_pairs "$workload, $size keys" 2 "$size" "$workload"
    done
}

# The trials below take FOLDER SEED MODE, and print "bad" or "good".

# slow_case_trial SOLVER FUNCTION_BUDGET PROCESS_BUDGET FOLDER SEED MODE
slow_case_trial() {
    if [[ $6 == process ]]; then
        measure "$4" "$5" 300000 "$3" "first=cmd:$program 100" "second=cmd:$program $1"
    else
        measure "$4" "$5" 50000 "$2" twice "$1"
    fi
    if [[ $(last_value "$4" verdict) == faster ]]; then echo bad; else echo good; fi
}

has_crossover() {
    grep -qE 'takes the lead|overtakes' "$1.log"
}

crossover_trial() {
    local solver=plain
    [[ $3 == function ]] || solver="cmd:$program 0"
    measure "$1" "$2" '100..1600*2' 0.06 "a=$solver" "b=$solver" "c=$solver"
    if has_crossover "$1"; then echo bad; else echo good; fi
}

first_call_trial() {
    local script=$scratch/lazy.sh marker=$scratch/started-$2
    if [[ $3 == process ]]; then
        measure "$1" "$2" 1000000 0.3 "first=cmd:sh ${script@Q} ${script@Q}" \
            "second=cmd:sh ${script@Q} ${marker@Q}"
    else
        measure "$1" "$2" 1000 0.06 plain lazy
    fi
    awk -F, -v time="$(last_value "$1" time_ns)" -v ratio="$(last_value "$1" ratio)" \
        -v solver="$(last_value "$1" solver)" '
        $4 == solver && $5 == "sample" { below += $10 <= time; above += $10 >= time }
        END { print (below && above && ratio > 0.8 && ratio < 1.25 ? "good" : "bad") }' \
        "$1/samples.csv"
}

# run_trial PART FOLDER SEED MODE
run_trial() {
    case $1 in
    bimodal) slow_case_trial bimodal '' '' "${@:2}" ;;
    rare) slow_case_trial rare 0.25 0.8 "${@:2}" ;;
    crossovers) crossover_trial "${@:2}" ;;
    first-call) first_call_trial "${@:2}" ;;
    esac
}

# try_trials PART WHAT: these need no quiet machine, so the two modes run side by side.
try_trials() {
    local bad workers=()
    for mode in "${modes[@]}"; do
        for ((trial = 1; trial <= trials; trial++)); do
            run_trial "$1" "$results/$1-$mode-$trial" "$trial" "$mode"
        done >"$scratch/$mode" &
        workers+=($!)
    done
    for worker in "${workers[@]}"; do
        wait "$worker"
    done
    for mode in "${modes[@]}"; do
        bad=$(awk '$0 != "good" { bad++ } END { print bad + 0 }' "$scratch/$mode")
        add_row "$2: $mode" "$bad of $trials" "at most 5%" $((bad * 100 <= 5 * trials))
    done
}

try_crossovers() {
    local found=0
    try_trials crossovers "equal solvers said to cross"
    measure "$results/crossovers-real" 1 '100..1600*2' 0.06 twice fixed-cost
    ! has_crossover "$results/crossovers-real" || found=1
    add_row "a real crossover is found" "$found of 1" "1" "$found"
}

# A score is the instance's size with a skewed noise. This needs no quiet machine.
try_scores() {
    local folder alarms=0 solver="cmd:bash ${scratch@Q}/noisy.sh"
    cat >"$scratch/noisy.sh" <<'END'
read -r size
echo $((size * (1000 + SRANDOM % 100 * (SRANDOM % 10))))
END
    mkdir -p "$scratch/scored"
    for size in $(seq 11 30); do
        echo "$size" >"$scratch/scored/$size.in"
    done
    for ((trial = 1; trial <= trials; trial++)); do
        folder=$results/scores-$trial
        "$build/bakeoff" run "first=$solver" "second=$solver" --objective max --score output \
            --input "$scratch/scored" --jobs "$(nproc)" --out "$folder" --no-report \
            >"$folder.log" 2>&1 || fail "a run failed: $(cat "$folder.log")"
        [[ $(last_value "$folder" score_verdict scores) == tie ]] || alarms=$((alarms + 1))
    done
    add_row "a randomised solver's scores called different" "$alarms of $trials" "at most 5%" \
        $((alarms * 100 <= 5 * trials))
}

# The script is slow until the file that it is given exists.
try_first_call() {
    cat >"$scratch/lazy.sh" <<END
[ -e "\$1" ] || { : >"\$1"; sleep 0.11; }
exec $program 0
END
    try_trials first-call "a slow first call moves the time"
}

# take_part PART[=N]: sets `part` and `trials`.
take_part() {
    part=${1%%=*}
    trials=${TRIALS:-100}
    [[ $part != same* ]] || trials=${TRIALS:-400}
    [[ $part != scores ]] || trials=${TRIALS:-200}
    [[ $1 != *=* ]] || trials=${1#*=}
    [[ $trials =~ ^[1-9][0-9]*$ ]] || fail "the trials must be a positive number, not '$trials'"
    [[ $part != *" "* && " ${parts[*]} " == *" $part "* ]] || fail "'$part' is none of: ${parts[*]}"
}

[[ ${modes[*]} =~ ^(function|process|function\ process)$ ]] ||
    fail "MODES must be 'function', 'process' or 'function process'"
(($# > 0)) || set -- "${parts[@]}"
for word; do
    take_part "$word"
    [[ ! $part =~ ^(equal|load)$ ]] || command -v hyperfine >/dev/null || fail "hyperfine is missing"
done
ninja -C "$build" calibration bakeoff >&2

scratch=$(mktemp -d)
trap 'stop_load; rm -rf "$scratch"' EXIT
results=${KEEP:-$scratch}
mkdir -p "$results"
add_row "check" "result" "target"
for word; do
    take_part "$word"
    echo "calibrate: $part, from second $SECONDS" >&2
    case $part in
    same) try_same quiet ;;
    same-load)
        start_load
        try_same loaded
        stop_load
        ;;
    five) try_more 95 '' 5 ;;
    three) try_more 80 '' 3 --precision 1 ;;
    gap) try_gap ;;
    equal) try_equal quiet ;;
    load)
        start_load
        try_equal loaded
        stop_load
        ;;
    more) try_more 90 1 10 ;;
    loop) try_loop ;;
    functions) try_functions ;;
    bimodal) try_trials bimodal "slow runs, called faster" ;;
    rare) try_trials rare "slow instances, called faster" ;;
    crossovers) try_crossovers ;;
    first-call) try_first_call ;;
    scores) try_scores ;;
    esac
done
printf '%s\n' "${rows[@]}" | sed 's/ *$//'
exit "$missed"
