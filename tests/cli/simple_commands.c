/* list, gen, solve, check and draw, as a user calls them. */
#include "tests/support/command.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define RUBIK "4 1 2 3\n5 6 7 8\n9 10 11 12\n13 14 15 16\n"

static void list_shows_solvers_families_and_limits(void **state) {
    (void)state;
    const char *all = shell_expecting(0, "bakeoff list").out;
    assert_contains(all, "packed-bfs");
    assert_contains(all, "2 s for 60 cases, 256 MB, 1 MB of stack");
    assert_contains(all, "five-grade");
    const char *plain = shell_expecting(0, "bakeoff list rubik --plain").out;
    assert_contains(plain, "rubik\tsolver\tida\treference\n");
    assert_contains(plain, "rubik\tfamily\tdepth\t1,2,3,");
    assert_null(strstr(plain, "tofu"));
    assert_string_equal(shell_expecting(0, "bakeoff list rubik --plain | grep -cw ida").out, "1\n");
}

static void an_unknown_name_lists_the_known_ones(void **state) {
    (void)state;
    assert_contains(shell_expecting(2, "bakeoff list sudoku").err, "rubik, cores, tofu");
    assert_contains(shell_expecting(2, "bakeoff gen tofu --family x").err, "koi, all-a");
    assert_contains(shell_expecting(2, "bakeoff solve rubik --solver x").err, "map-bfs");
    assert_contains(shell_expecting(2, "bakeoff gen tofu --size 5000").err, "4096");
}

static void gen_repeats_itself_for_a_seed(void **state) {
    (void)state;
    assert_string_equal(
        shell_expecting(0, "bakeoff gen tofu --family all-a --size 2 --count 2").out,
        "2\nAA\nAA\n2\nAA\nAA\n");
    shell_expecting(0, "bakeoff gen cores --count 3 > a && bakeoff gen cores --count 3 --seed 1 "
                       "--size 12 > b && cmp a b && test \"$(head -n 1 a)\" = 3");
    shell_expecting(1, "bakeoff gen cores --count 3 --seed 2 | cmp -s - a");
}

static void gen_never_destroys_a_file(void **state) {
    (void)state;
    const char *line = "bakeoff gen cores --size 3 --count 2 --out 'new/my cases'";
    assert_string_equal(shell_expecting(0, "%s", line).out,
                        "new/my cases/cores-contest-3-seed1-001.in\n"
                        "new/my cases/cores-contest-3-seed1-002.in\n");
    shell_expecting(0, "bakeoff gen cores --size 3 | cmp - new/*/*001.in && %s", line);
    put_file("new/my cases/cores-contest-3-seed1-002.in", "mine");
    assert_contains(shell_expecting(2, "%s", line).err, "002.in exists and holds something else");
    assert_string_equal(shell_expecting(0, "cat new/*/*002.in").out, "mine");
}

static void solve_prints_the_contests_output(void **state) {
    (void)state;
    put_file("rubik", RUBIK);
    put_file("cores", "2\n3\n000\n010\n000\n1\n1\n#1 1\n#2 0\n");
    assert_string_equal(shell_expecting(0, "bakeoff solve rubik < rubik").out, "1\n1 1 3\n");
    assert_string_equal(shell_expecting(0, "bakeoff solve rubik rubik --values").out, "1\n");
    const shell_result pasted = shell_expecting(0, "bakeoff solve cores cores --solver naive");
    assert_string_equal(pasted.out, "#1 1\n#2 0\n");
    assert_contains(pasted.err, "cores:8: note: skipped the answers");
    assert_string_equal(shell_expecting(0, "bakeoff solve cores cores --instance 2").out, "#2 0\n");
    assert_contains(shell_expecting(2, "bakeoff solve cores cores --instance 3").err, "holds 2");
    assert_contains(shell_expecting(0, "bakeoff solve rubik rubik --explain").out, "1\n1 1 3\n\n");
}

static void solve_refuses_what_it_cannot_do(void **state) {
    (void)state;
    const shell_result far =
        shell_expecting(2, "bakeoff gen tofu --size 99 | bakeoff solve tofu --solver stack-dp");
    assert_string_equal(far.out, "");
    assert_contains(far.err, "unsupported by stack-dp");
    const shell_result cut = shell_expecting(2, "printf '1\\nA\\n2\\nAB' | bakeoff solve tofu");
    assert_string_equal(cut.out, "0\n");
    assert_contains(cut.err, "<stdin>:4: the file ends");
    assert_contains(shell_expecting(2, "bakeoff solve tofu missing").err, "cannot read missing");
    assert_contains(shell_expecting(2, "bakeoff solve tofu .").err, "cannot read .");
    assert_contains(shell_expecting(2, "bakeoff solve tofu --time-limit 1").err,
                    "only to a program");
}

/* The second instance is sent only once the first has been answered. */
static void solve_answers_before_its_input_ends(void **state) {
    (void)state;
    const char *line = "mkfifo back && { exec 3< back; printf '2\\nAA\\nAA\\n'; read -r first <&3; "
                       "printf '1 2\\nAA\\n'; read -r second <&3; echo $first $second > seen; } | "
                       "timeout 60 bakeoff solve tofu > back; cat seen";
    assert_string_equal(shell_expecting(0, "%s", line).out, "200 10\n");
}

static void check_tells_right_from_wrong_from_bad_input(void **state) {
    (void)state;
    put_file("in", RUBIK);
    const char *line = "bakeoff check rubik in -";
    assert_string_equal(shell_expecting(0, "echo 1 1 1 3 | %s", line).out, "right: 1 answer\n");
    shell_expecting(0, "printf 'My moves\\r\\n1,,\\r\\n1,1,3' | iconv -t UTF-16 | %s", line);
    assert_string_equal(shell_expecting(1, "echo 2 1 1 1 1 1 2 | %s", line).out,
                        "wrong: <stdin>:1: answer 1: its value is 2, but the reference has 1\n");
    shell_expecting(1, "echo 1 1 1 2 | %s", line);
    shell_expecting(1, "echo 1 1 1 3 1 | %s", line);
    shell_expecting(1, "echo 1 | %s", line);
    shell_expecting(1, "%s", line);
    shell_expecting(0, "echo 1 > x.ANS && bakeoff check rubik in x.ANS");
    shell_expecting(2, "bakeoff check rubik in missing");
    shell_expecting(2, "bakeoff check rubik in .");
    shell_expecting(2, "bakeoff check rubik - -");
    put_file("in", RUBIK "1 2 3 3\n");
    assert_contains(shell_expecting(2, "echo nonsense | %s", line).err, "in:5: the tile 3");
}

static void draw_prints_one_picture(void **state) {
    (void)state;
    shell_expecting(0, "bakeoff gen rubik --count 2 > in");
    const shell_result first = shell_expecting(0, "bakeoff draw rubik in > first && cat first");
    assert_contains(first.out, "</svg>");
    assert_contains(first.err, "the first of 2 instances");
    shell_expecting(0, "bakeoff draw rubik in --instance 2 > second && ! cmp -s first second");
    assert_string_equal(shell_expecting(2, "head -n 6 in | bakeoff draw rubik").out, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(list_shows_solvers_families_and_limits),
        scratch_test(an_unknown_name_lists_the_known_ones),
        scratch_test(gen_repeats_itself_for_a_seed),
        scratch_test(gen_never_destroys_a_file),
        scratch_test(solve_prints_the_contests_output),
        scratch_test(solve_refuses_what_it_cannot_do),
        scratch_test(solve_answers_before_its_input_ends),
        scratch_test(check_tells_right_from_wrong_from_bad_input),
        scratch_test(draw_prints_one_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
