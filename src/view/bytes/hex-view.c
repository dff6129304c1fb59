/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/bytes/hex-view.h"

#include "view/widgets/theme.h"
#include "view/widgets/wheel.h"

#include <math.h>

/* Columns are in characters. */
enum {
  ROW_BYTES = 16,
  HEX_COLUMN = 9,
  TEXT_COLUMN = HEX_COLUMN + 3 * ROW_BYTES + 1,
  LABEL_COLUMN = TEXT_COLUMN + ROW_BYTES + 2,
  MIN_LABEL_WIDTH = 24,
  MARGIN = 8,
  LINE_GAP = 4,
  WHEEL_ROWS = 3,
};

struct _BrresHexView {
  GtkDrawingArea parent_instance;
  const BrresByteMap *map;
  BrresSpan span;
  GtkAdjustment *rows;
  BrresByteRanges marked;
  gsize cursor;
  gboolean compares;
  gboolean wants_reveal; /* once it has a size */
  double char_width, row_height;
  int label_column; /* in a narrow view it takes the place of the text column */
};

G_DEFINE_FINAL_TYPE (BrresHexView, brres_hex_view, GTK_TYPE_DRAWING_AREA)

static guint moved_signal, activated_signal;

/* They are laid thinly over the theme's background. The labels say what the colours do. */
static const BrresColour tints[BRRES_N_BYTE_KINDS] = {
  [BRRES_BYTES_DATA] = { 0.5, 0.5, 0.5, 0.10 },
  [BRRES_BYTES_MAGIC] = { 0.9, 0.2, 0.5, 0.25 },
  [BRRES_BYTES_INTEGER] = { 0.5, 0.5, 0.6, 0.25 },
  [BRRES_BYTES_FLOAT] = { 0.1, 0.7, 0.7, 0.20 },
  [BRRES_BYTES_SIZE] = { 0.9, 0.8, 0.1, 0.28 },
  [BRRES_BYTES_STRING] = { 0.2, 0.8, 0.3, 0.16 },
  [BRRES_BYTES_OFFSET] = { 0.6, 0.3, 0.9, 0.25 },
  [BRRES_BYTES_NAME_POINTER] = { 0.2, 0.8, 0.3, 0.32 },
  [BRRES_BYTES_ID] = { 1.0, 0.5, 0.0, 0.38 },
  [BRRES_BYTES_LINK] = { 0.2, 0.5, 1.0, 0.28 },
};

static double column_x (const BrresHexView *self, double column) {
  return MARGIN + column * self->char_width;
}

static gboolean shows_text (const BrresHexView *self) {
  return self->label_column > TEXT_COLUMN;
}

/* Adds the outline of the bytes of a range that lie in one row, in both columns. */
static void trace_range (const BrresHexView *self, cairo_t *cr, BrresByteRange range,
                         gsize row_start, double y) {
  gsize start = MAX (range.start, row_start);
  gsize end = MIN ((gsize) range.start + range.size, row_start + ROW_BYTES);
  if (start >= end)
    return;
  double first = (double) (start - row_start);
  double count = (double) (end - start);
  cairo_rectangle (cr, round (column_x (self, HEX_COLUMN + 3 * first - 0.3)), y + 1,
                   round ((3 * count - 0.4) * self->char_width), self->row_height - 2);
  if (shows_text (self))
    cairo_rectangle (cr, round (column_x (self, TEXT_COLUMN + first)), y + 1,
                     round (count * self->char_width), self->row_height - 2);
}

static void tint_fields (const BrresHexView *self, cairo_t *cr, gsize row_start, double y) {
  for (guint i = brres_byte_map_seek (self->map, row_start); i < self->map->fields->len; i++) {
    const BrresByteField *field = brres_byte_map_get (self->map, i);
    if (field->start >= row_start + ROW_BYTES)
      break;
    trace_range (self, cr, (BrresByteRange){ field->start, field->size }, row_start, y);
    brres_theme_set_source (cr, tints[field->kind], 1);
    cairo_fill (cr);
  }
}

/* The wrong bytes that a byte is among; an empty range if it is right. */
static BrresByteRange find_wrong (const BrresHexView *self, gsize at) {
  const BrresByteFault *fault = brres_byte_map_find_fault (self->map, at);
  if (fault)
    return fault->range;
  const BrresByteField *field = self->compares ? brres_byte_map_find (self->map, at) : NULL;
  guint32 expected;
  if (field && brres_byte_map_get_expected (self->map, field, &expected))
    return (BrresByteRange){ field->start, field->size };
  return (BrresByteRange){ 0 };
}

/* Returns whether the row has wrong bytes. They get a dashed border, so as not to rely on colour.
 */
static gboolean mark_wrong (const BrresHexView *self, cairo_t *cr, gsize row_start, double y,
                            const BrresPalette *palette) {
  static const double dashes[] = { 4, 2 };
  gboolean has_any = FALSE;
  for (gsize at = row_start; at < row_start + ROW_BYTES;) {
    BrresByteRange wrong = find_wrong (self, at);
    trace_range (self, cr, wrong, row_start, y);
    has_any |= wrong.size > 0;
    at = MAX (at + 1, (gsize) wrong.start + wrong.size);
  }
  brres_theme_set_source (cr, palette->error, 0.25);
  cairo_fill_preserve (cr);
  brres_theme_set_source (cr, palette->error, 1);
  cairo_set_line_width (cr, 2);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
  return has_any;
}

static void format_row (const BrresHexView *self, gsize row_start, GString *text) {
  static const char digits[] = "0123456789ABCDEF";
  g_string_printf (text, "%*s", TEXT_COLUMN - HEX_COLUMN + ROW_BYTES, "");
  for (gsize i = 0; i < ROW_BYTES && row_start + i < self->span.size; i++) {
    guint8 byte = self->span.data[row_start + i];
    text->str[3 * i] = digits[byte >> 4];
    text->str[3 * i + 1] = digits[byte & 15];
    text->str[TEXT_COLUMN - HEX_COLUMN + i] = (char) (g_ascii_isprint (byte) ? byte : '.');
  }
  if (!shows_text (self))
    g_string_truncate (text, TEXT_COLUMN - HEX_COLUMN);
}

static void show_text (const BrresHexView *self, cairo_t *cr, PangoLayout *layout,
                       const GString *text, int column, double y) {
  pango_layout_set_text (layout, text->str, (int) text->len);
  cairo_move_to (cr, column_x (self, column), y + LINE_GAP / 2.0);
  pango_cairo_show_layout (cr, layout);
}

static PangoLayout *create_layout (BrresHexView *self) {
  PangoLayout *layout = brres_theme_create_mono_layout (GTK_WIDGET (self));
  PangoAttrList *no_ligatures = pango_attr_list_new ();
  pango_attr_list_insert (no_ligatures, pango_attr_font_features_new ("liga=0,calt=0"));
  pango_layout_set_attributes (layout, no_ligatures);
  pango_attr_list_unref (no_ligatures);
  return layout;
}

static gboolean brres_hex_view_draw (GtkWidget *widget, cairo_t *cr) {
  BrresHexView *self = BRRES_HEX_VIEW (widget);
  BrresPalette palette = brres_theme_get_palette (widget);
  brres_theme_set_source (cr, palette.background, 1);
  cairo_paint (cr);
  g_autoptr (PangoLayout) mono = create_layout (self);
  g_autoptr (PangoLayout) plain = gtk_widget_create_pango_layout (widget, NULL);
  double room = gtk_widget_get_allocated_width (widget) - column_x (self, self->label_column);
  pango_layout_set_width (plain, (int) MAX (room, 0) * PANGO_SCALE);
  pango_layout_set_ellipsize (plain, PANGO_ELLIPSIZE_END);
  g_autoptr (GString) text = g_string_new (NULL);
  double top = gtk_adjustment_get_value (self->rows);
  for (gsize row = (gsize) top; row * ROW_BYTES < self->span.size; row++) {
    double y = round (((double) row - top) * self->row_height);
    if (y > gtk_widget_get_allocated_height (widget))
      break;
    gsize start = row * ROW_BYTES;
    tint_fields (self, cr, start, y);
    trace_range (self, cr, self->marked.whole, start, y);
    trace_range (self, cr, self->marked.string, start, y);
    brres_theme_set_source (cr, palette.accent, 1);
    cairo_set_line_width (cr, 2);
    cairo_stroke (cr);
    trace_range (self, cr,
                 (BrresByteRange){ (guint32) self->cursor, gtk_widget_has_focus (widget) }, start,
                 y);
    brres_theme_set_source (cr, palette.accent, 0.35);
    cairo_fill (cr);

    gboolean is_wrong = mark_wrong (self, cr, start, y, &palette);
    g_autofree char *label = brres_byte_map_describe_range (
        self->map, (BrresByteRange){ (guint32) start, ROW_BYTES }, self->compares);
    g_string_assign (text, label);
    brres_theme_set_source (cr, palette.text, is_wrong ? 1 : 0.7);
    show_text (self, cr, plain, text, self->label_column, y);
    brres_theme_set_source (cr, palette.text, 0.7);
    g_string_printf (text, "%07zX", start);
    show_text (self, cr, mono, text, 0, y);
    format_row (self, start, text);
    brres_theme_set_source (cr, palette.text, 1);
    show_text (self, cr, mono, text, HEX_COLUMN, y);
  }
  return GDK_EVENT_PROPAGATE;
}

static void reveal_cursor (BrresHexView *self) {
  double page = gtk_adjustment_get_page_size (self->rows);
  double top = gtk_adjustment_get_value (self->rows);
  double row = floor ((double) self->cursor / ROW_BYTES);
  gboolean is_far = self->wants_reveal || row < top - 2 || row > top + page + 2;
  self->wants_reveal = page < 1;
  if (is_far)
    gtk_adjustment_set_value (self->rows, row - floor (page / 3));
  else
    gtk_adjustment_clamp_page (self->rows, row, row + 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void measure (BrresHexView *self) {
  g_autoptr (PangoLayout) layout = create_layout (self);
  int width;
  int height;
  pango_layout_set_text (layout, "0", -1);
  pango_layout_get_size (layout, &width, &height);
  self->char_width = (double) width / PANGO_SCALE;
  self->row_height = PANGO_PIXELS (height) + LINE_GAP;
  gboolean is_wide = gtk_widget_get_allocated_width (GTK_WIDGET (self)) >=
                     column_x (self, LABEL_COLUMN + MIN_LABEL_WIDTH);
  self->label_column = is_wide ? LABEL_COLUMN : TEXT_COLUMN;
  double page = gtk_widget_get_allocated_height (GTK_WIDGET (self)) / self->row_height;
  gtk_adjustment_configure (self->rows, gtk_adjustment_get_value (self->rows), 0,
                            ceil ((double) self->span.size / ROW_BYTES), 1, page, page);
  if (self->wants_reveal)
    reveal_cursor (self);
}

static void brres_hex_view_size_allocate (GtkWidget *widget, GtkAllocation *allocation) {
  GTK_WIDGET_CLASS (brres_hex_view_parent_class)->size_allocate (widget, allocation);
  measure (BRRES_HEX_VIEW (widget));
}

static void move_to (BrresHexView *self, gint64 at) {
  if (self->span.size == 0)
    return;
  brres_hex_view_go_to (self, CLAMP (at, 0, (gint64) self->span.size - 1));
  g_signal_emit (self, moved_signal, 0);
}

static gint64 find_byte (const BrresHexView *self, double x, double y) {
  double column = (x - MARGIN) / self->char_width;
  double byte = column < TEXT_COLUMN - 1 ? (column - HEX_COLUMN + 0.5) / 3 : column - TEXT_COLUMN;
  gint64 row = (gint64) (gtk_adjustment_get_value (self->rows) + y / self->row_height);
  return row * ROW_BYTES + (gint64) CLAMP (byte, 0, ROW_BYTES - 1);
}

static gboolean brres_hex_view_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                              GtkTooltip *tooltip) {
  const BrresHexView *self = BRRES_HEX_VIEW (widget);
  if (!self->map || by_keyboard)
    return FALSE;
  gsize at = find_byte (self, x, y);
  BrresByteRange range = { (guint32) at, 1 };
  if (x >= column_x (self, self->label_column)) /* whose labels may be cut short */
    range = (BrresByteRange){ (guint32) (at - at % ROW_BYTES), ROW_BYTES };
  g_autofree char *text = brres_byte_map_describe_range (self->map, range, self->compares);
  gtk_tooltip_set_text (tooltip, text);
  return *text != '\0';
}

static gboolean brres_hex_view_button_press (GtkWidget *widget, GdkEventButton *event) {
  BrresHexView *self = BRRES_HEX_VIEW (widget);
  gtk_widget_grab_focus (widget);
  if (event->type == GDK_2BUTTON_PRESS)
    g_signal_emit (self, activated_signal, 0);
  else if (event->type == GDK_BUTTON_PRESS)
    move_to (self, find_byte (self, event->x, event->y));
  return GDK_EVENT_STOP;
}

static gboolean brres_hex_view_scroll (GtkWidget *widget, GdkEventScroll *event) {
  BrresHexView *self = BRRES_HEX_VIEW (widget);
  gtk_adjustment_set_value (self->rows, gtk_adjustment_get_value (self->rows) +
                                            WHEEL_ROWS * brres_wheel_of (event).down);
  return GDK_EVENT_STOP;
}

static gboolean brres_hex_view_key_press (GtkWidget *widget, GdkEventKey *event) {
  BrresHexView *self = BRRES_HEX_VIEW (widget);
  gint64 page = ROW_BYTES * (gint64) gtk_adjustment_get_page_size (self->rows);
  const struct {
    guint key;
    gint64 step;
  } moves[] = {
    { GDK_KEY_Left, -1 },        { GDK_KEY_Right, 1 },       { GDK_KEY_Up, -ROW_BYTES },
    { GDK_KEY_Down, ROW_BYTES }, { GDK_KEY_Page_Up, -page }, { GDK_KEY_Page_Down, page },
    { GDK_KEY_Home, G_MININT },  { GDK_KEY_End, G_MAXINT },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    if (event->keyval == moves[i].key) {
      move_to (self, (gint64) self->cursor + moves[i].step);
      return GDK_EVENT_STOP;
    }
  }
  if (event->keyval != GDK_KEY_Return && event->keyval != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  g_signal_emit (self, activated_signal, 0);
  return GDK_EVENT_STOP;
}

static void brres_hex_view_finalize (GObject *object) {
  g_object_unref (BRRES_HEX_VIEW (object)->rows);
  G_OBJECT_CLASS (brres_hex_view_parent_class)->finalize (object);
}

static void brres_hex_view_class_init (BrresHexViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_hex_view_finalize;
  widget_class->draw = brres_hex_view_draw;
  widget_class->size_allocate = brres_hex_view_size_allocate;
  widget_class->button_press_event = brres_hex_view_button_press;
  widget_class->query_tooltip = brres_hex_view_query_tooltip;
  widget_class->scroll_event = brres_hex_view_scroll;
  widget_class->key_press_event = brres_hex_view_key_press;
  moved_signal = g_signal_new ("moved", BRRES_TYPE_HEX_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", BRRES_TYPE_HEX_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_hex_view_init (BrresHexView *self) {
  self->rows = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 1, 0, 0));
  g_signal_connect_object (self->rows, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_object_set (self, "can-focus", TRUE, "has-tooltip", TRUE, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "small", TRUE);
  gtk_widget_add_events (GTK_WIDGET (self),
                         GDK_BUTTON_PRESS_MASK | GDK_SCROLL_MASK | GDK_SMOOTH_SCROLL_MASK);
}

GtkAdjustment *brres_hex_view_get_adjustment (BrresHexView *self) {
  return self->rows;
}

void brres_hex_view_set_map (BrresHexView *self, const BrresByteMap *map) {
  self->map = map;
  self->span = brres_span_of (map ? map->bytes : NULL);
  self->marked = (BrresByteRanges){ 0 };
  self->cursor = 0;
  if (map)
    measure (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_hex_view_set_comparing (BrresHexView *self, gboolean compares) {
  self->compares = compares;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void brres_hex_view_select (BrresHexView *self, BrresByteRanges ranges) {
  self->marked = ranges;
  self->cursor = ranges.whole.start;
  reveal_cursor (self);
}

void brres_hex_view_go_to (BrresHexView *self, gsize at) {
  const BrresByteField *field = brres_byte_map_find (self->map, at);
  self->marked = (BrresByteRanges){ .whole = { field ? field->start : (guint32) at,
                                               field ? field->size : 1 } };
  self->cursor = at;
  reveal_cursor (self);
}

gsize brres_hex_view_get_cursor (BrresHexView *self) {
  return self->cursor;
}
