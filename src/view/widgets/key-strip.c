/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/widgets/key-strip.h"

#include "view/widgets/theme.h"

enum {
  GAP = 2,
  PADDING = 5,
  BITS_AND_ARROW = 9, /* cells */
  MIN_CHARACTERS = 5,
};

struct _BrresKeyStrip {
  GtkDrawingArea parent_instance;
  char *key, *rival;
  int id;
};

G_DEFINE_FINAL_TYPE (BrresKeyStrip, brres_key_strip, GTK_TYPE_DRAWING_AREA)

typedef struct {
  cairo_t *cr;
  PangoLayout *layout;
  BrresPalette palette;
  int cell_width, line_height;
  guint row;
} Pen;

typedef enum {
  CELL_PLAIN,
  CELL_BARE, /* no box */
  CELL_TESTED_CHARACTER,
  CELL_TESTED_BIT,
} CellStyle;

static Pen create_pen (GtkWidget *widget, cairo_t *cr) {
  Pen pen = {
    cr, brres_theme_create_mono_layout (widget), brres_theme_get_palette (widget), 0, 0, 0
  };
  pango_layout_set_text (pen.layout, "0", -1);
  pango_layout_get_pixel_size (pen.layout, &pen.cell_width, &pen.line_height);
  pen.cell_width += 2 * PADDING + GAP + 2;
  return pen;
}

static void show_centred (const Pen *pen, const char *text, double scale, double x, double y) {
  int width;
  int height;
  pango_layout_set_text (pen->layout, text, -1);
  pango_layout_get_pixel_size (pen->layout, &width, &height);
  scale = MIN (scale, (pen->cell_width - 2.0 * GAP) / MAX (width, 1));
  cairo_save (pen->cr);
  cairo_translate (pen->cr, x - scale * width / 2, y - scale * height / 2);
  cairo_scale (pen->cr, scale, scale);
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_restore (pen->cr);
}

static void draw_cell (const Pen *pen, guint column, const char *text, int number,
                       CellStyle style) {
  static const double tints[] = { [CELL_TESTED_CHARACTER] = 0.2, [CELL_TESTED_BIT] = 1 };
  double width = pen->cell_width - GAP - 1;
  double height = pen->line_height + PADDING;
  double x = column * pen->cell_width + 1.5;
  double y = pen->line_height - 2.5 + pen->row * (height + GAP + 1);
  gboolean tested = style >= CELL_TESTED_CHARACTER;
  if (style != CELL_BARE) {
    cairo_rectangle (pen->cr, x, y, width, height);
    brres_theme_set_source (pen->cr, pen->palette.background, 1);
    cairo_fill_preserve (pen->cr);
    brres_theme_set_source (pen->cr, pen->palette.tested, tints[style]);
    cairo_fill_preserve (pen->cr);
    brres_theme_set_source (pen->cr, tested ? pen->palette.tested : pen->palette.text,
                            tested ? 1 : 0.3);
    cairo_set_line_width (pen->cr, tested ? 2 : 1);
    cairo_stroke (pen->cr);
  }
  brres_theme_set_source (
      pen->cr, style == CELL_TESTED_BIT ? pen->palette.background : pen->palette.text, 1);
  show_centred (pen, text, 1, x + width / 2, y + height / 2);
  if (number >= 0 && pen->row == 0) {
    char label[16];
    g_snprintf (label, sizeof label, "%d", number);
    brres_theme_set_source (pen->cr, pen->palette.text, tested ? 1 : 0.65);
    show_centred (pen, label, 0.72, x + width / 2, y / 2);
  }
}

static guint get_character (const BrresKeyStrip *self, const Pen *pen, guint at) {
  const char *name = pen->row ? self->rival : self->key;
  return brres_name_char (name, strlen (name), 8 * at);
}

static void draw_character (const BrresKeyStrip *self, const Pen *pen, guint column, guint at) {
  guint character = get_character (self, pen, at);
  char text[4] = { (char) character };
  if (!g_ascii_isprint (character))
    g_snprintf (text, sizeof text, character ? "%02X" : "\\%u", character);
  gboolean tested = self->id >= 0 && at == brres_id_char (self->id);
  draw_cell (pen, column, text, (int) at, tested ? CELL_TESTED_CHARACTER : CELL_PLAIN);
}

/* Draws as many characters as fit, around the tested one, and returns the next free column. */
static guint draw_characters (const BrresKeyStrip *self, const Pen *pen, guint room) {
  guint length = (guint) MAX (strlen (self->key), strlen (self->rival ? self->rival : ""));
  guint tested = self->id < 0 ? 0 : brres_id_char (self->id);
  /* A tested character past the end gets a cell of its own, after an ellipsis if there is a gap. */
  guint extra = 0;
  if (self->id >= 0 && tested >= length)
    extra = tested > length ? 2 : 1;
  guint count = MIN (length, room - extra);
  guint first = MIN (tested - MIN (tested, count / 2), length - count);
  for (guint i = 0; i < count; i++) {
    gboolean is_cut = (i == 0 && first > 0) || (i == count - 1 && first + count < length);
    if (is_cut)
      draw_cell (pen, i, "…", -1, CELL_BARE);
    else
      draw_character (self, pen, i, first + i);
  }
  if (extra > 1)
    draw_cell (pen, count, "…", -1, CELL_BARE);
  if (extra > 0)
    draw_character (self, pen, count + extra - 1, tested);
  return count + extra;
}

static gboolean brres_key_strip_draw (GtkWidget *widget, cairo_t *cr) {
  const BrresKeyStrip *self = BRRES_KEY_STRIP (widget);
  if (!self->key)
    return GDK_EVENT_PROPAGATE;
  Pen pen = create_pen (widget, cr);
  int room = gtk_widget_get_allocated_width (widget) / pen.cell_width -
             (self->id < 0 ? 0 : BITS_AND_ARROW);
  for (; pen.row < (self->rival ? 2 : 1); pen.row++) {
    guint column = draw_characters (self, &pen, MAX (room, MIN_CHARACTERS));
    if (self->id < 0)
      continue;
    guint character = get_character (self, &pen, brres_id_char (self->id));
    draw_cell (&pen, column, "=", -1, CELL_BARE);
    for (guint bit = 8; bit-- > 0;)
      draw_cell (&pen, ++column, character >> bit & 1 ? "1" : "0", (int) bit,
                 bit == brres_id_bit (self->id) ? CELL_TESTED_BIT : CELL_PLAIN);
  }
  g_object_unref (pen.layout);
  return GDK_EVENT_PROPAGATE;
}

static void brres_key_strip_get_preferred_width (GtkWidget *widget, int *minimum, int *natural) {
  Pen pen = create_pen (widget, NULL);
  *minimum = *natural = (MIN_CHARACTERS + BITS_AND_ARROW) * pen.cell_width;
  g_object_unref (pen.layout);
}

static void brres_key_strip_get_preferred_height (GtkWidget *widget, int *minimum, int *natural) {
  Pen pen = create_pen (widget, NULL);
  *minimum = *natural = 3 * pen.line_height + 2 * PADDING + GAP + 1;
  g_object_unref (pen.layout);
}

static void brres_key_strip_finalize (GObject *object) {
  g_free (BRRES_KEY_STRIP (object)->key);
  g_free (BRRES_KEY_STRIP (object)->rival);
  G_OBJECT_CLASS (brres_key_strip_parent_class)->finalize (object);
}

static void brres_key_strip_class_init (BrresKeyStripClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_key_strip_finalize;
  GTK_WIDGET_CLASS (klass)->draw = brres_key_strip_draw;
  GTK_WIDGET_CLASS (klass)->get_preferred_width = brres_key_strip_get_preferred_width;
  GTK_WIDGET_CLASS (klass)->get_preferred_height = brres_key_strip_get_preferred_height;
}

static void brres_key_strip_init (BrresKeyStrip *self G_GNUC_UNUSED) {
}

void brres_key_strip_set (BrresKeyStrip *self, const char *key, const char *rival, int id) {
  g_free (self->rival);
  self->rival = g_strdup (rival);
  g_free (self->key);
  self->key = g_strdup (key);
  self->id = id;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
