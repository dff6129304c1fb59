/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "harness.h"

#include <glib/gstdio.h>
#include <unistd.h>

typedef struct {
  gpointer value;
  GDestroyNotify release;
} Kept;

static GArray *kept;
static char *folder;

int harness_set_up (void **state G_GNUC_UNUSED) {
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  kept = g_array_new (FALSE, FALSE, sizeof (Kept));
  folder = g_dir_make_tmp ("brres-test-XXXXXX", NULL);
  return folder ? g_chdir (folder) : -1;
}

static void remove_tree (const char *path) {
  g_autoptr (GDir) listing =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *child = g_build_filename (path, name, NULL);
    remove_tree (child);
  }
  g_remove (path);
}

int harness_tear_down (void **state G_GNUC_UNUSED) {
  for (guint i = kept->len; i-- > 0;)
    g_array_index (kept, Kept, i).release (g_array_index (kept, Kept, i).value);
  g_clear_pointer (&kept, g_array_unref);
  int status = g_chdir (g_get_tmp_dir ());
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
  return status;
}

gpointer keep (gpointer value, GDestroyNotify release) {
  assert_non_null (value);
  g_array_append_vals (kept, &(Kept){ value, release }, 1);
  return value;
}

GBytes *keep_bytes (GBytes *bytes) {
  return keep (bytes, (GDestroyNotify) g_bytes_unref);
}

char *keep_text (char *text) {
  return keep (text, g_free);
}

char *text_of (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return keep_text (text);
}

GBytes *bytes_of (const char *text) {
  return keep_bytes (g_bytes_new (text, strlen (text)));
}

GBytes *packed (BrresCodec codec, GBytes *plain) {
  return codec == BRRES_CODEC_NONE
             ? plain
             : keep_bytes (brres_pack (codec, brres_span_of (plain), (BrresSpan){ 0 }, NULL, NULL));
}

GBytes *pack_badly (GBytes *plain) {
  BrresSpan span = brres_span_of (plain);
  GByteArray *stream = g_byte_array_new ();
  g_byte_array_append (stream, brres_span_of (packed (BRRES_CODEC_YAZ0, plain)).data, 16);
  for (gsize at = 0; at < span.size; at += 8) {
    g_byte_array_append (stream, &(guint8){ 0xFF }, 1);
    g_byte_array_append (stream, span.data + at, (guint) MIN (8, span.size - at));
  }
  return keep_bytes (g_byte_array_free_to_bytes (stream));
}

GBytes *cut (GBytes *bytes, gsize size) {
  return keep_bytes (g_bytes_new (brres_span_of (bytes).data, size));
}

GBytes *patched (GBytes *bytes, gint64 at, gint64 value) {
  BrresSpan span = brres_span_of (bytes);
  assert_true (brres_span_holds (span, at, 4));
  guint8 *copy = g_memdup2 (span.data, span.size);
  brres_put_u32 (copy + at, value);
  return keep_bytes (g_bytes_new_take (copy, span.size));
}

gint64 position_of (GBytes *bytes, const char *text) {
  BrresSpan span = brres_span_of (bytes);
  gsize length = strlen (text);
  for (gsize at = 0; span.data && at + length <= span.size; at++)
    if (memcmp (span.data + at, text, length) == 0)
      return (gint64) at;
  fail_msg ("There is no %s", text);
  return 0;
}

const BrresPart *read_part (GBytes *bytes) {
  return keep (brres_part_read (bytes, NULL, NULL), (GDestroyNotify) brres_part_unref);
}

const char *put_file (const char *path, GBytes *bytes) {
  BrresSpan span = brres_span_of (bytes);
  FILE *file = g_fopen (path, "wb");
  assert_non_null (file);
  assert_true (span.size == 0 || fwrite (span.data, span.size, 1, file) == 1);
  assert_int_equal (fclose (file), 0);
  return path;
}

void make_link (const char *target G_GNUC_UNUSED, const char *path G_GNUC_UNUSED) {
#ifdef G_OS_UNIX
  assert_int_equal (symlink (target, path), 0);
#else
  skip ();
#endif
}

GBytes *get_file (const char *path) {
  char *contents = NULL;
  gsize size = 0;
  if (!g_file_get_contents (path, &contents, &size, NULL))
    fail_msg ("Cannot read %s", path);
  return keep_bytes (g_bytes_new_take (contents, size));
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

const char *list_folder (const char *path) {
  g_autoptr (GDir) listing = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  for (const char *name; listing && (name = g_dir_read_name (listing));)
    g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return keep_text (g_strjoinv (" ", (GStrv) names->pdata));
}

const char *shared_file (const char *name) {
  const char *shared = g_getenv ("BRRES_SHARED");
  const char *path = text_of ("%s/%s", shared ? shared : "", name);
  if (!shared || !g_file_test (path, G_FILE_TEST_EXISTS))
    skip ();
  return path;
}

const char *find_oracle (void) {
#ifdef G_OS_WIN32
  skip ();
#endif
  return shared_file ("tools/oracle");
}

Outcome run_program (const char *const *argv) {
  char *out = NULL;
  char *err = NULL;
  int status = 0;
  /* With descriptors left open GLib need not fork, which is slow under the sanitizers. */
  assert_true (g_spawn_sync (NULL, (GStrv) argv, NULL,
                             G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &out,
                             &err, &status, NULL));
  g_autoptr (GError) failure = NULL;
  assert_true (g_spawn_check_wait_status (status, &failure) ||
               failure->domain == G_SPAWN_EXIT_ERROR);
  return (Outcome){ failure ? failure->code : 0, keep_text (out), keep_text (err) };
}

const char *compare_bytes (GBytes *a, GBytes *b) {
  if (g_bytes_equal (a, b))
    return "the same";
  BrresSpan first = brres_span_of (a);
  BrresSpan second = brres_span_of (b);
  gsize at = 0;
  while (at < MIN (first.size, second.size) && first.data[at] == second.data[at])
    at++;
  return text_of ("%zu and %zu bytes that differ at 0x%zX", first.size, second.size, at);
}

const char *excerpt (const char *text, const char *part) {
  return strstr (text, part) ? part : text;
}

const char *take_error (GError **error, GQuark domain, int code) {
  const char *message = text_of ("%s", *error ? (*error)->message : "no error");
  gboolean matches = g_error_matches (*error, domain, code);
  g_clear_error (error);
  if (!matches)
    fail_msg ("Expected error %d, but got: %s", code, message);
  return message;
}

Outcome run_brres (int status, const char *line) {
  GStrv words = NULL;
  const char *program = keep_text (g_shell_quote (g_getenv ("BRRES")));
  assert_true (g_shell_parse_argv (text_of ("%s %s", program, line), NULL, &words, NULL));
  Outcome outcome = run_program (keep (words, (GDestroyNotify) g_strfreev));
  if (outcome.status != status)
    fail_msg ("brres %s exits with %d: %s", line, outcome.status, outcome.err);
  return outcome;
}

const char *copy_shared (const char *name, const char *path) {
  GBytes *contents = get_file (shared_file (name));
  assert_int_equal (g_mkdir_with_parents (keep_text (g_path_get_dirname (path)), 0700), 0);
  return put_file (path, contents);
}
