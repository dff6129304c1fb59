/* SPDX-License-Identifier: GPL-3.0-or-later */

/* From one input to the end of the frame that shows it, less the sleep until that frame is due. */

#include "window.h"

enum {
  N_FRAMES = 40,
  FRAMES_EACH_WAY = 5,
  N_KEYS = 60,
  LETTERS_TYPED = 10,
};

static void show_names (BrresWindow *window, guint count) {
  g_autoptr (BrresGroup) group = bench_group (count);
  bench_close_all (window);
  brres_workspace_add (brres_window_get_workspace (window),
                       brres_document_new_scratch (group, "Names"));
  bench_loop_settle (window);
}

/* Back and forth by the wheel, around the middle entry. A zoom of 0 fits the tree. At any other,
 * nothing is folded. */
static BenchCost time_wheel (BrresWindow *window, double zoom, GdkModifierType modifiers) {
  BrresView *view = brres_window_get_view (window);
  BrresCanvas *canvas = brres_window_get_canvas (window);
  g_action_group_activate_action (G_ACTION_GROUP (window), "unfold-all", NULL);
  brres_canvas_zoom_to (canvas, 1);
  brres_view_select (view, brres_view_get_group (view)->n_nodes / 2);
  if (zoom > 0)
    brres_canvas_zoom_to (canvas, zoom);
  else
    brres_canvas_fit (canvas);
  bench_loop_run_frame (window);
  BenchCost costs[N_FRAMES];
  for (guint i = 0; i < N_FRAMES; i++) {
    double turn = i / FRAMES_EACH_WAY % 2 ? 0.1 : -0.1;
    bench_loop_begin ();
    bench_scroll (GTK_WIDGET (canvas), turn, turn, modifiers);
    bench_loop_run_frame (window);
    costs[i] = bench_loop_end ().busy;
  }
  return bench_median_cost (costs, N_FRAMES);
}

void bench_panning (BrresWindow *window, const char *corpus G_GNUC_UNUSED) {
  static const guint counts[] = { 100, BRRES_MAX_ENTRIES };
  static const struct {
    const char *title;
    double zoom;
    GdkModifierType modifiers;
  } moves[] = {
    { "Pan, cards", BRRES_CARD_ZOOM, 0 },        { "Pan, lines", BRRES_LINE_ZOOM, 0 },
    { "Pan, tight lines", BRRES_TIGHT_ZOOM, 0 }, { "Pan, fitted", 0, 0 },
    { "Zoom, cards", 1.1, GDK_CONTROL_MASK },    { "Zoom, lines", 0.75, GDK_CONTROL_MASK },
    { "Zoom, fitted", 0, GDK_CONTROL_MASK },
  };
  BenchCost costs[G_N_ELEMENTS (moves)][G_N_ELEMENTS (counts)];
  for (gsize size = 0; size < G_N_ELEMENTS (counts); size++) {
    show_names (window, counts[size]);
    for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
      costs[i][size] = time_wheel (window, moves[i].zoom, moves[i].modifiers);
  }
  g_print ("| A frame, ms (CPU) | 100 entries | 65,535 entries | Ratio |\n|---|---|---|---|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    BenchCost few = costs[i][0], many = costs[i][1];
    g_print ("| %s | %.1f (%.1f) | %.1f (%.1f) | %.2f |\n", moves[i].title, few.clock, few.cpu,
             many.clock, many.cpu, many.clock / few.clock);
  }
}

/* Types letters after the name, and takes them back. */
static void time_keys (BrresWindow *window, const char *title) {
  BrresView *view = brres_window_get_view (window);
  bench_loop_settle (window);
  bench_activate (window, "rename");
  bench_press (window, GDK_KEY_End);
  bench_loop_settle (window);
  BenchCost costs[N_KEYS];
  double worst = 0;
  for (guint i = 0; i < N_KEYS; i++) {
    const char *name = brres_view_get_group (view)->nodes[brres_view_get_cursor (view)].name;
    bench_loop_begin ();
    bench_press (window, i / LETTERS_TYPED % 2 ? GDK_KEY_BackSpace : GDK_KEY_a + i % 26);
    bench_loop_run_frame (window);
    costs[i] = bench_loop_end ().busy;
    worst = MAX (worst, costs[i].clock);
    bench_require (brres_view_get_group (view)->nodes[brres_view_get_cursor (view)].name != name,
                   NULL);
  }
  bench_press (window, GDK_KEY_Escape);
  BenchCost cost = bench_median_cost (costs, N_KEYS);
  g_print ("| %s, %u entries | %.1f | %.1f | %.1f | %.2f |\n", title,
           brres_view_get_group (view)->n_nodes - 1, cost.clock, cost.cpu, worst,
           cost.clock * 60 / 1000);
}

void bench_typing (BrresWindow *window, const char *corpus) {
  g_autofree char *path = g_build_filename (corpus, "STGRESULT.pac", NULL);
  g_print ("| Keystroke to preview | ms | CPU ms | Worst ms | Frames at 60 Hz "
           "|\n|---|---|---|---|---|\n");
  show_names (window, 717);
  brres_view_select (brres_window_get_view (window), 358);
  time_keys (window, "A scratch group");
  bench_close_all (window);
  bench_open_in (window, path);
  bench_show_group (window, "1/36/Palettes", 358);
  time_keys (window, "`STGRESULT.pac`");
}
