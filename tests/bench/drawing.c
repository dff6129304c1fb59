/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Frames as the canvas paints them, but into memory. */

#include "bench.h"
#include "draw/paint/paint.h"
#include "draw/viewport/fit.h"
#include "model/edit/rules.h"

#include <math.h>

enum {
  WIDTH = 1280,
  HEIGHT = 800,
  N_FRAMES = 60,
  PAN_RADIUS = 240, /* pixels */
  N_PREVIEW_ENTRIES = 717,
};

static const char *const kind_names[] = { "Tree", "By length" };

/* A zoom of 0 fits the tree. At any other, nothing is folded. */
static const struct {
  const char *title;
  double from, to, radius;
} flights[] = {
  { "Pan, fitted", 0, 0, PAN_RADIUS },
  { "Pan, tight lines", BRRES_TIGHT_ZOOM, BRRES_TIGHT_ZOOM, PAN_RADIUS },
  { "Pan, lines", BRRES_LINE_ZOOM, BRRES_LINE_ZOOM, PAN_RADIUS },
  { "Pan, cards", 1, 1, PAN_RADIUS },
  { "Zoom, fitted to 400%", 0, BRRES_MAX_ZOOM, 0 },
};

typedef struct {
  cairo_t *cr;
  BrresPainter *painter;
  const BrresGroup *group;
  BrresLayoutKind kind;
} Stage;

static BrresFolds *make_folds (const Stage *stage) {
  return brres_folds_new (stage->group->nodes, stage->group->n_nodes, NULL);
}

static BrresLayout *lay_out (const Stage *stage, const BrresFolds *folds, double zoom) {
  return brres_layout_new (folds,
                           (BrresStyle){ .kind = stage->kind, .form = brres_zoom_get_form (zoom) });
}

static double fit (const Stage *stage, BrresFolds *folds) {
  BrresRect room = brres_viewport_get_room (&(BrresViewport){ .width = WIDTH, .height = HEIGHT });
  return brres_fit_tree (folds, &(BrresFit){ .kind = stage->kind,
                                             .width = room.width,
                                             .height = room.height,
                                             .max_zoom = BRRES_CARD_ZOOM });
}

static void lay_out_fitted (gpointer stage) {
  g_autoptr (BrresFolds) folds = make_folds (stage);
  brres_layout_free (lay_out (stage, folds, fit (stage, folds)));
}

static void lay_out_unfolded (gpointer stage) {
  g_autoptr (BrresFolds) folds = make_folds (stage);
  brres_layout_free (lay_out (stage, folds, BRRES_LINE_ZOOM));
}

/* Centred `radius` pixels away from the selected `entry`. */
static void paint (const Stage *stage, const BrresLayout *layout, guint entry, double zoom,
                   double radius, double angle) {
  BrresViewport viewport = { .scale = brres_zoom_get_scale (zoom),
                             .width = WIDTH,
                             .height = HEIGHT };
  BrresRect rect = layout->boxes[layout->box_of[entry]].rect;
  brres_viewport_put (
      &viewport, (BrresPoint){ rect.x, rect.y },
      (BrresPoint){ WIDTH / 2.0 - radius * cos (angle), HEIGHT / 2.0 - radius * sin (angle) });
  brres_viewport_clamp (&viewport, layout->bounds);
  const BrresScene scene = { .layout = layout, .cursor = entry, .is_interactive = true };
  brres_paint_tree (stage->painter, stage->cr, &scene, &viewport);
}

typedef struct {
  double median, worst;
} Frames;

static Frames summarise (double *times, guint n_times) {
  double median = bench_median (times, n_times);
  return (Frames){ median, times[n_times - 1] };
}

/* Circles the middle entry while going from one zoom to another. */
static Frames fly (const Stage *stage, double from, double to, double radius) {
  g_autoptr (BrresFolds) folds = make_folds (stage);
  if (from == 0)
    from = fit (stage, folds);
  to = MAX (to, from);
  g_autoptr (BrresLayout) layout = lay_out (stage, folds, from);
  double times[N_FRAMES];
  for (guint frame = 0; frame < N_FRAMES; frame++) {
    double fraction = frame / (N_FRAMES - 1.0), start = bench_thread_time ();
    double zoom = from * pow (to / from, fraction);
    if (brres_zoom_get_form (zoom) != layout->style.form) {
      brres_layout_free (layout);
      layout = lay_out (stage, folds, zoom);
    }
    paint (stage, layout, stage->group->n_nodes / 2, zoom, radius, 2 * G_PI * fraction);
    times[frame] = bench_thread_time () - start;
  }
  return summarise (times, N_FRAMES);
}

static void measure_layouts (Stage *stage, const char *title, BenchWork work,
                             BrresGroup *const *groups, guint n_groups) {
  g_print ("| %s | %s |", kind_names[stage->kind], title);
  for (guint i = 0; i < n_groups; i++) {
    stage->group = groups[i];
    g_print (" %.2f |", bench_best (work, stage));
  }
  g_print (" |\n");
}

static void measure_flights (Stage *stage, BrresGroup *const *groups, guint n_groups) {
  for (gsize i = 0; i < G_N_ELEMENTS (flights); i++) {
    g_print ("| %s | %s |", kind_names[stage->kind], flights[i].title);
    Frames frames[2] = { 0 };
    for (guint k = 0; k < n_groups; k++) {
      stage->group = groups[k];
      Frames these = fly (stage, flights[i].from, flights[i].to, flights[i].radius);
      g_print (" %.2f, %.2f |", these.median, these.worst);
      if (k < G_N_ELEMENTS (frames))
        frames[k] = these;
    }
    g_print (" %.1f |\n", frames[1].median / frames[0].median);
  }
}

static void measure_groups (Stage *stage) {
  BrresGroup *groups[] = { bench_group (100), bench_group (BRRES_MAX_ENTRIES),
                           bench_deep_group (2000) };
  bench_print_heading (
      "Layout | ms: median, worst | 100 entries | 65,535 | 2,000 deep | 65,535 / 100");
  for (stage->kind = BRRES_LAYOUT_TREE; stage->kind <= BRRES_LAYOUT_SIZE; stage->kind++) {
    measure_layouts (stage, "Fold to fit and lay out, once", lay_out_fitted, groups,
                     G_N_ELEMENTS (groups));
    measure_layouts (stage, "Lay out unfolded, once", lay_out_unfolded, groups,
                     G_N_ELEMENTS (groups));
    measure_flights (stage, groups, G_N_ELEMENTS (groups));
  }
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    brres_group_unref (groups[i]);
}

/* Types a new name for an entry, a letter at a time. */
static void measure_keystrokes (Stage *stage, BrresTarget target) {
  static const char name[] = "QuiteAnotherNameForThisEntry";
  double totals[sizeof name - 1];
  stage->group = target.item->group;
  g_autoptr (BrresFolds) shown = make_folds (stage);
  double zoom = fit (stage, shown);
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++) {
    g_autofree char *text = g_strndup (name, i + 1);
    g_autoptr (GError) error = NULL;
    guint entry = 0;
    double start = bench_thread_time ();
    g_autoptr (BrresGroup) preview =
        brres_edit_try_name (BRRES_EDIT_RENAME, target, text, &entry, &error);
    bench_require (preview != NULL, error);
    stage->group = preview;
    g_autoptr (BrresFolds) folds = make_folds (stage);
    brres_folds_carry (folds, shown, NULL);
    brres_folds_reveal (folds, entry);
    g_autoptr (BrresLayout) layout = lay_out (stage, folds, zoom);
    paint (stage, layout, entry, zoom, 0, 0);
    totals[i] = bench_thread_time () - start;
  }
  Frames frames = summarise (totals, G_N_ELEMENTS (totals));
  g_print ("| %s | %.2f | %.2f |\n", kind_names[stage->kind], frames.median, frames.worst);
}

void bench_drawing (const GPtrArray *paths G_GNUC_UNUSED) {
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  g_autoptr (BrresPainter) painter = brres_painter_new ();
  g_autoptr (BrresGroup) group = bench_group (N_PREVIEW_ENTRIES);
  Stage stage = { cairo_create (surface), painter, group, BRRES_LAYOUT_TREE };

  /* Loading the fonts happens once, and is no part of a frame. */
  g_autoptr (BrresFolds) folds = make_folds (&stage);
  g_autoptr (BrresLayout) layout = lay_out (&stage, folds, 1);
  paint (&stage, layout, 1, 1, 0, 0);
  measure_groups (&stage);

  g_autoptr (BrresDocument) scratch = brres_document_new_scratch (group, "");
  bench_print_heading ("Keystroke to frame, 717 entries | Median, ms | Worst");
  for (stage.kind = BRRES_LAYOUT_TREE; stage.kind <= BRRES_LAYOUT_SIZE; stage.kind++)
    measure_keystrokes (&stage, (BrresTarget){ scratch->snapshot->items, N_PREVIEW_ENTRIES / 2 });

  /* After an error cairo draws nothing, very quickly. */
  bench_require (cairo_status (stage.cr) == CAIRO_STATUS_SUCCESS, NULL);
  cairo_destroy (stage.cr);
  cairo_surface_destroy (surface);
}
