/* Problems in archives. */
#include "tests/formats/folders.h"
#include "tests/support/command.h"

/* Writes a.zip by these lines of Python. */
static void put_archive(const char *lines) {
    g_autofree char *script =
        g_strconcat("import zipfile\n"
                    "def link(name, target):\n"
                    "    entry = zipfile.ZipInfo(name)\n"
                    "    entry.external_attr = 0o120777 << 16\n"
                    "    z.writestr(entry, target)\n"
                    "def problem(top, answer='2'):\n"
                    "    z.writestr(top + 'problem.yaml', 'limits: {time_limit: 20}')\n"
                    "    z.writestr(top + 'data/secret/1.in', '1')\n"
                    "    z.writestr(top + 'data/secret/1.ans', answer)\n"
                    "    z.writestr(top + 'submissions/accepted/a.sh', 'echo 2')\n"
                    "z = zipfile.ZipFile('a.zip', 'w', zipfile.ZIP_DEFLATED)\n",
                    lines, "\nz.close()\n", NULL);
    put_file("write.py", script);
    shell_expecting(0, "python3 write.py");
}

static const char *refused(void) {
    return shell_expecting(2, "bakeoff list a.zip").err;
}

static void a_problem_runs_from_its_archive(void **state) {
    (void)state;
    put_archive("problem('')\nz.writestr('statement/задача.tex', '')");
    shell_expecting(0, "bakeoff run a.zip --budget 0.01 --out out --no-report");
    assert_contains(shell("cat out/solvers.csv").out, "a,a.sh,ok,1,1");
    put_archive("problem('top/inner/', '3')\nproblem('__MACOSX/top/')");
    shell_expecting(1, "LC_ALL=C bakeoff test a.zip");
    put_archive("problem('')\nlink('data/secret/2.in', '1.in')\n"
                "link('data/secret/2.ans', '../secret/1.ans')");
    assert_contains(shell_expecting(0, "mv a.zip a.KPP && bakeoff test a.KPP a.sh").out, "2 of 2");
}

static void one_of_several_problems_is_named_by_its_path(void **state) {
    (void)state;
    put_archive("problem('problems/a/')\nproblem('problems/b/', '3')");
    assert_contains(refused(), "holds 2 problems; name one, as in `bakeoff test a.zip/problems/a`");
    shell_expecting(0, "bakeoff test a.zip/problems/a");
    shell_expecting(1, "bakeoff test a.zip/problems/b/");
    assert_contains(shell_expecting(2, "bakeoff list a.zip/..").err, "holds no folder ..");
}

static void nothing_is_written_outside(void **state) {
    (void)state;
    put_file("outside/kept", "kept");
    put_archive("problem('')\nz.writestr('../../../outside/kept', 'lost')");
    assert_contains(refused(), "its entry '../../../outside/kept' leads outside it");
    put_archive("import os\nz.writestr(os.path.abspath('outside/kept'), 'lost')");
    assert_contains(refused(), "leads outside");
    put_archive("import os\nlink('d', os.path.abspath('outside'))\nz.writestr('d/kept', 'lost')");
    assert_contains(refused(), "its link 'd' has the name of another entry");
    put_archive("import os\nlink('d', os.path.abspath('outside'))\nlink('d/new', 'kept')");
    refused();
    put_archive(
        "import os\nproblem('')\nlink('data/secret/2.in', os.path.abspath('outside/kept'))");
    assert_contains(refused(), "which is not in it");
    assert_string_equal(shell("ls outside; cat outside/kept").out, "kept\nkept");
}

static void one_that_is_too_large_or_damaged_is_refused(void **state) {
    (void)state;
    /* Only the directory says so, and so nothing can have been unpacked to learn it. */
    put_archive("for i in range(3):\n"
                "    with z.open(str(i), 'w') as f: f.write(b'1')\n"
                "z.close()\n"
                "data = bytearray(open('a.zip', 'rb').read())\n"
                "for mark, place in (b'PK\\3\\4', 22), (b'PK\\1\\2', 24):\n"
                "    for at in range(len(data)):\n"
                "        if data[at:at + 4] == mark: data[at + place + 3] = 0x40\n"
                "open('a.zip', 'wb').write(data)");
    assert_contains(refused(), "more than the limit of 2 GB or 100000 files; unpack it with");
    put_archive("problem('')");
    shell_expecting(0, "head -c 200 a.zip > cut && mv cut a.zip");
    assert_contains(refused(), "cannot unpack a.zip: it is not a valid zip file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        folder_test(a_problem_runs_from_its_archive),
        folder_test(one_of_several_problems_is_named_by_its_path),
        folder_test(nothing_is_written_outside),
        folder_test(one_that_is_too_large_or_damaged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
