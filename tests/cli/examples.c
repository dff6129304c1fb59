/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the `console` blocks of the manual, in which "$ " starts a command, "> " continues it, and
 * the rest is what it prints. The blocks of a page share a folder that starts with Sample.brres. */

#include "support/harness.h"

#include <glib/gstdio.h>

static const char *output_of (const char *command) {
  const char *script =
      text_of ("exec 2>&1; export PATH=\"${BRRES%%/*}:$PATH\" LC_ALL=C.UTF-8\n%s", command);
  return run_program (SAMPLE_NAMES ("sh", "-c", script)).out;
}

/* Returns how many commands it ran. */
static guint run_block (const char *page, const char *block) {
  GStrv examples = keep (g_strsplit (block, "\n$ ", -1), (GDestroyNotify) g_strfreev);
  for (guint i = 1; examples[i]; i++) {
    const char *example = text_of ("%s\n", examples[i]);
    const char *shown = strchr (example, '\n') + 1;
    const char *command = text_of ("%.*s", (int) (shown - example), example);
    while (g_str_has_prefix (shown, "> ")) {
      const char *line = shown + strlen ("> ");
      shown = strchr (line, '\n') + 1;
      command = text_of ("%s%.*s", command, (int) (shown - line), line);
    }
    const char *output = output_of (command);
    if (strcmp (output, shown) != 0)
      fail_msg ("In %s, %sshould print:\n%sbut prints:\n%s", page, command, shown, output);
  }
  return g_strv_length (examples) - 1;
}

static guint run_page (const char *path) {
  BrresSpan page = brres_span_of (get_file (path));
  GStrv parts = keep (g_strsplit (text_of ("%.*s", (int) page.size, page.data), "\n```", -1),
                      (GDestroyNotify) g_strfreev);
  assert_int_equal (g_chdir (g_mkdtemp (text_of ("page-XXXXXX"))), 0);
  put_file ("Sample.brres", keep_bytes (fixture_sample ()));
  guint n_commands = 0;
  for (; *parts; parts++)
    if (g_str_has_prefix (*parts, "console\n"))
      n_commands += run_block (path, *parts);
  assert_int_equal (g_chdir (".."), 0);
  return n_commands;
}

static void run_pages_in (const char *folder) {
  GDir *listing = keep (g_dir_open (folder, 0, NULL), (GDestroyNotify) g_dir_close);
  guint n_commands = 0;
  for (const char *name; (name = g_dir_read_name (listing));)
    if (g_str_has_suffix (name, ".md"))
      n_commands += run_page (text_of ("%s/%s", folder, name));
  assert_true (n_commands > 0);
}

TEST (the_examples_print_what_the_manual_shows) {
  run_pages_in (g_getenv ("BRRES_DOCS"));
}

TEST (the_guides_can_be_followed_with_the_sample) {
  run_pages_in (text_of ("%s/guides", g_getenv ("BRRES_DOCS")));
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_examples_print_what_the_manual_shows),
    CASE (the_guides_can_be_followed_with_the_sample),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
