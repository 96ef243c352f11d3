/* Polygon packages. */
#include "bench/formats/declared_solvers.h"
#include "tests/formats/folders.h"
#include "tests/support/command.h"

#define TEST "bakeoff test p --out out --no-report"
#define SOLUTION(tag, name) "<solution tag='" tag "'><source path='solutions/" name "'/></solution>"
#define MAIN SOLUTION("main", "main.sh")
#define MANUAL "<test method='manual'/>"

typedef struct description {
    const char *judging; /* attributes */
    const char *tests;
    const char *groups;
    const char *resources;
    const char *tools;
    const char *solutions;
} description;

static const char *or_empty(const char *text) {
    return text != NULL ? text : "";
}

/* The problem is to double a number. */
static void put_package(description given) {
    g_autofree char *xml = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"no\"?>\r\n<problem>\r\n"
        "<names><name language='russian' value='Два'/><name language='english' value='A &amp; A'/>"
        "</names><judging %s><testset name='tests'><time-limit> 20000 </time-limit>\r\n"
        "<memory-limit>268435456</memory-limit><input-path-pattern>tests/%%02d</input-path-pattern>"
        "<answer-path-pattern>tests/%%02d.a</answer-path-pattern>\r\n<tests>%s</tests>"
        "<groups>%s</groups></testset></judging><files><resources>%s</resources><executables>"
        "<executable><source path='files/gen.sh'/></executable></executables></files>\r\n"
        "<assets>%s<solutions>%s</solutions></assets></problem>",
        or_empty(given.judging), given.tests != NULL ? given.tests : MANUAL, or_empty(given.groups),
        or_empty(given.resources), or_empty(given.tools),
        given.solutions != NULL ? given.solutions : MAIN);
    put_file("p/problem.xml", xml);
    put_file("p/tests/01", "1\r\n");
    put_file("p/files/gen.sh", "echo $1\n");
    put_file("p/solutions/main.sh", "read n; echo $((2 * n))\n");
    put_file("p/solutions/small.sh", "read n; echo $((n < 10 ? 2 * n : 0))\n");
    put_file("p/solutions/odd.sh", "read n; echo $((n % 2 ? 2 * n : 0))\n");
}

static const char *columns(const char *numbers) {
    return shell("tail -n +2 out/solvers.csv | cut -d, -f%s | tr -d '\\r' | xargs", numbers).out;
}

static void limits_and_tags_are_read(void **state) {
    (void)state;
    put_package((description){
        .solutions = SOLUTION("wrong-answer", "small.sh") MAIN SOLUTION("do-not-run", "no.sh")
            SOLUTION("time-limit-exceeded-or-accepted", "odd.sh") SOLUTION("accepted", "a.dpr")});
    put_file("p/solutions/a.dpr", "");
    const struct problem *problem = opened();
    assert_true(problem->hooks->contest.seconds == 20 && problem->hooks->contest.megabytes == 256);
    assert_string_equal(problem->hooks->summary, "A & A");
    assert_string_equal(labels_of(problem), "main.sh small.sh odd.sh");
    assert_string_equal(problem->reference, "main.sh");
    assert_int_equal(problem->unsupported_count, 1);
    assert_int_equal(expected_of(problem, "small.sh").required, VERDICT_WRONG);
    assert_int_equal(expected_of(problem, "odd.sh").required, 0);
    assert_int_equal(expected_of(problem, "odd.sh").allowed, VERDICT_ACCEPTED | VERDICT_TOO_SLOW);
}

static void stored_tests_are_used_where_they_lie(void **state) {
    (void)state;
    put_package((description){.tests = "<test cmd='absent 1' method='generated'/>"});
    put_file("p/tests/01.a", "2\r\n");
    assert_string_equal(tests_of(opened()), "p/tests/01");
    shell_expecting(0, "bakeoff test p/problem.xml");
    put_file("p/tests/01.a", "3\r\n");
    shell_expecting(1, "bakeoff test p");
}

static void missing_tests_are_made_once_and_outside_the_package(void **state) {
    (void)state;
    put_package((description){.tests = MANUAL "<test cmd='gen 15' method='generated'/>",
                              .solutions = MAIN SOLUTION("wrong-answer", "small.sh")});
    shell_expecting(0, "echo \"echo x >> '$PWD/runs'\" >> p/files/gen.sh; find p | sort > before");
    shell_expecting(0, "bakeoff list p && ! test -e runs");
    assert_contains(shell_expecting(0, TEST).out, "2 of 2 submissions");
    assert_string_equal(columns("2-5"), "main.sh,ok,2,2 small.sh,wrong,1,2\n");
    shell_expecting(0, "bakeoff test p && find p | sort | cmp - before");
    assert_string_equal(shell("cat runs").out, "x\n");
    put_file("p/files/gen.sh", "echo 5\n");
    assert_contains(shell_expecting(1, "bakeoff test p").out, "; not small.sh");
    put_file("p/solutions/main.sh", "echo 0\n");
    shell_expecting(0, "bakeoff test p");
}

static void one_command_may_write_several_tests(void **state) {
    (void)state;
    put_package((description){.tests = MANUAL "<test cmd='gen' from-file='2'/>"
                                              "<test cmd='gen' from-file='3'/>",
                              .solutions = MAIN SOLUTION("rejected", "odd.sh")});
    put_file("p/files/gen.sh", "echo 4 > 2; echo 7 > 03; echo done\n");
    shell_expecting(0, TEST);
    assert_string_equal(columns("4"), "3 2\n");
    put_file("p/files/gen.sh", "echo 4 > 2\n");
    assert_contains(shell_expecting(2, "bakeoff test p").err, "writes no file named 3");
    put_file("p/files/gen.sh", "exit 9\n");
    assert_contains(shell_expecting(2, "bakeoff test p").err,
                    "cannot make the test 02: the generator `p/files/gen.sh` exited with code 9");
}

static void the_validator_knows_the_group(void **state) {
    (void)state;
    put_package((description){
        .tests = "<test group='small'/><test cmd='gen 15' group='large'/>",
        .tools = "<validators><validator><source path='files/v.sh'/></validator></validators>"});
    put_file("p/files/v.sh",
             "read n; test \"$*\" = \"--testset tests --group $([ $n -lt 10 ] && echo small || "
             "echo large)\"\n");
    shell_expecting(0, "bakeoff validate p");
    put_file("p/tests/01", "11\n");
    shell_expecting(1, "bakeoff validate p");
}

static void files_and_graders_serve_the_solutions(void **state) {
    (void)state;
    put_package((description){.judging = "input-file='a.in' output-file='a.out'"});
    put_file("p/tests/01.a", "2\n");
    put_file("p/solutions/main.sh", "x=a; read n < $x.in; echo $((2 * n)) > $x.out; echo noise\n");
    shell_expecting(0, "bakeoff test p");
    put_package((description){
        .resources = "<file for-types='c.*' path='files/grader.c'><assets><asset name='solution'/>"
                     "</assets></file>",
        .solutions = "<solution tag='main'><source path='f.c' type='c.gcc'/></solution>" SOLUTION(
            "accepted", "main.sh")});
    put_file("p/files/grader.c",
             "#include <stdio.h>\nint f(int);\nint main(void) { int n; "
             "return scanf(\"%d\", &n) != 1 || printf(\"%d\\n\", f(n)) < 0; }\n");
    put_file("p/f.c", "int f(int n) { return 2 * n; }\n");
    shell_expecting(0, TEST);
    assert_string_equal(columns("3"), "ok ok\n");
}

#define SUBTASKS                                                                                   \
    "<test group='a' points='5'/><test cmd='gen 2' group='a' points='15'/>"                        \
    "<test cmd='gen 11' group='b' points='10'/><test cmd='gen 12' group='b' points='20.5'/>"       \
    "<test cmd='gen 13' group='c' points='50'/>"
#define GROUPS                                                                                     \
    "<group name='a' points-policy='complete-group'/><group name='b' points-policy='each-test'/>"  \
    "<group name='c' points-policy='complete-group'><dependencies><dependency group='a'/>"         \
    "</dependencies></group>"

static void groups_give_points_by_their_policies(void **state) {
    (void)state;
    put_package((description){.tests = SUBTASKS,
                              .groups = GROUPS,
                              .solutions = MAIN SOLUTION("rejected", "small.sh")
                                  SOLUTION("rejected", "odd.sh")});
    shell_expecting(0, TEST);
    assert_string_equal(columns("10"), "100.5 20 10\n");
    shell_expecting(0, "rm -r out; bakeoff run p --budget 0.01 --out out --no-report");
    assert_string_equal(columns("10"), "100.5 20 10\n");
}

static void a_group_may_have_a_tag_of_its_own(void **state) {
    (void)state;
    put_package((description){
        .tests = SUBTASKS,
        .solutions = MAIN "<solution tag='rejected'><source path='solutions/odd.sh'/><extra-tags>"
                          "<extra-tag group='a' tag='accepted'/></extra-tags></solution>"
                          "<solution tag='accepted'><source path='solutions/small.sh'/><extra-tags>"
                          "<extra-tag group='b' tag='wrong-answer'/>"
                          "<extra-tag group='c' tag='rejected'/></extra-tags></solution>"});
    assert_contains(shell_expecting(1, TEST).out,
                    "odd.sh was declared to end only in \"ok\" in a, and ends in \"wrong\" on 02.");
    assert_string_equal(columns("9"), "yes no yes\n");
}

static void a_checker_may_give_points_or_percent(void **state) {
    (void)state;
    description given = {.tests = SUBTASKS,
                         .groups = GROUPS,
                         .tools = "<checker><source path='files/check.sh'/></checker>",
                         .solutions = MAIN SOLUTION("wrong-answer", "odd.sh")};
    put_package(given);
    put_file("p/files/check.sh",
             "# As quitp does.\ncmp -s $2 $3 || { echo 'points 10' >&2; exit 7; }\n");
    shell_expecting(0, TEST);
    assert_string_equal(columns("3,10"), "ok,100.5 ok,80\n");
    given.judging = "treat-points-from-checker-as-percent='true'";
    put_package(given);
    shell_expecting(0, "rm -r out; " TEST);
    assert_string_equal(columns("10"), "100.5 64.05\n");
    put_file("p/solutions/odd.sh", "read n; echo $((n + n))\n");
    shell_expecting(1, "bakeoff test p");
}

static void a_problem_ini_adds_to_it_or_replaces_it(void **state) {
    (void)state;
    put_package((description){.solutions = MAIN SOLUTION("wrong-answer", "small.sh")});
    put_file("p/problem.ini", "time_limit = 3\n");
    assert_true(opened()->hooks->contest.seconds == 3);
    assert_string_equal(labels_of(opened()), "main.sh small.sh");
    put_file("p/problem.ini", "solvers = solutions/*.sh\ntests = tests/*[0-9]\n");
    assert_string_equal(labels_of(opened()), "main.sh odd.sh small.sh");
    assert_int_equal(opened()->expectation_count, 0);
}

static void errors_name_their_place(void **state) {
    (void)state;
    put_package((description){.tests = MANUAL MANUAL});
    assert_contains(refusal(), "p/problem.xml:5: the test p/tests/02 is missing");
    put_package((description){.tests = MANUAL "<test cmd='other 1'/>"});
    assert_contains(refusal(), "the generator 'other' is not among");
    put_package((description){.tools = "<checker><source path='files/check.cpp'/></checker>"});
    assert_contains(refusal(), "the checker p/files/check.cpp is missing");
    put_package((description){.tests = "<test points='many'/>"});
    assert_contains(refusal(), "points must be a number");
    put_package((description){.judging = "run-count='2'"});
    assert_contains(refusal(), "p/problem.xml:3: run-count=\"2\" runs a solution several times");
    put_package((description){.tests = "<test>"});
    assert_contains(refusal(), "p/problem.xml: not valid XML");
    put_package((description){0});
    shell_expecting(0, "iconv -f utf-8 -t utf-16 p/problem.xml > x && cp x p/problem.xml");
    assert_string_equal(labels_of(opened()), "main.sh");
    put_package((description){0});
    shell_expecting(0, "sed -i 's/%%02d</%%s%%n</' p/problem.xml");
    assert_contains(refusal(), "needs a <input-path-pattern>");
    shell_expecting(0, "sed -i 's/20000/-1/' p/problem.xml");
    assert_contains(refusal(), "needs a <time-limit>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(limits_and_tags_are_read),
        folder_test(stored_tests_are_used_where_they_lie),
        folder_test(missing_tests_are_made_once_and_outside_the_package),
        folder_test(one_command_may_write_several_tests),
        folder_test(the_validator_knows_the_group),
        folder_test(files_and_graders_serve_the_solutions),
        folder_test(groups_give_points_by_their_policies),
        folder_test(a_group_may_have_a_tag_of_its_own),
        folder_test(a_checker_may_give_points_or_percent),
        folder_test(a_problem_ini_adds_to_it_or_replaces_it),
        folder_test(errors_name_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
