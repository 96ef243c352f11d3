/* Work that is done side by side, or taken from the cache, changes no result. */
#include "tests/program/trying.h"
#include "tests/support/command.h"

#include <stdlib.h>

/* Logs its call, and takes long enough to be kept and to be shared out. */
#define LOGGED(name, what)                                                                         \
    "import os, sys, time\ntime.sleep(0.06)\n"                                                     \
    "with open(os.environ['LOGS'] + '/" name "', 'a') as log: print(" what ", file=log)\n"

#define RUN "LOGS=$PWD bakeoff run p mine.c --count 6 --budget 0.01 --no-report "

static void put_problem(void) {
    put_file("p/problem.ini", "reference = right.py\nsizes = 3\n");
    put_file("p/gen.py", LOGGED("made", "sys.argv[2]") "print(sys.argv[2])\n");
    put_file("p/validate.py", LOGGED("validated", "input()"));
    put_file("p/solvers/right.py", "text = input()\n" LOGGED("solved", "text")
                                       LOGGED("launchers", "os.getppid()") "print(text)\n");
    put_file("mine.c", "#include <stdio.h>\nint main(void) { for (int c; (c = getchar()) > 0;) "
                       "putchar(c); }\n");
}

static long number_from(const char *command) {
    return strtol(shell_expecting(0, "%s", command).out, NULL, 10);
}

static void results_do_not_depend_on_jobs_or_the_cache(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, "BAKEOFF_CACHE_MB=0 " RUN "--jobs 1 --out one && sort -u solved >first");
    shell_expecting(0, "test ! -e .cache/bakeoff-runs && rm solved");
    assert_int_equal(number_from("sort -u launchers | wc -l"), 1);
    shell_expecting(0, RUN "--jobs 3 --out three && sort -u solved | cmp - first");
    assert_int_equal(number_from("sort solved | uniq -d | wc -l"), 0);
    assert_true(number_from("sort -u launchers | wc -l") > 2);
    shell_expecting(0, "grep _hash one/samples.csv >hashes && grep _hash three/samples.csv | "
                       "cmp - hashes");
}

static void a_second_run_takes_instances_and_answers_from_the_cache(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, RUN "&& mv solved instances && rm made validated && " RUN);
    shell_expecting(0, "test ! -e solved && test ! -e validated");
    /* The first shows that the generator repeats itself. */
    assert_int_equal(number_from("sort -u made | grep -c -F -f instances"), 1);

    put_file("p/solvers/right.py", "print(int(input()) + 1)\n");
    shell_expecting(1, RUN);
    put_file("p/gen.py", "import sys\nprint('x' + sys.argv[2])\n");
    assert_contains(shell_expecting(1, RUN).out, "ValueError");
}

static void an_edit_to_code_that_the_reference_uses_is_noticed(void **state) {
    (void)state;
    static const struct {
        const char *reference, *text, *module, *module_text;
    } rows[] = {
        {"w/a.py", "from lib.inner import v\nprint(v)\n", "w/outer.py", "v = 1"},
        {"w/b.py",
         "import os, sys\nsys.path.append(os.path.dirname(__file__) + '/..')\n"
         "import above\nprint(above.v)\n",
         "above.py", "v = 1"},
        {"w/c.py", "print(__import__('named').v)\n", "w/named.py", "v = 1"},
        {"w/d.js", "console.log('' + require('../above'))\n", "above.js", "module.exports = 1"},
        {"w/e.js", "console.log('' + require('./table.json'))\n", "w/table.json", "1"},
        {"w/f.sh", "sleep 0.01; sh \"$(dirname \"$0\")/part.sh\"\n", "w/part.sh", "echo 1"},
        {"w/g.py", "import far\nprint(far.v)\n", "elsewhere/far.py", "v = 1"},
    };
    put_file("w/lib/inner.py", "from outer import v\n");
    put_file("w/1.in", "\n");
    put_file("w/one.sh", "echo 1\n");
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        put_file(rows[i].reference, rows[i].text);
        put_file(rows[i].module, rows[i].module_text);
        g_autofree char *test = g_strdup_printf(
            "%s bakeoff test w/one.sh --reference %s",
            g_str_has_prefix(rows[i].module, "elsewhere") ? "PYTHONPATH=$PWD/elsewhere" : "",
            rows[i].reference);
        shell_expecting(0, "%s && sed -i s/1/2/ %s", test, rows[i].module);
        assert_contains(shell_expecting(1, "%s", test).out, "wrong");
    }
}

static void a_damaged_file_is_made_anew(void **state) {
    (void)state;
    put_problem();
    shell_expecting(0, RUN "&& rm solved && sed -i 's/^/1/' .cache/bakeoff-runs/[0-9a-f]* && " RUN);
    assert_int_equal(number_from("wc -l <solved"), 6);
}

static void a_generator_that_seeds_itself_is_not_kept(void **state) {
    (void)state;
    put_problem();
    put_file("p/gen.py", "import random, time\ntime.sleep(0.03)\nprint(random.getrandbits(60))\n");
    shell_expecting(0, RUN "--jobs 1 && " RUN "--jobs 1");
    assert_int_equal(number_from("sort -u solved | wc -l"), 12);
}

static void the_cache_stays_within_its_size(void **state) {
    (void)state;
    put_problem();
    put_file("p/gen.py", "import sys, time\ntime.sleep(0.01)\nprint(sys.argv[2].zfill(200000))\n");
    shell_expecting(0, "BAKEOFF_CACHE_MB=1 " RUN);
    assert_in_range(number_from("cat .cache/bakeoff-runs/* | wc -c"), 200000, 1 << 20);
    assert_contains(shell_expecting(2, "BAKEOFF_CACHE_MB=1G " RUN).err,
                    "$BAKEOFF_CACHE_MB is '1G'; expected a whole number");
}

static void sources_are_compiled_side_by_side_and_once(void **state) {
    (void)state;
    put_file("a.c", "int main(void) { return 0; }\n");
    put_file("b.c", "int main(void) { return undeclared; }\n");
    put_file("1.in", "\n");
    put_file("1.out", "\n");
    /* Each waits until the other has begun. */
    put_file("cc", "#!/bin/sh\ncase \"$*\" in *.c\\ *)\n"
                   "    echo \"$*\" >>calls\n"
                   "    timeout 30 sh -c 'until grep -q a.c calls && grep -q b.c calls; do sleep "
                   "0.01; done' || exit 1\n"
                   "esac\nexec gcc \"$@\"\n");
    assert_contains(shell_expecting(1, "chmod +x cc && CC=$PWD/cc bakeoff test a.c b.c --jobs 2 "
                                       "--input 1.in --flags=-std=c11")
                        .out,
                    "undeclared");
    assert_int_equal(number_from("wc -l <calls"), 2);
}

static void slow_checks_are_made_once_each(void **state) {
    (void)state;
    put_problem();
    put_file(
        "p/check.py",
        LOGGED("checked",
               "repr(open(sys.argv[2]).read())") "sys.exit('no' in open(sys.argv[2]).read())\n");
    put_file("one.py", "print(input(), 'one')\n");
    put_file("two.py", "print(input(), 'two')\n");
    put_file("bad.py", "print(input(), 'no')\n");
    shell_expecting(1, RUN "one.py two.py bad.py --jobs 3 --out out");
    assert_int_equal(number_from("grep -c ,ok, out/results.csv"), 3);
    /* A few are made both warm and cold. */
    assert_in_range(number_from("grep -c two checked"), 6, 9);
}

static void a_precompiled_header_gives_the_same_program(void **state) {
    (void)state;
    static const char text[] = "// mine\n#include <bits/stdc++.h>\n#include <bits/stdc++.h>\n"
                               "int main() { assert(std::cout << 1); }\n";
    /* Only g++ gets a precompiled header. */
    setenv("CXX", "g++", 1);
    const program *first = built_from("a.cpp", text);
    assert_string_equal(output_of(first), "1");
    assert_int_equal(number_from("find .cache -name '*.gch' | wc -l"), 1);
    shell_expecting(0, "g++ -O2 -DONLINE_JUDGE -std=gnu++17 a.cpp -pthread -lm && cmp a.out %s",
                    strings_at(first->words, 0));
    /* With -H, g++ marks a precompiled header that it takes. */
    assert_contains(shell_expecting(0, "g++ -O2 -DONLINE_JUDGE -std=gnu++17 -pthread -H "
                                       "-fsyntax-only -isystem .cache/*/bits/.. a.cpp")
                        .err,
                    "! .cache/");
    assert_string_equal(output_of(built("a.cpp", "-DNDEBUG")), "");
    assert_int_equal(number_from("find .cache -name '*.gch' | wc -l"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        program_test(results_do_not_depend_on_jobs_or_the_cache),
        program_test(a_second_run_takes_instances_and_answers_from_the_cache),
        program_test(an_edit_to_code_that_the_reference_uses_is_noticed),
        program_test(a_damaged_file_is_made_anew),
        program_test(a_generator_that_seeds_itself_is_not_kept),
        program_test(the_cache_stays_within_its_size),
        program_test(sources_are_compiled_side_by_side_and_once),
        program_test(slow_checks_are_made_once_each),
        program_test(a_precompiled_header_gives_the_same_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
