/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The longest time for which the window answers nothing, from an action until all is still. */

#include "window.h"

#include "base/name.h"
#include "view/actions/perform.h"

enum {
  N_RUNS = 5,
  N_SCROLLS = 60,
};

typedef struct {
  const char *title;
  void (*run) (BrresWindow *window, const char *corpus);
} Step;

static void open_from (BrresWindow *window, const char *corpus, const char *name) {
  g_autofree char *path = g_build_filename (corpus, name, NULL);
  bench_open_in (window, path);
}

static void open_track (BrresWindow *window, const char *corpus) {
  open_from (window, corpus, "047.szs");
}

static void open_motions (BrresWindow *window, const char *corpus) {
  open_from (window, corpus, "FitCaptainMotionEtc.pac");
}

static void open_fighter (BrresWindow *window, const char *corpus) {
  open_from (window, corpus, "FitCaptain06.pac");
}

static void open_gallery (BrresWindow *window, const char *corpus) {
  open_from (window, corpus, "STGRESULT.pac");
  bench_show_group (window, "1/36/Textures", 0);
}

static void rename_bone (BrresWindow *window, const char *corpus G_GNUC_UNUSED) {
  BrresView *view = brres_window_get_view (window);
  const BrresItem *bones = brres_view_get_item (view);
  BrresTarget hip = { bones, brres_group_find_name (bones->group, brres_name_intern ("HipN", -1)) };
  g_autoptr (BrresEdit) edit =
      brres_edit_new (&brres_rename_edit, brres_target_get_ref (hip), "name", BENCH_NEW_NAME, NULL);
  bench_require (brres_perform (GTK_WINDOW (window), view, edit, BRRES_REVIEW_NEVER), NULL);
}

static void undo (BrresWindow *window, const char *corpus G_GNUC_UNUSED) {
  bench_activate (window, "undo");
}

static void scroll_gallery (BrresWindow *window, const char *corpus G_GNUC_UNUSED) {
  bench_activate (window, "focus-gallery");
  GtkAdjustment *rows =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (gtk_window_get_focus (GTK_WINDOW (window))));
  for (guint i = 1; i <= N_SCROLLS; i++) {
    gtk_adjustment_set_value (rows, gtk_adjustment_get_upper (rows) * i / N_SCROLLS);
    bench_loop_run_frame (window);
  }
}

static void time_steps (BrresWindow *window, const char *corpus, const Step *steps, guint count) {
  g_autofree BenchCost *costs = g_new (BenchCost, (gsize) count * N_RUNS);
  for (guint run = 0; run < N_RUNS; run++) {
    bench_close_all (window);
    bench_loop_settle (window);
    for (guint i = 0; i < count; i++) {
      bench_loop_begin ();
      steps[i].run (window, corpus);
      bench_loop_settle (window);
      costs[i * N_RUNS + run] = bench_loop_end ().longest;
    }
  }
  for (gsize i = 0; i < count; i++) {
    BenchCost cost = bench_median_cost (costs + i * N_RUNS, N_RUNS);
    g_print ("| %s | %.0f | %.0f |\n", steps[i].title, cost.clock, cost.cpu);
  }
}

void bench_stalls (BrresWindow *window, const char *corpus) {
  static const Step track[] = { { "Open `047.szs`", open_track } };
  static const Step fighter[] = {
    { "Open `FitCaptainMotionEtc.pac`", open_motions },
    { "Open `FitCaptain06.pac` beside it", open_fighter },
    { "Rename `HipN` in both", rename_bone },
    { "Undo that", undo },
  };
  static const Step gallery[] = {
    { "Open 716 textures of `STGRESULT.pac`", open_gallery },
    { "Scroll through it in 60 frames", scroll_gallery },
  };
  g_print ("| Longest stall of the main loop | ms | CPU ms |\n|---|---|---|\n");
  time_steps (window, corpus, track, G_N_ELEMENTS (track));
  time_steps (window, corpus, fighter, G_N_ELEMENTS (fighter));
  time_steps (window, corpus, gallery, G_N_ELEMENTS (gallery));
}
