#include "bench/text/encoding.h"

#include "bench/base/alloc.h"
#include "bench/base/locate.h"

bool text_starts_as_ascii(const void *bytes, size_t length) {
    const int8_t *start = bytes;
    return length >= 2 && start[0] > 0 && start[1] > 0;
}

bool text_encoding_of(const void *bytes, size_t length, text_encoding *found,
                      bakeoff_error *error) {
    static const detector *icu;
    *found = (text_encoding){0};
    /* Loading ICU and its C++ runtime takes longer than all the rest of a start. */
    if (length < 2 || text_starts_as_ascii(bytes, length)) {
        return true;
    }
    if (icu == NULL && (icu = locate_symbol("detector", "bakeoff_detector", error)) == NULL) {
        return false;
    }
    if (!icu->detect(bytes, length, found)) {
        out_of_memory();
    }
    return true;
}

bool text_decode(byte_string bytes, byte_string *text, text_encoding *found, bool *is_utf8,
                 bakeoff_error *error) {
    *text = (byte_string){0};
    if (!text_encoding_of(bytes.bytes, bytes.length, found, error)) {
        return false;
    }
    const char *start = bytes.bytes + found->mark_bytes;
    const gssize length = (gssize)(bytes.length - found->mark_bytes);
    /* Python, javac and rustc refuse a code page, so such a source cannot stay as it is.
     * Release 1.0 read it in this order, and ICU takes a program with a few Korean letters for
     * Latin-2. */
    const char *const narrow[] = {"UTF-8", "CP949", "ISO-8859-1", NULL};
    const char *const wide[] = {found->wide_form, NULL};
    for (const char *const *name = found->wide_form != NULL ? wide : narrow; *name != NULL;
         name++) {
        text->bytes = g_convert(start, length, "UTF-8", *name, NULL, &text->length, NULL);
        if (text->bytes != NULL) {
            *is_utf8 = name == narrow;
            return true;
        }
    }
    return bakeoff_fail(error, "it holds a broken UTF-16 or UTF-32 character");
}
