/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/learn/bit-table.h"

#include "base/name.h"
#include "engine/brres-engine.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  N_BITS = 8,
  DWELL_MS = 180, /* a pointer on its way down to a bit may cross other characters */
  ROW_LENGTH = 11,
  MAX_SHOWN = 3 * ROW_LENGTH, /* characters; of a longer name, those around the first one opened */
};

struct _BrresBitTable {
  GtkBox parent_instance;
  char *key, *rival;
  guint first, open; /* characters: the first that has a button, and the one whose bits show */
  int lit_id;        /* or -1 */
  gboolean is_asking;
  GtkWidget *characters[MAX_SHOWN], *bits[N_BITS];
  GtkLabel *heading, *caption;
  guint hovered, dwell_timer;
};

G_DEFINE_FINAL_TYPE (BrresBitTable, brres_bit_table, GTK_TYPE_BOX)

static guint picked_signal;

static guint find_button (GtkWidget *const *buttons, const GtkWidget *button) {
  guint index = 0;
  while (buttons[index] != button)
    index++;
  return index;
}

static char *spell_character (const char *name, guint id) {
  guint character = brres_name_char (name, strlen (name), id);
  if (character == 0)
    return g_strdup ("–");
  return g_strdup_printf (g_ascii_isprint (character) ? "%c" : "%02X", character);
}

static char *spell_bit (const char *name, guint id) {
  return g_strdup_printf ("%u", brres_name_bit (name, strlen (name), id));
}

static void fill_column (BrresBitTable *self, GtkWidget *button, guint number, guint id,
                         char *(*spell) (const char *name, guint id)) {
  g_autofree char *upper = spell (self->key, id);
  g_autofree char *lower = self->rival ? spell (self->rival, id) : NULL;
  g_autofree char *markup =
      g_markup_printf_escaped ("<small>%u</small>\n<tt><b>%s%s%s</b></tt>", number, upper,
                               lower ? "\n" : "", lower ? lower : "");
  gtk_label_set_markup (GTK_LABEL (gtk_bin_get_child (GTK_BIN (button))), markup);
}

static void show_heading (const BrresBitTable *self) {
  g_autofree char *key = brres_name_to_text (self->key);
  g_autofree char *rival = self->rival && *self->rival ? brres_name_to_text (self->rival) : NULL;
  g_autofree char *heading =
      rival ? g_strdup_printf (_ ("“%s” above “%s”: point at a character"), key, rival)
            : g_strdup_printf (self->rival ? _ ("“%s” above the root: point at a character")
                                           : _ ("“%s”: point at a character"),
                               key);
  gtk_label_set_text (self->heading, heading);
}

static void show_caption (const BrresBitTable *self) {
  g_autofree char *caption =
      g_strdup_printf (self->is_asking ? _ ("↓ The bits of character %u: click one")
                                       : _ ("The bits of character %u"),
                       self->open);
  gtk_label_set_text (self->caption, caption);
  brres_widget_set_class (GTK_WIDGET (self->caption), "strong", self->is_asking);
}

static void open_character (BrresBitTable *self, guint character) {
  g_clear_handle_id (&self->dwell_timer, g_source_remove);
  self->open = character;
  for (guint i = 0; i < MAX_SHOWN; i++)
    brres_widget_set_class (self->characters[i], "lit", self->first + i == character);
  for (guint bit = 0; bit < N_BITS; bit++) {
    guint id = N_BITS * character + bit;
    fill_column (self, self->bits[bit], bit, id, spell_bit);
    brres_widget_set_class (self->bits[bit], "lit", (int) id == self->lit_id);
  }
  show_caption (self);
}

static void on_character_clicked (BrresBitTable *self, GtkWidget *button) {
  open_character (self, self->first + find_button (self->characters, button));
}

static gboolean on_character_focused (BrresBitTable *self, GdkEvent *event G_GNUC_UNUSED,
                                      GtkWidget *button) {
  on_character_clicked (self, button);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_dwelt (gpointer data) {
  BrresBitTable *self = data;
  self->dwell_timer = 0;
  open_character (self, self->hovered);
  return G_SOURCE_REMOVE;
}

/* Not on entering: a new step can put a character under a pointer that rests. */
static gboolean on_motion (BrresBitTable *self, const GdkEvent *event G_GNUC_UNUSED,
                           GtkWidget *button) {
  self->hovered = self->first + find_button (self->characters, button);
  if (!self->dwell_timer && self->hovered != self->open)
    self->dwell_timer = g_timeout_add (DWELL_MS, on_dwelt, self);
  return GDK_EVENT_PROPAGATE;
}

static gboolean on_left (BrresBitTable *self) {
  g_clear_handle_id (&self->dwell_timer, g_source_remove);
  return GDK_EVENT_PROPAGATE;
}

static void on_bit_clicked (BrresBitTable *self, GtkWidget *button) {
  g_signal_emit (self, picked_signal, 0, N_BITS * self->open + find_button (self->bits, button));
}

static void brres_bit_table_grab_focus (GtkWidget *widget) {
  const BrresBitTable *self = BRRES_BIT_TABLE (widget);
  gtk_widget_grab_focus (self->characters[self->open - self->first]);
}

/* The keys stay in the table: Down goes from a character to its bits, and Up back. */
static gboolean brres_bit_table_key_press (GtkWidget *widget, GdkEventKey *event) {
  const BrresBitTable *self = BRRES_BIT_TABLE (widget);
  if (event->keyval == GDK_KEY_Down)
    gtk_widget_grab_focus (self->bits[N_BITS - 1]);
  else if (event->keyval == GDK_KEY_Up)
    gtk_widget_grab_focus (widget);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void brres_bit_table_dispose (GObject *object) {
  g_clear_handle_id (&BRRES_BIT_TABLE (object)->dwell_timer, g_source_remove);
  G_OBJECT_CLASS (brres_bit_table_parent_class)->dispose (object);
}

static void brres_bit_table_finalize (GObject *object) {
  g_free (BRRES_BIT_TABLE (object)->key);
  g_free (BRRES_BIT_TABLE (object)->rival);
  G_OBJECT_CLASS (brres_bit_table_parent_class)->finalize (object);
}

static void brres_bit_table_class_init (BrresBitTableClass *klass) {
  G_OBJECT_CLASS (klass)->dispose = brres_bit_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = brres_bit_table_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = brres_bit_table_grab_focus;
  GTK_WIDGET_CLASS (klass)->key_press_event = brres_bit_table_key_press;
  picked_signal = g_signal_new ("picked", BRRES_TYPE_BIT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static GtkLabel *add_caption (BrresBitTable *self, const char *text) {
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  brres_widget_set_class (label, "small", TRUE);
  gtk_container_add (GTK_CONTAINER (self), label);
  return GTK_LABEL (label);
}

static GtkGrid *add_grid (BrresBitTable *self) {
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 1, "row-spacing", 2, NULL);
  gtk_container_add (GTK_CONTAINER (self), grid);
  return GTK_GRID (grid);
}

static GtkWidget *add_column (GtkGrid *grid, int place) {
  GtkWidget *button = gtk_button_new ();
  gtk_container_add (
      GTK_CONTAINER (button),
      g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "visible", TRUE, NULL));
  gtk_grid_attach (grid, button, place % ROW_LENGTH, place / ROW_LENGTH, 1, 1);
  return button;
}

static void brres_bit_table_init (BrresBitTable *self) {
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  brres_widget_set_class (GTK_WIDGET (self), "bit-table", TRUE);
  self->heading = add_caption (self, "");
  GtkGrid *characters = add_grid (self);
  self->caption = add_caption (self, "");
  GtkGrid *bits = add_grid (self);
  for (int i = 0; i < MAX_SHOWN; i++) {
    GtkWidget *button = self->characters[i] = add_column (characters, i);
    gtk_widget_set_no_show_all (button, TRUE);
    gtk_widget_add_events (button, GDK_POINTER_MOTION_MASK);
    g_signal_connect_swapped (button, "motion-notify-event", G_CALLBACK (on_motion), self);
    g_signal_connect_swapped (button, "leave-notify-event", G_CALLBACK (on_left), self);
    g_signal_connect_swapped (button, "focus-in-event", G_CALLBACK (on_character_focused), self);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_character_clicked), self);
  }
  for (int bit = 0; bit < N_BITS; bit++) {
    self->bits[bit] = add_column (bits, N_BITS - 1 - bit);
    g_signal_connect_swapped (self->bits[bit], "clicked", G_CALLBACK (on_bit_clicked), self);
  }
}

void brres_bit_table_set (BrresBitTable *self, const char *key, const char *rival, guint id,
                          gboolean is_lit) {
  g_free (self->key);
  g_free (self->rival);
  self->key = g_strdup (key);
  self->rival = g_strdup (rival);
  self->lit_id = is_lit ? (int) id : -1;
  guint opened = brres_id_char (id);
  guint length = (guint) MAX (strlen (key), strlen (rival ? rival : ""));
  guint end = MAX (length, opened + 1);
  guint count = MIN (end, MAX_SHOWN);
  self->first = MIN (opened - MIN (opened, count / 2), end - count);
  for (guint i = 0; i < MAX_SHOWN; i++) {
    gtk_widget_set_visible (self->characters[i], i < count);
    if (i < count)
      fill_column (self, self->characters[i], self->first + i, N_BITS * (self->first + i),
                   spell_character);
  }
  show_heading (self);
  open_character (self, opened);
}

void brres_bit_table_set_asking (BrresBitTable *self, gboolean is_asking) {
  self->is_asking = is_asking;
  show_caption (self);
}
