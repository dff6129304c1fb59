/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames as the canvas paints them, minimap included, but into memory. */

#include "bench.h"
#include "draw/paint.h"
#include "model/edit.h"

#include <math.h>

enum {
  WIDTH = 1280,
  HEIGHT = 800,
  N_FRAMES = 60,
  PAN_RADIUS = 240, /* pixels */
  N_PREVIEW_ENTRIES = 717,
};

static const char *const kind_names[] = { "tree", "size" };
static const double pan_zooms[] = { 0 /* to fit */, 0.1, 0.5, 1 };

typedef struct {
  cairo_t *cr;
  BrresPainter *painter;
  const BrresGroup *group;
  BrresLayoutKind kind;
} Stage;

static BrresLayout *lay_out (const Stage *stage) {
  return brres_layout_new (stage->group->nodes, stage->group->n_nodes, stage->kind);
}

static void lay_out_and_drop (gpointer stage) {
  brres_layout_free (lay_out (stage));
}

static double fitting_zoom (const BrresLayout *layout) {
  BrresViewport viewport = { .zoom = 1, .width = WIDTH, .height = HEIGHT };
  brres_viewport_fit (&viewport, brres_layout_get_bounds (layout));
  return viewport.zoom;
}

/* Centred `radius` pixels away from the selected `entry`. */
static void paint (const Stage *stage, const BrresLayout *layout, guint entry, double zoom,
                   double radius, double angle) {
  BrresViewport viewport = { .zoom = zoom, .width = WIDTH, .height = HEIGHT };
  BrresRect rect = brres_layout_get_rect (layout, entry);
  brres_viewport_centre (&viewport, rect.x + radius * cos (angle) / zoom,
                         rect.y + radius * sin (angle) / zoom);
  brres_viewport_clamp (&viewport, brres_layout_get_bounds (layout));
  const BrresScene scene = { layout, .cursor = (int) entry, .hover = { -1, -1 } };
  brres_paint_tree (stage->painter, stage->cr, &scene, &viewport);
  brres_paint_minimap (stage->painter, stage->cr, &scene, &viewport);
}

/* Returns the worst. */
static double print_median_and_worst (double *times, guint n_times) {
  double median = bench_median (times, n_times);
  g_print ("  %5.2f %5.2f", median, times[n_times - 1]);
  return times[n_times - 1];
}

/* Circles the middle entry while going from one zoom to another. Returns the worst frame. */
static double fly (const Stage *stage, const BrresLayout *layout, double from, double to,
                   double radius) {
  double times[N_FRAMES];
  for (guint frame = 0; frame < N_FRAMES; frame++) {
    double fraction = frame / (N_FRAMES - 1.0), start = bench_thread_time ();
    paint (stage, layout, stage->group->n_nodes / 2, from * pow (to / from, fraction), radius,
           2 * G_PI * fraction);
    times[frame] = bench_thread_time () - start;
  }
  return print_median_and_worst (times, N_FRAMES);
}

static double measure_frames (Stage *stage, const char *title) {
  g_autoptr (BrresLayout) layout = lay_out (stage);
  double fit = fitting_zoom (layout), worst = 0;
  g_print ("%-14s %-4s %7.2f", title, kind_names[stage->kind],
           bench_best (lay_out_and_drop, stage));
  for (gsize i = 0; i < G_N_ELEMENTS (pan_zooms); i++) {
    double zoom = MAX (pan_zooms[i], fit);
    worst = fmax (worst, fly (stage, layout, zoom, zoom, PAN_RADIUS));
  }
  return fmax (worst, fly (stage, layout, fit, BRRES_MAX_ZOOM, 0));
}

static void measure_groups (Stage *stage) {
  static const char *const titles[] = { "100 entries", "65,535 entries", "2,000 deep" };
  BrresGroup *groups[] = { bench_group (100), bench_group (BRRES_MAX_ENTRIES),
                           bench_deep_group (2000) };
  double baselines[G_N_ELEMENTS (kind_names)] = { 0 };
  g_print ("%-19s %7s %12s %12s %12s %12s %12s %10s\n", "ms: median, worst", "layout", "pan, fit",
           "pan, 10%", "pan, 50%", "pan, 100%", "zoom", "worst/100");
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++) {
    stage->group = groups[i];
    for (stage->kind = BRRES_LAYOUT_TREE; stage->kind <= BRRES_LAYOUT_SIZE; stage->kind++) {
      double worst = measure_frames (stage, titles[i]);
      if (i == 0)
        baselines[stage->kind] = worst;
      g_print (" %10.1f\n", worst / baselines[stage->kind]);
    }
    brres_group_unref (groups[i]);
  }
}

/* Types a new name for an entry, a letter at a time. */
static void measure_keystrokes (Stage *stage, BrresTarget target) {
  static const char name[] = "QuiteAnotherNameForThisEntry";
  double totals[sizeof name - 1], previews[sizeof name - 1];
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++) {
    g_autofree char *text = g_strndup (name, i + 1);
    g_autoptr (GError) error = NULL;
    guint entry = 0;
    double start = bench_thread_time ();
    g_autoptr (BrresGroup) preview =
        brres_edit_preview (BRRES_EDIT_RENAME, target, text, &entry, &error);
    bench_require (preview != NULL, error);
    stage->group = preview;
    g_autoptr (BrresLayout) layout = lay_out (stage);
    previews[i] = bench_thread_time () - start;
    paint (stage, layout, entry, 1, 0, 0);
    totals[i] = bench_thread_time () - start;
  }
  g_print ("%-22s %-4s", "keystroke, 717 entries", kind_names[stage->kind]);
  print_median_and_worst (previews, G_N_ELEMENTS (previews));
  print_median_and_worst (totals, G_N_ELEMENTS (totals));
  g_print ("\n");
}

void bench_drawing (const GPtrArray *paths G_GNUC_UNUSED) {
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (BrresPainter) painter = brres_painter_new ();
  g_autoptr (BrresGroup) group = bench_group (N_PREVIEW_ENTRIES);
  Stage stage = { cairo_create (surface), painter, group, BRRES_LAYOUT_TREE };

  /* Loading the fonts happens once, and is no part of a frame. */
  g_autoptr (BrresLayout) layout = lay_out (&stage);
  paint (&stage, layout, 1, 1, 0, 0);
  measure_groups (&stage);

  g_autoptr (BrresDocument) scratch = brres_document_new_scratch (group, "");
  g_print ("\n%-27s %12s %12s\n", "ms: median, worst", "to layout", "to frame");
  for (stage.kind = BRRES_LAYOUT_TREE; stage.kind <= BRRES_LAYOUT_SIZE; stage.kind++)
    measure_keystrokes (&stage, (BrresTarget){ scratch->snapshot->items, N_PREVIEW_ENTRIES / 2 });

  /* After an error cairo draws nothing, very quickly. */
  bench_require (cairo_status (stage.cr) == CAIRO_STATUS_SUCCESS, NULL);
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
}
