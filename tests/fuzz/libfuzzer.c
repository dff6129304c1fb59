/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives libFuzzer the target that FUZZ_TARGET names, after writing its seeds into the folder
 * FUZZ_CORPUS. It stops after FUZZ_SECONDS of processor time, however busy the machine is. */

#include "fuzz.h"
#include "support/harness.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <time.h>

enum {
  MAX_SECONDS_PER_INPUT = 5,
};

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static const FuzzTarget *target = fuzz_targets;

static void write_seeds (const char *corpus) {
  g_autofree char *start = g_get_current_dir ();
  g_autofree char *folder = g_canonicalize_filename (corpus, start);
  g_autoptr (GPtrArray) seeds = g_ptr_array_new ();
  harness_set_up (NULL);
  target->sow (seeds, target->variant);
  for (guint i = 0; i < seeds->len; i++)
    put_file (text_of ("%s/seed-%u", folder, i), seeds->pdata[i]);
  harness_tear_down (NULL);
  g_assert_no_errno (g_chdir (start));
}

/* libFuzzer takes SIGUSR1 as a request to finish. */
static void stop_after (const char *seconds) {
  struct sigevent event = { .sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1 };
  struct itimerspec budget = { .it_value.tv_sec = g_ascii_strtoll (seconds, NULL, 10) };
  timer_t timer;
  g_assert_no_errno (timer_create (CLOCK_PROCESS_CPUTIME_ID, &event, &timer));
  g_assert_no_errno (timer_settime (timer, 0, &budget, NULL));
}

int LLVMFuzzerInitialize (int *argc G_GNUC_UNUSED, char ***argv G_GNUC_UNUSED) {
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  while (target->name && g_strcmp0 (target->name, g_getenv ("FUZZ_TARGET")) != 0)
    target++;
  if (!target->name) {
    for (target = fuzz_targets; target->name; target++)
      g_print ("%s\n", target->name);
    exit (g_getenv ("FUZZ_TARGET") ? EXIT_FAILURE : EXIT_SUCCESS);
  }
  if (g_getenv ("FUZZ_CORPUS"))
    write_seeds (g_getenv ("FUZZ_CORPUS"));
  if (g_getenv ("FUZZ_SECONDS"))
    stop_after (g_getenv ("FUZZ_SECONDS"));
  return 0;
}

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size) {
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  clock_t start = clock ();
  target->run (input, target->variant);
  g_assert_cmpint ((clock () - start) / CLOCKS_PER_SEC, <, MAX_SECONDS_PER_INPUT);
  return 0;
}
