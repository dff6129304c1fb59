/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "capped.h"

#include <sys/resource.h>
#include <sys/wait.h>

enum {
  CAP_MIB = 768,
  EXCERPT = 4096,
};

/* AddressSanitizer reserves terabytes of addresses, so it has to watch the memory itself. */
#ifdef __SANITIZE_ADDRESS__
static void cap_memory (gpointer data G_GNUC_UNUSED) {
}
#else
static void cap_memory (gpointer data G_GNUC_UNUSED) {
  setrlimit (RLIMIT_AS, &(struct rlimit){ CAP_MIB << 20, CAP_MIB << 20 });
}
#endif

static GStrv make_environment (void) {
  const char *options = text_of ("hard_rss_limit_mb=%d:max_allocation_size_mb=%d:"
                                 "quarantine_size_mb=1:malloc_context_size=0:abort_on_error=1",
                                 CAP_MIB, CAP_MIB);
  GStrv environment = g_environ_setenv (g_get_environ (), "ASAN_OPTIONS", options, TRUE);
  /* The C library would reserve 64 MiB of addresses for each thread. */
  return g_environ_setenv (environment, "MALLOC_ARENA_MAX", "1", TRUE);
}

Outcome run_capped (const char *const *words) {
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "sh", "-c", "exec \"$BRRES\" \"$@\" >out", "sh", NULL);
  g_strv_builder_addv (builder, (const char **) words);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_auto (GStrv) environment = make_environment ();
  char *err = NULL;
  int status = 0;
  assert_true (g_spawn_sync (NULL, argv, environment, G_SPAWN_SEARCH_PATH, cap_memory, NULL, NULL,
                             &err, &status, NULL));
  keep_text (err);
  if (!WIFEXITED (status))
    fail_msg ("brres %s was killed: %s", words[0], err);
  return (Outcome){ WEXITSTATUS (status), "", err };
}

const char *refusal_of (Outcome outcome) {
  assert_int_equal (outcome.status, 2);
  return outcome.err;
}

const char *errors_in (GBytes *file) {
  assert_int_equal (CAPPED ("check", put_file ("file", file)).status, 1);
  BrresSpan out = brres_span_of (get_file ("out"));
  int size = (int) MIN (out.size, EXCERPT);
  return text_of ("%.*s%.*s", size, out.data, size, out.data + out.size - size);
}

void assert_handled (GBytes *file) {
  put_file ("file", file);
  assert_in_range (CAPPED ("check", "file").status, 0, 1);
  assert_int_equal (CAPPED ("list", "file").status, 0);
  assert_int_equal (CAPPED ("diff", "file", "file").status, 0);
  CAPPED ("repair", "file", "--dry-run");
}
