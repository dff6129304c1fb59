/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/animation/picker.h"

#include "base/name.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

/* Options count from the scene's first choice, so these two come before it. */
enum {
  OPTION_OWN = -2,
  OPTION_REST = -1,
};

struct _BrresAnimationPicker {
  GtkMenuButton parent_instance;
  GtkLabel *label;
  GtkPopover *popover;
  GtkEntry *search;
  GtkTreeView *list;
  GtkWidget *nothing;
  BrresModelScene *scene;
  int option;
  GArray *rows; /* the options (int) that the search lets through */
};

G_DEFINE_FINAL_TYPE (BrresAnimationPicker, brres_animation_picker, GTK_TYPE_MENU_BUTTON)

static guint chosen_signal;

static int get_first_option (const BrresAnimationPicker *self) {
  return self->scene && self->scene->has_own_animations ? OPTION_OWN : OPTION_REST;
}

static int count_choices (const BrresAnimationPicker *self) {
  return self->scene ? (int) self->scene->choices->len : 0;
}

static const BrresItem *get_animation (const BrresAnimationPicker *self, int option) {
  return option >= 0 ? self->scene->choices->pdata[option] : NULL;
}

static char *name_option (const BrresAnimationPicker *self, int option) {
  if (option < 0)
    return g_strdup (option == OPTION_OWN ? _ ("Own animations") : _ ("Rest pose"));
  return brres_name_to_text (
      brres_target_get_name (brres_item_as_target (get_animation (self, option))));
}

static void show_option (BrresAnimationPicker *self, int option) {
  g_autofree char *name = name_option (self, option);
  self->option = option;
  gtk_label_set_text (self->label, name);
}

static void choose (BrresAnimationPicker *self, int option) {
  show_option (self, option);
  g_signal_emit (self, chosen_signal, 0);
}

/* The list */

static int get_option_at (const BrresAnimationPicker *self, guint row) {
  return g_array_index (self->rows, int, row);
}

static void render_name (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer self) {
  g_autofree char *name = name_option (self, get_option_at (self, brres_row_model_get_row (iter)));
  g_object_set (cell, "text", name, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
}

static void render_detail (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                           GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresAnimationPicker *self = data;
  int option = get_option_at (self, brres_row_model_get_row (iter));
  const BrresItem *animation = get_animation (self, option);
  guint n_frames = animation ? brres_animation_count_frames (animation->part) : 0;
  g_autoptr (GString) text = g_string_new (NULL);
  if (animation && (guint) option >= self->scene->n_own_choices)
    g_string_append (text, _ ("Made for another model"));
  else if (animation)
    g_string_printf (text, ngettext ("%s · %u frame", "%s · %u frames", n_frames),
                     brres_types[animation->part->type].magic, n_frames);
  g_object_set (cell, "text", text->str, "scale", PANGO_SCALE_SMALL, "xalign", 1.0F, "ellipsize",
                PANGO_ELLIPSIZE_NONE, NULL);
}

static void put_cursor (BrresAnimationPicker *self, int row) {
  if (self->rows->len == 0)
    return;
  g_autoptr (GtkTreePath) path =
      brres_row_model_get_path (self->list, CLAMP (row, 0, (int) self->rows->len - 1));
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
}

static gboolean holds_all (const char *text, char *const *words) {
  g_autofree char *folded = g_utf8_casefold (text, -1);
  for (; *words; words++)
    if (!strstr (folded, *words))
      return FALSE;
  return TRUE;
}

/* The cursor goes to the name that was typed in full, or else to the first that is found. */
static void fill (BrresAnimationPicker *self) {
  g_autofree char *sought = g_utf8_casefold (gtk_entry_get_text (self->search), -1);
  g_auto (GStrv) words = g_strsplit (g_strstrip (sought), " ", -1);
  int cursor = -1;
  brres_row_model_show (self->list, 0, NULL);
  g_array_set_size (self->rows, 0);
  for (int option = get_first_option (self); option < count_choices (self); option++) {
    g_autofree char *name = name_option (self, option);
    if (!holds_all (name, words))
      continue;
    if (cursor < 0 && (*sought ? g_ascii_strcasecmp (name, sought) == 0 : option == self->option))
      cursor = (int) self->rows->len;
    g_array_append_val (self->rows, option);
  }
  brres_row_model_show (self->list, self->rows->len, NULL);
  gtk_widget_set_visible (self->nothing, self->rows->len == 0);
  put_cursor (self, cursor);
}

static void on_opened (BrresAnimationPicker *self) {
  gtk_entry_set_text (self->search, "");
  fill (self);
  g_autoptr (GtkTreePath) cursor = NULL;
  gtk_tree_view_get_cursor (self->list, &cursor, NULL);
  if (cursor)
    gtk_tree_view_scroll_to_cell (self->list, cursor, NULL, TRUE, 0.5F, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void accept (BrresAnimationPicker *self) {
  int row = brres_row_model_get_cursor (self->list);
  if (row < 0)
    return;
  gtk_widget_hide (GTK_WIDGET (self->popover));
  choose (self, get_option_at (self, row));
}

static gboolean on_search_key (BrresAnimationPicker *self, const GdkEventKey *event) {
  static const struct {
    guint key;
    int rows;
  } moves[] = {
    { GDK_KEY_Up, -1 }, { GDK_KEY_Down, 1 }, { GDK_KEY_Page_Up, -10 }, { GDK_KEY_Page_Down, 10 }
  };
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    if (event->keyval == moves[i].key) {
      put_cursor (self, brres_row_model_get_cursor (self->list) + moves[i].rows);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

/* The object */

static void brres_animation_picker_finalize (GObject *object) {
  g_clear_pointer (&BRRES_ANIMATION_PICKER (object)->scene, brres_scene_unref);
  g_array_unref (BRRES_ANIMATION_PICKER (object)->rows);
  G_OBJECT_CLASS (brres_animation_picker_parent_class)->finalize (object);
}

static void brres_animation_picker_class_init (BrresAnimationPickerClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_animation_picker_finalize;
  chosen_signal = g_signal_new ("chosen", BRRES_TYPE_ANIMATION_PICKER, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/animation/picker.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresAnimationPicker, label);
  gtk_widget_class_bind_template_child (widget_class, BrresAnimationPicker, popover);
  gtk_widget_class_bind_template_child (widget_class, BrresAnimationPicker, search);
  gtk_widget_class_bind_template_child (widget_class, BrresAnimationPicker, list);
  gtk_widget_class_bind_template_child (widget_class, BrresAnimationPicker, nothing);
  gtk_widget_class_bind_template_callback (widget_class, on_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, accept);
}

static void brres_animation_picker_init (BrresAnimationPicker *self) {
  self->rows = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_menu_button_set_direction (GTK_MENU_BUTTON (self), GTK_ARROW_UP);
  /* A menu button comes with an arrow of its own, in the place of the template's child. */
  gtk_widget_destroy (gtk_bin_get_child (GTK_BIN (self)));
  gtk_widget_init_template (GTK_WIDGET (self));
  GtkTreeViewColumn *column = brres_row_model_add_column (self->list, NULL, 0);
  brres_row_model_add_cell (column, TRUE, render_name, self);
  brres_row_model_add_cell (column, FALSE, render_detail, self);
  show_option (self, OPTION_REST);
}

void brres_animation_picker_set_scene (BrresAnimationPicker *self, const BrresModelScene *scene) {
  g_autoptr (BrresModelScene) old G_GNUC_UNUSED = self->scene;
  guint index;
  brres_row_model_show (self->list, 0, NULL);
  self->scene = scene ? brres_scene_ref (scene) : NULL;
  if (scene && g_ptr_array_find (scene->choices, scene->animation, &index))
    show_option (self, (int) index);
  else
    show_option (self, scene && scene->plays_own_animations ? OPTION_OWN : OPTION_REST);
  gtk_widget_set_sensitive (GTK_WIDGET (self), count_choices (self) - get_first_option (self) > 1);
  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    fill (self);
}

BrresAnimationChoice brres_animation_picker_get_choice (BrresAnimationPicker *self) {
  const BrresItem *animation = get_animation (self, self->option);
  return (BrresAnimationChoice){ animation ? animation->uid : 0, self->option == OPTION_REST };
}

void brres_animation_picker_skip (BrresAnimationPicker *self, int rows) {
  int option = self->option + rows;
  if (option >= get_first_option (self) && option < count_choices (self))
    choose (self, option);
}
