/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From an edit to the end of the frame that shows it, with the file analysed again. The file is the
 * largest of the corpus, and a model of it is shown in 3D beside the tree. */

#include "window.h"

#include "base/words.h"
#include "model/command/command.h"
#include "view/actions/perform.h"

#define MODEL "WpnCaptainBlueFalcon"

enum {
  N_RUNS = 3,
};

static const struct {
  const char *title, *line;
} edits[] = {
  { "Rename a bone", "rename " MODEL "/Bones/@2 " BENCH_NEW_NAME },
  { "Add a bone", "add " MODEL "/Bones " BENCH_NEW_NAME },
  { "Move a bone", "set " MODEL "/Bones/@2 translate=1,2,3" },
  { "Add a stage to a material", "add-stage " MODEL "/Materials/@1" },
  { "Duplicate an object", "duplicate " MODEL "/Objects/@1 " BENCH_NEW_NAME },
  { "Set a key", "key Wait1/HipN rotate.x 3 45" },
  { "Duplicate an animation", "duplicate AnmChr/Wait1 " BENCH_NEW_NAME },
  { "Replace in the names of 329 animations", "substitute 1/0/AnmChr a A --force" },
};

static void await_picture (BrresWindow *window) {
  while (!brres_view_get_analysis (brres_window_get_view (window)))
    g_main_context_iteration (NULL, TRUE);
  bench_loop_run_frame (window);
}

static void perform (BrresWindow *window, const char *line) {
  BrresView *view = brres_window_get_view (window);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = brres_words_split (line, NULL);
  g_autoptr (BrresEdit) edit =
      brres_command_parse (words, NULL, brres_view_get_item (view)->snapshot, &error);
  bench_require (edit != NULL, error);
  bench_require (brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_NEVER), NULL);
}

static void time_edit (BrresWindow *window, const char *title, const char *line) {
  BenchCost totals[N_RUNS];
  BenchCost stalls[N_RUNS];
  for (guint i = 0; i < N_RUNS; i++) {
    bench_show_group (window, MODEL "/Bones", 0);
    bench_loop_settle (window);
    BenchCost start = { bench_wall_time (), bench_process_time () };
    bench_loop_begin ();
    perform (window, line);
    await_picture (window);
    totals[i] = (BenchCost){ bench_wall_time () - start.clock, bench_process_time () - start.cpu };
    stalls[i] = bench_loop_end ().longest;
    bench_activate (window, "undo");
  }
  BenchCost total = bench_median_cost (totals, N_RUNS);
  g_print ("| %s | %.0f | %.0f | %.0f |\n", title, total.clock, total.cpu,
           bench_median_cost (stalls, N_RUNS).clock);
}

void bench_edits (BrresWindow *window, const char *corpus) {
  g_autofree char *path = g_build_filename (corpus, "FitCaptainMotionEtc.pac", NULL);
  bench_close_all (window);
  bench_open_in (window, path);
  bench_show_group (window, MODEL "/Bones", 0);
  brres_window_show_tree (window);
  brres_window_show_page_beside (window, "preview");
  g_print ("| An edit, to its frame | ms | CPU ms | Longest stall, ms |\n|---|---|---|---|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++)
    time_edit (window, edits[i].title, edits[i].line);
  bench_close_all (window);
}
