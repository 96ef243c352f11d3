/* An input spec as a part of a problem, in every command that takes one. */
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define SPEC " --spec 'n=1..1000; a[n]=-1e9..1e9'"
#define QUICKLY " --budget 0.01 --no-report --out out"

/* The largest of the numbers; `zero.sh` starts from 0. */
static void put_maximum(void) {
    put_file("brute.sh", "read n; tr ' ' '\\n' | sort -n | tail -n 1\n");
    put_file("right.sh", "read n; read a; m=${a%% *}; for x in $a; do m=$((x > m ? x : m)); done; "
                         "echo $m\n");
    put_file("zero.sh",
             "read n; read a; m=0; for x in $a; do m=$((x > m ? x : m)); done; echo $m\n");
}

static const char *counterexample(void) {
    return shell_expecting(0, "cat bakeoff-results/counterexample.in").out;
}

static void a_spec_is_a_text_a_file_or_a_setting(void **state) {
    (void)state;
    const char *pinned = "5 3\n-867797664 224422158 -257997359 983521509 611773494\n";
    put_file("a/input.spec", "\xEF\xBB\xBFn=1..2e5 k=1..n # k of them\r\na[n]=-1e9..1e9");
    put_file("b/problem.ini", "spec = n=1..2e5 k=1..n ; a[n]=-1e9..1e9\n");
    put_file("c/problem.ini", "spec = ../a/input.spec ; a comment\n");
    put_file("d/input.spec", "n=5..5\n");
    const char *calls[] = {"--spec 'n=1..2e5 k=1..n; a[n]=-1e9..1e9'",
                           "--spec a/input.spec",
                           "a",
                           "b",
                           "c",
                           "d --spec a/input.spec"};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        assert_string_equal(shell_expecting(0, "bakeoff gen %s --size 5", calls[i]).out, pinned);
    }
    assert_string_not_equal(shell_expecting(0, "bakeoff gen a --size 5 --seed 2").out, pinned);
    assert_string_equal(shell_expecting(0, "bakeoff gen a --size 2 --family highest").out,
                        "2 2\n1000000000 1000000000\n");
    assert_string_equal(shell_expecting(0, "bakeoff gen --spec 'n=0..9; a[n]=1..9' --size 0").out,
                        "0\n\n");
}

static void a_wrong_spec_is_refused(void **state) {
    (void)state;
    assert_contains(shell_expecting(2, "bakeoff gen --spec 'a[5]=1..3 distinct'").err,
                    "\n    a[5]=1..3 distinct\n    ^\n");
    assert_contains(shell_expecting(2, "bakeoff gen --spec lost.spec").err, "no file lost.spec");
    assert_contains(shell_expecting(2, "bakeoff gen tofu" SPEC).err, "its own reader");
    assert_contains(shell_expecting(2, "bakeoff gen").err, "or --spec");
    shell_expecting(2, "bakeoff gen --size 1001" SPEC);
}

static void a_spec_without_a_count_takes_no_size(void **state) {
    (void)state;
    put_file("sol.sh", "cat\n");
    const char *const calls[] = {"gen --size 3", "stress sol.sh --sizes 3", "run sol.sh --sizes 3"};
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        assert_contains(shell_expecting(2, "bakeoff %s --spec 'a=1..9 b=1..9'", calls[i]).err,
                        "the spec has no count that could serve as its size");
    }
    assert_contains(shell_expecting(2, "bakeoff gen --size 4 --spec 'n=1..3; a[n]=1..9'").err,
                    "sizes from 1 to 3, not 4");
}

static void validate_names_the_broken_rule_and_the_unreached_bounds(void **state) {
    (void)state;
    put_file("p/input.spec", "n=1..3; a[n]=1..9\n");
    put_file("p/1.in", "1\n9\n");
    put_file("p/2.in", "2\r\n1  5");
    put_file("bad.in", "2\n1 10\n");
    assert_string_equal(
        shell_expecting(0, "bakeoff validate p").out,
        "2 of 2 files are valid\nno valid file reaches:\n  n = 3 (its upper bound)\n");
    assert_contains(shell_expecting(1, "bakeoff validate p --strict").out, "p/2.in: line 1: ");
    assert_contains(shell_expecting(1, "bakeoff validate --spec p/input.spec p/1.in bad.in").out,
                    "bad.in: line 2: a[2] is 10, above its upper bound 9\n1 of 2");
    shell_expecting(2, "bakeoff validate p lost.in");
    assert_contains(shell_expecting(2, "bakeoff validate bad.in").err, "nothing to validate by");
    put_file("p/validate.sh", "read n; [ $n = 1 ] || { echo too long >&2; exit 1; }\n");
    assert_contains(shell_expecting(1, "bakeoff validate p").out, "too long");
    assert_contains(
        shell_expecting(1, "bakeoff validate --validator p/validate.sh p/1.in bad.in").out,
        "1 of 2 files");
    shell_expecting(0, "rm p/input.spec && bakeoff validate p p/1.in");
    shell_expecting(0, "bakeoff gen tofu | bakeoff validate tofu -");
    shell_expecting(1, "bakeoff validate tofu bad.in");
}

static void stress_needs_only_a_spec(void **state) {
    (void)state;
    put_maximum();
    shell_expecting(0, "bakeoff stress right.sh brute.sh --count 20" SPEC);
    shell_expecting(1, "bakeoff stress zero.sh brute.sh >log" SPEC);
    assert_string_equal(counterexample(), "1\n-1\n");
    shell_expecting(1, "eval \"$(tail -n 1 log) --no-report\"");
}

static void small_values_make_ties(void **state) {
    (void)state;
    put_file("brute.sh", "read a b; echo $((a <= b))\n");
    put_file("strict.sh", "read a b; echo $((a < b || a + b == 2 || (a == b && a > 30)))\n");
    const char *call = "bakeoff stress strict.sh brute.sh --spec 'a=1..1e9 b=1..1e9'";
    shell_expecting(0, "%s --family random --count 40", call);
    shell_expecting(1, "%s --count 400", call);
    assert_string_equal(counterexample(), "2 2\n");
}

static void a_generator_is_validated_and_shrunk_by_the_spec(void **state) {
    (void)state;
    put_maximum();
    put_file("gen.sh", "echo 4; echo -70 -$((1 + $1 % 50)) -9 -500\n");
    assert_contains(shell_expecting(1, "bakeoff stress zero.sh brute.sh gen.sh" SPEC).out,
                    "(family gen)");
    assert_string_equal(counterexample(), "1\n-1\n");
    assert_contains(
        shell_expecting(2, "bakeoff stress zero.sh brute.sh gen.sh --spec 'n=1..3; a[n]=-999..0'")
            .err,
        "n is 4, above");
}

static void a_generator_gets_default_sizes_that_the_spec_allows(void **state) {
    (void)state;
    put_maximum();
    put_file("gen.sh", "echo $1; yes $(($2 % 1000)) | head -n $1 | xargs\n");
    const char *call =
        "right.sh brute.sh --gen 'gen.sh {size} {seed}' --spec 'n=6..9; a[n]=0..999'";
    shell_expecting(0, "bakeoff run %s" QUICKLY, call);
    assert_string_equal(shell("grep ,brute.sh, out/results.csv | cut -d, -f3 | xargs").out,
                        "6 8 9\n");
    shell_expecting(0, "bakeoff stress %s --count 30", call);
    assert_contains(shell_expecting(2, "bakeoff stress %s --sizes 10", call).err, "n is 10, above");
}

static void a_count_may_be_always_zero(void **state) {
    (void)state;
    const char *spec = "--spec 'n=0..0; a[n]=1..5'";
    assert_string_equal(shell_expecting(0, "bakeoff gen %s", spec).out, "0\n\n");
    assert_string_equal(shell_expecting(0, "bakeoff gen %s --size 0", spec).out, "0\n\n");
    assert_string_equal(
        shell_expecting(0, "bakeoff gen --spec 'n=0..0 m=1..9; a[n]=1..5; b[m]=7..7' --size 2").out,
        "0 2\n\n7 7\n");
    put_file("brute.sh", "echo 0\n");
    put_file("one.sh", "echo 1\n");
    shell_expecting(0, "bakeoff run brute.sh %s" QUICKLY, spec);
    shell_expecting(1, "bakeoff stress one.sh brute.sh %s", spec);
    assert_string_equal(counterexample(), "0\n\n");
}

static void a_search_notes_a_test_once(void **state) {
    (void)state;
    put_maximum();
    put_file("1.in", "\xEF\xBB\xBF"
                     "1\r\n5\r\n");
    shell_expecting(0, "bakeoff stress right.sh brute.sh --count 3 2>log");
    assert_string_equal(shell("grep -c 'byte-order mark' log").out, "1\n");
}

static void an_interactor_judges_what_the_spec_makes(void **state) {
    (void)state;
    put_file("interactor.sh", "read x <\"$1\"; echo $x; read y; [ $y = $x ]\n");
    put_file("same.sh", "read x; echo $x\n");
    put_file("small.sh", "read x; echo $((x % 7))\n");
    const char *out =
        shell_expecting(0, "bakeoff run same.sh interactor.sh --spec x=1..9" QUICKLY).out;
    assert_contains(out, "same.sh is right");
    assert_null(strstr(out, "compared with no"));
    shell_expecting(1, "bakeoff stress small.sh interactor.sh --spec x=1..9");
    assert_string_equal(counterexample(), "7\n");
}

static void samples_give_a_draft(void **state) {
    (void)state;
    put_maximum();
    put_file("1.in", "3\n1 -2 3\n");
    put_file("2.in", "2\n5 4\n");
    assert_contains(shell_expecting(0, "bakeoff spec 1.in 2.in").out, "\nn=1..10\na[n]=-10..10\n");
    const char *out = shell_expecting(1, "bakeoff stress zero.sh brute.sh").out;
    assert_contains(out, "no counterexample in 2 instances");
    assert_contains(out, "\n  a[n]=-10..10\n");
    assert_contains(out, "the bounds were guessed");
    assert_string_equal(counterexample(), "1\n-1\n");
    out = shell_expecting(0, "bakeoff stress right.sh brute.sh --count 7").out;
    assert_contains(out, "no counterexample in 5 instances");
    assert_contains(shell_expecting(1, "bakeoff stress zero.sh brute.sh --sizes 5").out, "size 5");
    put_file("3.in", "1\n-7\n");
    assert_null(strstr(shell_expecting(1, "bakeoff stress zero.sh brute.sh").out, "guessed"));
}

static void a_validator_filters(void **state) {
    (void)state;
    put_maximum();
    put_file("validate.sh", "read n; [ $n -ge 2 ]\n");
    shell_expecting(1, "bakeoff stress zero.sh brute.sh validate.sh" SPEC);
    assert_string_equal(counterexample(), "2\n-1 -1\n");

    put_file("p/input.spec", "x=1..50\n");
    put_file("p/validate.sh", "read x; [ $x = 7 ]\n");
    const shell_result rare =
        shell_expecting(0, "bakeoff gen p --count 9 --out made >/dev/null && sort -u made/*");
    assert_string_equal(rare.out, "7\n");
    assert_contains(rare.err, "instances that the spec made, so the rest may be much alike");
    put_file("p/validate.sh", "exit 1\n");
    assert_contains(shell_expecting(2, "bakeoff gen p --family lowest").err, "rejected all");
    assert_contains(shell_expecting(2, "bakeoff stress p right.sh").err, "rejected");
}

static void a_draft_that_the_validator_rejects_is_given_up(void **state) {
    (void)state;
    put_file("p/solvers/copy.sh", "cat\n");
    put_file("p/validate.sh", "read x; [ $x = 7351 ]\n");
    put_file("p/1.in", "7351\n");
    assert_contains(shell_expecting(0, "bakeoff stress p").out, "no input spec could be drafted");
}

static void a_search_tells_what_it_could_not_generate(void **state) {
    (void)state;
    put_file("sol.sh", "echo 1\n");
    const char *call = "bakeoff stress sol.sh --count 400 --spec";
    assert_contains(shell_expecting(2, "%s 'a=5e9..6e9 b=0..a*a'", call).err, "overflows");
    assert_contains(shell_expecting(0, "%s 'a=1..6e9 b=0..a*a' --count 40", call).err,
                    "could not be generated");
}

static void run_sweeps_to_the_bounds_and_tries_every_family(void **state) {
    (void)state;
    put_file("brute.sh", "read n; echo $n\n");
    put_file("fine.sh", "head -n 1\n");
    put_file("edge.sh",
             "read n; read a; case \"$n $a\" in '3 999 999 999') echo 0;; *) echo $n;; esac\n");
    const char *call = "bakeoff run brute.sh --spec 'n=1..3; a[n]=1..999'" QUICKLY;
    shell_expecting(0, "%s fine.sh", call);
    assert_contains(shell("grep ,fine.sh, out/solvers.csv").out, ",passes,");
    assert_string_equal(shell("grep ,fine.sh, out/results.csv | cut -d, -f2,3 | xargs").out,
                        "random,1 random,2 random,3\n");
    shell_expecting(0, "%s fine.sh --time-limit 7", call);
    assert_contains(shell("grep -A1 contest_limits out/run.json").out, "\"seconds\": 7");
    shell_expecting(1, "%s edge.sh", call);
    assert_string_equal(shell("cat out/failures/*.in").out, "3\n999 999 999\n");
}

static void test_takes_generated_instances(void **state) {
    (void)state;
    put_maximum();
    shell_expecting(0, "bakeoff test right.sh brute.sh --family negative --sizes 3" SPEC);
    shell_expecting(1, "bakeoff test zero.sh brute.sh --family negative --sizes 3" SPEC);
}

/* No random instance is near this one, and a crash ends the hunt. */
static void hunt_starts_from_every_family(void **state) {
    (void)state;
    put_file("sol.sh", "read n; read a; [ \"$a\" != '9 9 9 9 9 9 9 9 9 9 9 9' ] || exit 5\n");
    shell_expecting(1, "bakeoff hunt sol.sh --spec 'n=12..12; a[n]=1..9' --budget 60");
    assert_string_equal(counterexample(), "12\n9 9 9 9 9 9 9 9 9 9 9 9\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(a_spec_is_a_text_a_file_or_a_setting),
        folder_test(a_wrong_spec_is_refused),
        folder_test(a_spec_without_a_count_takes_no_size),
        folder_test(validate_names_the_broken_rule_and_the_unreached_bounds),
        folder_test(stress_needs_only_a_spec),
        folder_test(small_values_make_ties),
        folder_test(a_generator_is_validated_and_shrunk_by_the_spec),
        folder_test(a_generator_gets_default_sizes_that_the_spec_allows),
        folder_test(a_count_may_be_always_zero),
        folder_test(a_search_notes_a_test_once),
        folder_test(an_interactor_judges_what_the_spec_makes),
        folder_test(samples_give_a_draft),
        folder_test(a_validator_filters),
        folder_test(a_draft_that_the_validator_rejects_is_given_up),
        folder_test(a_search_tells_what_it_could_not_generate),
        folder_test(run_sweeps_to_the_bounds_and_tries_every_family),
        folder_test(test_takes_generated_instances),
        folder_test(hunt_starts_from_every_family),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
