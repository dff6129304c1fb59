/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the window's figures for docs/performance.md. It judges nothing: compare within one run.
 * Arguments choose among the sections start, project, panning, typing, stalls and edits.
 * BRRES_PROJECT names another folder than `mod` of BRRES_SHARED, to be opened as a project. */

#include "window.h"

#include "view/application.h"
#include "view/settings.h"

#include <stdlib.h>

static const char *const *chosen;
static char *corpus, *mod;

static gboolean begin_section (const char *name) {
  if (*chosen && !g_strv_contains (chosen, name))
    return FALSE;
  g_print ("\n");
  return TRUE;
}

/* Not from within the main loop: the window would take a nested one for a dialog, and hold back the
 * results of indexing. */
static void run_in_window (GtkApplication *application) {
  bench_require (g_application_register (G_APPLICATION (application), NULL, NULL), NULL);
  BrresWindow *window = brres_window_new (application);
  brres_settings_install (window);
  gtk_window_present (GTK_WINDOW (window));
  bench_loop_settle (window);
  if (begin_section ("project"))
    bench_project (window, mod);
  if (begin_section ("panning"))
    bench_panning (window, corpus);
  if (begin_section ("typing"))
    bench_typing (window, corpus);
  if (begin_section ("stalls"))
    bench_stalls (window, corpus);
  if (begin_section ("edits"))
    bench_edits (window, corpus);
  gtk_widget_destroy (GTK_WIDGET (window));
}

int main (int argc G_GNUC_UNUSED, char **argv) {
  chosen = (const char *const *) argv + 1;
  corpus = g_build_filename (g_getenv ("BRRES_SHARED") ?: "", "corpus", NULL);
  if (!g_file_test (corpus, G_FILE_TEST_IS_DIR)) {
    g_print ("Skipped: this needs real files, in the folder corpus of BRRES_SHARED.\n");
    return EXIT_SUCCESS;
  }
  mod = g_strdup (g_getenv ("BRRES_PROJECT"))
            ?: g_build_filename (g_getenv ("BRRES_SHARED"), "mod", NULL);
  g_set_application_name ("BRRES Viewer");
  g_autoptr (GtkApplication) application = brres_application_new ();
  gtk_init (NULL, NULL); /* an X server that loses its last client starts afresh */
  if (begin_section ("start"))
    bench_start (corpus, mod);
  run_in_window (application);
  return EXIT_SUCCESS;
}
