// The XML reader, through a front-end that writes its events down as the scene's extras.
#include "io/xml/xml.h"
#include "build/builder.h"
#include "support.h"

#include <stdio.h>

typedef struct transcript {
    mrw_context *context;
    mrw_chars text;
} transcript;

static bool write_text(void *user, mrw_str piece) {
    transcript *events = user;
    return mrw_append_str(events->context, &events->text, piece);
}

static bool write_end(void *user, int name) {
    (void)name;
    return write_text(user, mrw_str_of(")"));
}

static bool write_tag(void *user, const mrw_xml_element *element) {
    if (element->name == 1)
        return MRW_FAIL(((transcript *)user)->context, MARROW_ERROR_INVALID, "stop here");
    return write_text(user, mrw_str_of("(")) && write_text(user, mrw_str_of(element->spelling)) &&
           write_text(user, mrw_str_of("|")) && write_text(user, mrw_xml_value(element, 0));
}

// An element is written as (name|value text).
static bool write_start(void *user, const mrw_xml_element *element) {
    return write_tag(user, element) && (!element->is_closed || write_end(user, element->name));
}

static marrow_verdict probe(void *user, const char *path, const uint8_t *head, size_t size) {
    (void)user, (void)path;
    return mrw_xml_probe_root(head, size, "a");
}

static bool read_events(void *user, marrow_builder *builder, marrow_input *input) {
    static const char *const names[] = {"v", "stop"};
    (void)user;
    transcript events = {&builder->context, {0}};
    const mrw_xml_handler handler = {names, 2, write_start, write_end, write_text, &events};
    return mrw_xml_read(input, &handler) &&
           marrow_set_extras(builder, &(marrow_extras){.json = events.text.items});
}

static const marrow_format format = {"events", probe, read_events, NULL};
static const marrow_options options = {.formats = &format, .format_count = 1};

// `repair` is part of the one warning that is expected, or NULL.
static void assert_bytes_read_as(const void *bytes, size_t size, const char *events,
                                 const char *repair) {
    marrow_scene *scene = load_files(&(marrow_memory_file){"a.xml", bytes, size}, 1, &options);
    assert_string_equal(scene->extras.json, events);
    if (repair)
        assert_warning(scene, MARROW_WARNING_TEXT, repair);
    else
        assert_no_warnings(scene);
    marrow_free(scene);
}

static void assert_read_as(const char *xml, const char *events, const char *repair) {
    assert_bytes_read_as(xml, strlen(xml), events, repair);
}

TEST(sound_documents_need_no_repair) {
    assert_read_as("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<a>1\r\n2</a>\n", "(a|1\n2)", NULL);
    assert_read_as("<n:a xmlns:n='u' w='0' v='&lt;&amp;#38;&#x41;'>&quot;&#233;!</n:a>",
                   "(a|<&#38;A\"\xC3\xA9!)", NULL);
    assert_read_as("<a><![CDATA[x & <!-- y]]><!-- & -- \x01 -->z</a>", "(a|x & <!-- yz)", NULL);
    assert_read_as("<!DOCTYPE a SYSTEM 'no>where.dtd' [<!ATTLIST a v (x|y) #IMPLIED> ]><a/>",
                   "(a|)", NULL);
    assert_read_as(format_text("<!--%s-->\n<a/>", repeat_text("a = long comment\n", 20000)), "(a|)",
                   NULL);
}

// Mending reads the file a second time, which the limit on bytes would stop.
TEST(only_a_faulty_document_is_mended) {
    static const char utf16[] = "\xFF\xFE<\0a\0/\0>\0";
    const marrow_memory_file files[] = {
        text_file("a.xml", "\xEF\xBB\xBF<a>&amp;<!-- & --></a>"),
        text_file("a.xml", "<?xml version='1.0' encoding='windows-1252'?><a v='\x80'/>"),
        {"a.xml", utf16, sizeof utf16 - 1},
        text_file("a.xml", "<a>&</a>")};
    for (size_t i = 0; i < MRW_COUNT_OF(files); i++) {
        marrow_options once = options;
        once.limits.max_bytes_read = files[i].size;
        marrow_error error;
        marrow_free(try_load_files(&files[i], 1, &once, &error));
        assert_int_equal(error.code, i + 1 < MRW_COUNT_OF(files) ? MARROW_OK : MARROW_ERROR_LIMIT);
    }
}

TEST(faults_of_exporters_are_repaired) {
    assert_read_as("\n <!-- x --><?xml version='1.0'?><a/>", "(a|)", "not at the start");
    assert_read_as("<a>\n<b v='R&D &nbsp; &#1;'/></a>", "(a|\n(b|R&D &nbsp; &#1;))",
                   "a.xml:2: an &");
    assert_read_as("<a v='caf\xE9 \x80'/>", "(a|caf\xC3\xA9 \xE2\x82\xAC)", "not UTF-8");
    assert_read_as("<a>1\x1B"
                   "2\xEF\xBF\xBF</a>",
                   "(a|1 2 )", "control character");
    assert_read_as("<?xml version='1.0' encoding='UTF-16'?><a/>", "(a|)", "says it is UTF-16");
    assert_read_as("<?xml version='1.0' encoding='odd-9'?><a/>", "(a|)", "says it is odd-9");
    assert_read_as("<a/></a>junk", "(a|)", "follows the root");
    assert_bytes_read_as("<a/>\0\0\0", 7, "(a|)", "follows the root");
}

TEST(declared_encodings_are_converted) {
    assert_read_as("<?xml version='1.0' encoding='ISO-8859-1'?><a v='\xE9'/>", "(a|\xC3\xA9)",
                   NULL);
    const char *numbers = repeat_text("1 2 3 ", 40000);
    assert_read_as(format_text("<?xml version='1.0' encoding='windows-1252'?><a>%s\x80%s</a>",
                               numbers, numbers),
                   format_text("(a|%s\xE2\x82\xAC%s)", numbers, numbers), NULL);
}

TEST(chinese_encodings_are_converted) {
#ifdef __EMSCRIPTEN__
    skip(); // libxml2 wants an iconv that also writes them, and musl's only reads them
#endif
    assert_read_as("<?xml version='1.0' encoding='gb2312'?><a v='\xB9\xC7'/>", "(a|\xE9\xAA\xA8)",
                   NULL);
    assert_read_as("<?xml version='1.0' encoding='gb2312'?><a v='\x81\x40'/>", "(a|\xE4\xB8\x82)",
                   NULL);
    marrow_error error;
    const marrow_memory_file broken =
        text_file("a.xml", "<?xml version='1.0' encoding='GBK'?><a v='\xFF\xFF'/>");
    assert_null(try_load_files(&broken, 1, &options, &error));
    assert_int_equal(error.code, MARROW_ERROR_SYNTAX);
}

TEST(utf16_reads_the_same_in_either_order_with_or_without_a_mark) {
    enum {
        FACES = 30000
    };
    static uint16_t units[2 * FACES + 16];
    static uint8_t bytes[sizeof units];
    size_t count = 0;
    units[count++] = 0xFEFF;
    for (const char *at = "<a>*</a>"; *at; at++) {
        for (size_t i = 0; *at == '*' && i < FACES; i++) {
            units[count++] = 0xD83D;
            units[count++] = 0xDE00;
        }
        if (*at != '*')
            units[count++] = (uint16_t)*at;
    }
    const char *events = format_text("(a|%s)", repeat_text("\xF0\x9F\x98\x80", FACES));
    for (size_t form = 0; form < 4; form++) {
        for (size_t i = 0; i < 2 * count; i++)
            bytes[i] = (uint8_t)(units[i / 2] >> ((i + form) % 2 * 8));
        assert_bytes_read_as(bytes + (form & 2), 2 * count - (form & 2), events, NULL);
    }
}

TEST(nothing_depends_on_where_the_pieces_end) {
    for (size_t padding = 65480; padding < 65540; padding++) {
        const char *filler = repeat_text("x", padding);
        assert_read_as(format_text("<a>%s&amp;\xC3\xA9<![CDATA[&]]><!--&-->&</a>", filler),
                       format_text("(a|%s&\xC3\xA9&&)", filler), "an &");
    }
}

TEST(a_repair_names_its_line_when_a_piece_ends_inside_a_tag) {
    const char *xml =
        format_text("<a>%s<b%s/>&</a>", repeat_text("x", 65400), repeat_text("\n", 200));
    marrow_scene *scene = load_text("a.xml", xml, &options);
    assert_int_equal(assert_warning(scene, MARROW_WARNING_TEXT, "an &")->line, 201);
    marrow_free(scene);
}

// The bulk of such a list does not go through the parser.
TEST(a_long_list_reads_like_a_short_one) {
    const char *words = repeat_text("12 -3.5e1\n", 20000);
    for (size_t padding = 0; padding < 7; padding++) {
        const char *start = repeat_text("x", padding);
        assert_read_as(format_text("<a>%s%s&lt;%s</a>", start, words, words),
                       format_text("(a|%s%s<%s)", start, words, words), NULL);
    }
    assert_read_as(format_text("<a><!--%s--><?b %s?><![CDATA[%s]]></a>", words, words, words),
                   format_text("(a|%s)", words), NULL);
    const char *value = repeat_text("1 ", 5000);
    assert_read_as(format_text("<a><b v='%s'/></a>", value), format_text("(a|(b|%s))", value),
                   NULL);
    assert_text_fails("a.xml", format_text("<a>%s</b>", words), &options, MARROW_ERROR_SYNTAX,
                      "a.xml:20001: malformed XML: Opening and ending tag mismatch: a and b");
}

// The handler has had the events before the fault, and must not get them again.
TEST(events_resume_at_a_fault_wherever_it_lies) {
    static const char *const lines[][2] = {{"1.5 -2e3\r\n", "1.5 -2e3\n"}, {"7 8\r", "7 8\n"}};
    for (size_t count = 1; count < 30000; count += count / 3 + 1) {
        const char *const *line = lines[count % 2];
        const char *xml = format_text("<a>x<b/><b>y</b><!--\n-->%s9\x01"
                                      "9<b v='&'/></a>",
                                      repeat_text(line[0], count));
        marrow_scene *scene = load_text("a.xml", xml, &options);
        assert_int_equal(scene->warnings[0].line, count % 2 ? 2 : count + 2);
        char *events = (char *)format_text("%s", scene->extras.json), *out = events;
        for (const char *at = events; *at; at++) {
            if (at[0] != '\r' || at[1] != '\n')
                *out++ = (char)(*at == '\r' ? '\n' : *at);
        }
        *out = '\0';
        assert_string_equal(events,
                            format_text("(a|x(b|)(b|y)%s9 9(b|&))", repeat_text(line[1], count)));
        marrow_free(scene);
    }
}

TEST(a_bare_ampersand_is_repaired_in_any_encoding_and_before_any_length) {
    assert_read_as("<?xml version='1.0' encoding='Shift_JIS'?><a v='\x8D\x9C'>&\x8D\x9C</a>",
                   "(a|\xE9\xAA\xA8&\xE9\xAA\xA8)", "an &");
    assert_bytes_read_as("\xFF\xFE<\0a\0>\0\xE9\0&\0<\0/\0a\0>\0", 20, "(a|\xC3\xA9&)", "an &");
    assert_read_as("<!DOCTYPE a SYSTEM 'a.dtd'><a>&nbsp;<b/></a>", "(a|&nbsp;(b|))", "an &");
    const char *tags = repeat_text("<b v='1'/>", 30000);
    assert_read_as(format_text("<a>R&D%s</a>", tags),
                   format_text("(a|R&D%s)", repeat_text("(b|1)", 30000)), "an &");
}

TEST(errors_name_their_line) {
    assert_text_fails("a.xml", "<a>\n\n<b></c></a>", &options, MARROW_ERROR_SYNTAX,
                      "a.xml:3: malformed XML");
    assert_text_fails("a.xml", "<a>\n<b>1 2", &options, MARROW_ERROR_SYNTAX, "cut short");
    assert_text_fails("a.xml", "<?xml version='1.0'?><a", &options, MARROW_ERROR_SYNTAX,
                      "ends before");
    assert_text_fails("a.xml", format_text("<a>%s<stop/></a>", repeat_text("\n", 70000)), &options,
                      MARROW_ERROR_INVALID, "a.xml:70001: stop here");
    assert_text_fails("a.xml", "<ab/>", &options, MARROW_ERROR_UNKNOWN_FORMAT, "no known format");
}

TEST(entities_and_defaults_are_refused) {
    assert_text_fails("a.xml", "<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", &options,
                      MARROW_ERROR_REFUSED, "defines \"e\"");
    assert_text_fails("a.xml", "<!DOCTYPE a [<!ENTITY % e SYSTEM 'a.xml'> %e;]><a/>", &options,
                      MARROW_ERROR_REFUSED, "defines \"e\"");
    assert_text_fails("a.xml", "<!DOCTYPE a [<!ATTLIST a v CDATA 'x'>]><a/>", &options,
                      MARROW_ERROR_REFUSED, "defines \"v\"");
}

static const char *numbered(const char *before, const char *after, size_t count) {
    char *all = (char *)format_text("%*s", (int)(count * 32), "");
    for (size_t i = 0, size = 0; i < count; i++)
        size += (size_t)snprintf(all + size, 32, "%s%zu%s", before, i, after);
    return all;
}

TEST(what_would_make_the_parser_slow_is_capped) {
    const char *const cases[][2] = {
        {format_text("<a %s/>", numbered("v", "='' ", 300)), "attributes on one element"},
        {format_text("<a %s/>", numbered("v", "='' ", 40000)), "bytes in one tag"},
        {format_text("<a>%s", numbered("<b xmlns:n", "='u'>", 300)), "namespaces in scope"},
        {format_text("<a>%s</a>", numbered("<b", "/>", 40000)), "different names"},
        {repeat_text("<a>", 1000000), "limits.max_depth"}};
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++) {
        marrow_options shallow = options;
        shallow.limits.max_depth = 500;
        assert_text_fails("a.xml", cases[i][0], &shallow, MARROW_ERROR_LIMIT, cases[i][1]);
    }
    marrow_free(load_text("a.xml", format_text("<a>%s</a>", numbered("<b xmlns:n", "='u'/>", 300)),
                          &options));
}

TEST(an_element_that_its_tag_closes_is_as_deep_as_any_other) {
    marrow_options shallow = options;
    shallow.limits.max_depth = 2;
    marrow_scene *scene = load_text("a.xml", "<a><b/><b v='/' >/></b><b v='1' /></a>", &shallow);
    assert_string_equal(scene->extras.json, "(a|(b|)(b|//>)(b|1))");
    marrow_free(scene);
    assert_text_fails("a.xml", "<a><b><c/></b></a>", &shallow, MARROW_ERROR_LIMIT,
                      "limits.max_depth");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_documents_need_no_repair),
        cmocka_unit_test(only_a_faulty_document_is_mended),
        cmocka_unit_test(faults_of_exporters_are_repaired),
        cmocka_unit_test(declared_encodings_are_converted),
        cmocka_unit_test(chinese_encodings_are_converted),
        cmocka_unit_test(utf16_reads_the_same_in_either_order_with_or_without_a_mark),
        cmocka_unit_test(nothing_depends_on_where_the_pieces_end),
        cmocka_unit_test(a_repair_names_its_line_when_a_piece_ends_inside_a_tag),
        cmocka_unit_test(a_long_list_reads_like_a_short_one),
        cmocka_unit_test(events_resume_at_a_fault_wherever_it_lies),
        cmocka_unit_test(a_bare_ampersand_is_repaired_in_any_encoding_and_before_any_length),
        cmocka_unit_test(errors_name_their_line),
        cmocka_unit_test(entities_and_defaults_are_refused),
        cmocka_unit_test(what_would_make_the_parser_slow_is_capped),
        cmocka_unit_test(an_element_that_its_tag_closes_is_as_deep_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
