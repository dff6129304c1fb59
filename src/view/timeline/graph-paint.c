/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Paints the graph: a ruler, then a curve, a band of colours or a row of textures, then the keys.
 */

#include "model/edit/animations/key-text.h"
#include "view/state/texture-selection.h"
#include "view/timeline/graph-private.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  FRAME_LABEL_ROOM = 56, /* in pixels, as are the others */
  VALUE_LABEL_ROOM = 26,
  KEY_RADIUS = 5,
  BAND_TOP = GRAPH_RULER + 2 * GRAPH_PADDING,
  CELL_WIDTH = BRRES_THUMBNAIL_SIDE + 12,
  FAR_OUTSIDE = 10000, /* cairo cannot take coordinates of any size */
};

typedef struct {
  BrresGraph *graph;
  cairo_t *cr;
  BrresPalette palette;
  PangoLayout *layout;
  const GArray *keys; /* with the drag that is under way */
  int width, height;
} Painter;

/* `align` is the share of its width that lies left of `x`; `y` is its middle. */
static void paint_text (const Painter *p, const char *text, double x, double y, double align) {
  int width, height;
  pango_layout_set_text (p->layout, text, -1);
  pango_layout_get_pixel_size (p->layout, &width, &height);
  brres_theme_set_source (p->cr, p->palette.text, p->palette.is_high_contrast ? 1 : 0.75);
  cairo_move_to (p->cr, round (x - align * width), round (y - height / 2.0));
  pango_cairo_show_layout (p->cr, p->layout);
}

static void fill_faintly (const Painter *p, double x, double y, double width, double height) {
  brres_theme_set_source (p->cr, p->palette.text, p->palette.is_high_contrast ? 0.4 : 0.1);
  cairo_rectangle (p->cr, floor (x), floor (y), width, height);
  cairo_fill (p->cr);
}

static void paint_ruler (const Painter *p) {
  BrresGraph *graph = p->graph;
  double room =
      brres_graph_x_to_frame (graph, FRAME_LABEL_ROOM) - brres_graph_x_to_frame (graph, 0);
  guint step = (guint) brres_graph_round_step (MAX (room, 1));
  fill_faintly (p, 0, GRAPH_RULER, p->width, 1);
  for (guint frame = (guint) ceil (graph->first_frame / step) * step; frame <= graph->last_frame;
       frame += step) {
    g_autofree char *text = g_strdup_printf ("%u", frame);
    fill_faintly (p, brres_graph_frame_to_x (graph, frame), GRAPH_RULER, 1, p->height);
    paint_text (p, text, brres_graph_frame_to_x (graph, frame), GRAPH_RULER / 2.0, 0.5);
  }
}

static void paint_level (const Painter *p, double value, const char *text) {
  double y = brres_graph_value_to_y (p->graph, value);
  fill_faintly (p, GRAPH_LEFT, y, p->width - GRAPH_LEFT - GRAPH_RIGHT, 1);
  paint_text (p, text, GRAPH_LEFT - 2 * KEY_RADIUS, y, 1);
}

static void paint_levels (const Painter *p) {
  BrresGraph *graph = p->graph;
  if (graph->kind == BRRES_KEYS_VISIBILITY) {
    paint_level (p, 1, _ ("yes"));
    paint_level (p, 0, _ ("no"));
    return;
  }
  double step = brres_graph_round_step (brres_graph_y_to_value (graph, 0) -
                                        brres_graph_y_to_value (graph, VALUE_LABEL_ROOM));
  for (gint64 n = (gint64) ceil (graph->low / step); (double) n * step <= graph->high; n++) {
    g_autofree char *text = g_strdup_printf ("%.5g", (double) n * step);
    paint_level (p, (double) n * step, text);
  }
}

static BrresKey evaluate_at (const Painter *p, int x) {
  return brres_keys_evaluate (p->keys, p->graph->kind,
                              (float) brres_graph_x_to_frame (p->graph, x));
}

static void paint_curve (const Painter *p) {
  static const double dash = 4;
  cairo_new_path (p->cr);
  for (int x = GRAPH_LEFT; x <= p->width - GRAPH_RIGHT; x++) {
    float value = p->keys->len ? evaluate_at (p, x).value : p->graph->rest_value;
    double y = brres_graph_value_to_y (p->graph, value);
    cairo_line_to (p->cr, x, CLAMP (y, -FAR_OUTSIDE, FAR_OUTSIDE));
  }
  brres_theme_set_source (p->cr, p->palette.accent, 1);
  cairo_set_dash (p->cr, &dash, p->keys->len == 0, 0);
  cairo_set_line_width (p->cr, 2);
  cairo_stroke (p->cr);
  cairo_set_dash (p->cr, NULL, 0, 0);
}

static double get_share (guint32 colour, guint byte) {
  return (colour >> 8 * byte & 0xFF) / 255.0;
}

/* The colour, and below it the alpha as a grey. */
static void paint_colours (const Painter *p) {
  double height = p->height - BAND_TOP - GRAPH_PADDING;
  double split = round (height * 0.7);
  for (int x = GRAPH_LEFT; x < p->width - GRAPH_RIGHT; x++) {
    guint32 colour = evaluate_at (p, x).colour;
    double alpha = get_share (colour, 0);
    cairo_set_source_rgb (p->cr, get_share (colour, 3), get_share (colour, 2),
                          get_share (colour, 1));
    cairo_rectangle (p->cr, x, BAND_TOP, 1, split - 2);
    cairo_fill (p->cr);
    cairo_set_source_rgb (p->cr, alpha, alpha, alpha);
    cairo_rectangle (p->cr, x, BAND_TOP + split, 1, height - split);
    cairo_fill (p->cr);
  }
  paint_text (p, _ ("colour"), GRAPH_LEFT - KEY_RADIUS, BAND_TOP + split / 2, 1);
  paint_text (p, _ ("alpha"), GRAPH_LEFT - KEY_RADIUS, BAND_TOP + (split + height) / 2, 1);
}

static cairo_surface_t *get_thumbnail (BrresGraph *graph, BrresLayerNames names) {
  const BrresItem *animation = brres_view_get_item (graph->view);
  if (!animation || !names.texture)
    return NULL;
  BrresTextureFinder *finder = brres_view_get_finder (graph->view);
  BrresTextureWithPalette items =
      brres_texture_finder_find_nearest (finder, animation, names.texture);
  const BrresItem *palette =
      items.palette && names.palette
          ? brres_texture_finder_find_palette_named (finder, items.texture, names.palette)
          : NULL;
  items.palette = palette ? palette : items.palette;
  brres_thumbnails_request (graph->thumbnails, items);
  return brres_thumbnails_get (graph->thumbnails, items);
}

static double locate_cell (const Painter *p, const BrresKey *key) {
  double x = brres_graph_frame_to_x (p->graph, key->frame) - CELL_WIDTH / 2.0;
  return round (CLAMP (x, 0, p->width - CELL_WIDTH));
}

static void paint_texture (const Painter *p, const BrresKey *key, gboolean is_current) {
  double middle = locate_cell (p, key) + CELL_WIDTH / 2.0;
  double left = middle - BRRES_THUMBNAIL_SIDE / 2.0;
  cairo_surface_t *thumbnail = get_thumbnail (p->graph, key->names);
  if (thumbnail) {
    cairo_set_source_surface (p->cr, thumbnail, left, BAND_TOP);
    cairo_paint (p->cr);
  } else {
    fill_faintly (p, left, BAND_TOP, BRRES_THUMBNAIL_SIDE, BRRES_THUMBNAIL_SIDE);
  }
  if (is_current) {
    brres_theme_set_source (p->cr, p->palette.accent, 1);
    cairo_set_line_width (p->cr, 2);
    cairo_rectangle (p->cr, left - 1, BAND_TOP - 1, BRRES_THUMBNAIL_SIDE + 2,
                     BRRES_THUMBNAIL_SIDE + 2);
    cairo_stroke (p->cr);
  }
  g_autofree char *name = brres_key_value_to_text (key, p->graph->kind);
  pango_layout_set_width (p->layout, (CELL_WIDTH - 4) * PANGO_SCALE);
  paint_text (p, name, middle, BAND_TOP + BRRES_THUMBNAIL_SIDE + GRAPH_PADDING, 0.5);
  pango_layout_set_width (p->layout, -1);
}

static gboolean is_in_sight (const BrresGraph *graph, const BrresKey *key) {
  return key->frame >= graph->first_frame && key->frame <= graph->last_frame;
}

/* The key that plays at the cursor, and as many of the others as have room. */
static void paint_textures (const Painter *p) {
  const BrresKey *current = brres_keys_get (p->keys, 0);
  for (guint i = 0; i < p->keys->len; i++)
    if (brres_keys_get (p->keys, i)->frame <= p->graph->frame)
      current = brres_keys_get (p->keys, i);
  paint_texture (p, current, TRUE);
  double free_from = 0;
  for (guint i = 0; i < p->keys->len; i++) {
    const BrresKey *key = brres_keys_get (p->keys, i);
    double x = locate_cell (p, key);
    if (!is_in_sight (p->graph, key) || x < free_from ||
        fabs (x - locate_cell (p, current)) < CELL_WIDTH)
      continue;
    paint_texture (p, key, FALSE);
    free_from = x + CELL_WIDTH;
  }
}

static void add_diamond (cairo_t *cr, GraphPoint at, double radius) {
  cairo_move_to (cr, at.x - radius, at.y);
  cairo_line_to (cr, at.x, at.y - radius);
  cairo_line_to (cr, at.x + radius, at.y);
  cairo_line_to (cr, at.x, at.y + radius);
  cairo_close_path (cr);
}

static void paint_keys (const Painter *p) {
  gboolean is_crowded = p->keys->len * 2 * KEY_RADIUS > (guint) p->width;
  for (guint i = 0; i < p->keys->len; i++)
    if (is_in_sight (p->graph, brres_keys_get (p->keys, i)))
      add_diamond (p->cr, brres_graph_locate_key (p->graph, brres_keys_get (p->keys, i)),
                   is_crowded ? KEY_RADIUS / 2.0 : KEY_RADIUS);
  brres_theme_set_source (p->cr, p->palette.text, 0.85);
  cairo_fill (p->cr);
}

static void paint_cursor (const Painter *p, float frame) {
  double x = floor (brres_graph_frame_to_x (p->graph, frame));
  gboolean has_pictures = p->graph->kind == BRRES_KEYS_TEXTURE && p->keys->len > 0;
  if (x < 0 || x > p->width)
    return;
  brres_theme_set_source (p->cr, p->palette.tested, 1);
  cairo_rectangle (p->cr, x, GRAPH_RULER - 4, 1, has_pictures ? 2 * GRAPH_PADDING + 4 : p->height);
  cairo_fill (p->cr);
  const BrresKey *key = brres_keys_find (p->keys, frame);
  if (!key)
    return;
  GraphPoint at = brres_graph_locate_key (p->graph, key);
  add_diamond (p->cr, at, KEY_RADIUS + 2);
  cairo_fill (p->cr);
  if (!brres_graph_has_handle (p->graph, key))
    return;
  GraphPoint handle = brres_graph_locate_handle (p->graph, key);
  cairo_set_line_width (p->cr, 1.5);
  cairo_move_to (p->cr, at.x, at.y);
  cairo_line_to (p->cr, handle.x, handle.y);
  cairo_stroke (p->cr);
  cairo_arc (p->cr, handle.x, handle.y, KEY_RADIUS - 1, 0, 2 * G_PI);
  cairo_fill (p->cr);
}

static void paint_channel (const Painter *p) {
  BrresKeyKind kind = p->graph->kind;
  if (kind == BRRES_KEYS_NUMBER || kind == BRRES_KEYS_VISIBILITY) {
    paint_levels (p);
    paint_curve (p);
  } else if (p->keys->len > 0) {
    (kind == BRRES_KEYS_COLOUR ? paint_colours : paint_textures) (p);
  }
  if (p->keys->len == 0)
    paint_text (p, _ ("Without keys, this stays as the model has it. Type a value to set a key."),
                (p->width + GRAPH_LEFT) / 2.0, GRAPH_RULER + (p->height - GRAPH_RULER) * 0.3, 0.5);
}

static GArray *list_dragged_keys (const BrresGraph *self) {
  GArray *keys = g_array_copy (self->keys);
  brres_keys_change (keys, &self->grabbed, &self->dragged);
  return keys;
}

gboolean brres_graph_draw (GtkWidget *widget, cairo_t *cr) {
  BrresGraph *self = BRRES_GRAPH (widget);
  gboolean is_dragging = self->drag != GRAPH_DRAG_NONE && self->has_dragged;
  g_autoptr (GArray) keys = is_dragging ? list_dragged_keys (self) : g_array_ref (self->keys);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, NULL);
  g_autoptr (PangoAttrList) small = pango_attr_list_new ();
  pango_attr_list_insert (small, pango_attr_scale_new (PANGO_SCALE_SMALL));
  pango_layout_set_attributes (layout, small);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  Painter p = { self,
                cr,
                brres_theme_get_palette (widget),
                layout,
                keys,
                gtk_widget_get_allocated_width (widget),
                gtk_widget_get_allocated_height (widget) };
  brres_theme_set_source (cr, p.palette.background, 1);
  cairo_paint (cr);
  paint_ruler (&p);
  paint_channel (&p);
  paint_keys (&p);
  paint_cursor (&p, is_dragging ? self->dragged.frame : self->frame);
  if (gtk_widget_has_visible_focus (widget))
    gtk_render_focus (gtk_widget_get_style_context (widget), cr, 0, 0, p.width, p.height);
  return GDK_EVENT_STOP;
}
