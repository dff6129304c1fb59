/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of the format layer, the model layer and the command share.
 *
 * A test listed with CASE() runs in an empty folder of its own. What these functions return lasts
 * until the test ends, and needs no freeing. */

#pragma once

#include "fixtures.h"
#include "format/part.h"
#include "test.h"

#define CASE(name) cmocka_unit_test_setup_teardown (name, harness_set_up, harness_tear_down)

int harness_set_up (void **state);
int harness_tear_down (void **state);

/* These release their argument when the test ends. */
gpointer keep (gpointer value, GDestroyNotify release);
GBytes *keep_bytes (GBytes *bytes);
char *keep_text (char *text);

char *text_of (const char *format, ...) G_GNUC_PRINTF (1, 2);
GBytes *bytes_of (const char *text);

/* The files of fixtures.h. */
#define COMPLETE(set) keep_bytes (fixture_complete (set))
#define STANDALONE(kind, set) keep_bytes (fixture_standalone (kind, set))
#define RAW_FILES() keep_bytes (fixture_raw_files ())
#define BRRES(...) keep_bytes (fixture_brres (&(FixtureBrres){ __VA_ARGS__ }))
#define MODELS(...) .models = SAMPLE_LIST (FixtureModel, __VA_ARGS__)
#define MODEL(title, ...)                                                                          \
  { .name = (title), .bones = SAMPLE_NAMES (__VA_ARGS__) }
#define MOTIONS(...) .motions = SAMPLE_LIST (FixtureMotion, __VA_ARGS__)
#define MOTION(title, ...)                                                                         \
  { .name = (title), .tracks = SAMPLE_NAMES (__VA_ARGS__) }
#define TEXTURES(...) .textures = SAMPLE_NAMES (__VA_ARGS__)
#define U8(...) keep_bytes (fixture_u8 (SAMPLE_LIST (FixtureU8Member, __VA_ARGS__), FALSE))
#define DOTTED_U8(...) keep_bytes (fixture_u8 (SAMPLE_LIST (FixtureU8Member, __VA_ARGS__), TRUE))
#define ARC(...) keep_bytes (fixture_arc ("Test", SAMPLE_ARRAY (FixtureArcMember, __VA_ARGS__)))
#define MEMBER(bytes)                                                                              \
  { .type = FIXTURE_ARC_MISC, .data = (bytes) }

GBytes *packed (BrresCodec codec, GBytes *plain);
/* As Yaz0 that copies nothing. */
GBytes *pack_badly (GBytes *plain);
GBytes *cut (GBytes *bytes, gsize size);
/* A copy with another 32-bit word at `at`. */
GBytes *patched (GBytes *bytes, gint64 at, gint64 value);
/* The position of the first `text`, which must be there. */
gint64 position_of (GBytes *bytes, const char *text);

const BrresPart *read_part (GBytes *bytes);

/* Returns `path`. */
const char *put_file (const char *path, GBytes *bytes);
GBytes *get_file (const char *path);
/* A symbolic link. Skips the test on Windows, where few users may make one. */
void make_link (const char *target, const char *path);
/* The names in a folder, sorted, between spaces. */
const char *list_folder (const char *path);
/* The path of one of the real files and tools outside the project. Skips the test without it. */
const char *shared_file (const char *name);
/* The path of the independent checker among them. It is a script, so Windows skips the test. */
const char *find_oracle (void);

typedef struct {
  int status;
  const char *out, *err;
} Outcome;

Outcome run_program (const char *const *argv);
/* Runs `brres` with the words of a shell's line, and fails unless it exits with `status`. */
Outcome run_brres (int status, const char *line);
/* Copies one of the real files outside the project to `path`, whose folder it makes. */
const char *copy_shared (const char *name, const char *path);

#define assert_same_bytes(a, b) assert_string_equal (compare_bytes (a, b), "the same")
#define assert_holds(text, part) assert_string_equal (excerpt (text, part), part)
#define assert_lacks(text, part) assert_string_not_equal (excerpt (text, part), part)
/* Also clears the error. */
#define assert_error(error, expected, part)                                                        \
  assert_holds (take_error (&(error), BRRES_ERROR, expected), part)

const char *compare_bytes (GBytes *a, GBytes *b);
/* `part` if `text` holds it, or else all of `text`, for a failed assertion to show. */
const char *excerpt (const char *text, const char *part);
const char *take_error (GError **error, GQuark domain, int code);
