/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/why-panel.h"

#include "base/name.h"
#include "model/inspect/node.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

enum {
  CHARACTERS_BEFORE = 12,
  CHARACTERS_AFTER = 4,
  MAX_NAMES_LISTED = 6,
};

struct _BrresWhyPanel {
  GtkBox parent_instance;
  BrresView *view;
  GtkLabel *heading, *reason, *comparison, *passing;
};

G_DEFINE_FINAL_TYPE (BrresWhyPanel, brres_why_panel, GTK_TYPE_BOX)

static void append_marked (GString *markup, const char *text, const char *colour) {
  g_autofree char *part =
      colour ? g_markup_printf_escaped (
                   "<span foreground='%s' weight='bold' underline='single'>%s</span>", colour, text)
             : g_markup_escape_text (text, -1);
  g_string_append (markup, part);
}

/* One column a byte, so that the two names line up. */
static void append_row (GString *markup, const BrresNode *node, guint id, guint end,
                        const char *colour) {
  guint tested = brres_id_char (id);
  guint start = tested - MIN (tested, CHARACTERS_BEFORE);
  g_string_append (markup, start > 0 ? "…" : "");
  for (guint at = start; at < MIN (end, tested + 1 + CHARACTERS_AFTER); at++) {
    char character[2] = { (char) brres_name_char (node->name, node->length, 8 * at) };
    const char *stand_in = *character ? "?" : "·"; /* for an unprintable byte, and past the end */
    append_marked (markup, g_ascii_isprint (*character) ? character : stand_in,
                   at == tested ? colour : NULL);
  }
  g_string_append (markup, end > tested + 1 + CHARACTERS_AFTER ? "… " : "  ");
  for (guint bit = 8; bit-- > 0;)
    append_marked (markup, brres_name_bit (node->name, node->length, 8 * tested + bit) ? "1" : "0",
                   bit == brres_id_bit (id) ? colour : NULL);
}

static void show_comparison (BrresWhyPanel *self, const BrresNode *node, const BrresNode *rival,
                             guint id) {
  g_autofree char *colour =
      brres_colour_to_text (brres_theme_get_palette (GTK_WIDGET (self)).tested);
  g_autoptr (GString) markup = g_string_new (NULL);
  guint end = MAX (node->length, rival->length);
  append_row (markup, node, id, end, colour);
  g_string_append_c (markup, '\n');
  append_row (markup, rival, id, end, colour);
  gtk_label_set_markup (self->comparison, markup->str);
}

static void show_passing (BrresWhyPanel *self, const BrresGroup *group,
                          const BrresExplanation *why) {
  g_autoptr (GString) names = g_string_new (NULL);
  for (guint i = 0; i < MIN (why->n_passing, MAX_NAMES_LISTED); i++) {
    g_string_append (names, i ? ", " : "");
    brres_name_append (names, group->nodes[why->passing[i]].name);
  }
  g_string_append (names, why->n_passing > MAX_NAMES_LISTED ? ", …" : "");
  g_autofree char *markup = g_markup_printf_escaped (
      ngettext ("<a href='select' title='Select it'>%u name</a> passes through it: %s",
                "<a href='select' title='Select them'>%u names</a> pass through it: %s",
                why->n_passing),
      why->n_passing, names->str);
  gtk_label_set_markup (self->passing, why->n_passing ? markup : "");
  gtk_widget_set_visible (GTK_WIDGET (self->passing), why->n_passing > 0);
}

static void update (BrresWhyPanel *self) {
  guint entry = self->view ? brres_view_get_cursor (self->view) : 0;
  gtk_widget_set_visible (GTK_WIDGET (self), entry > 0);
  if (entry == 0)
    return;
  const BrresGroup *group = brres_view_get_group (self->view);
  g_autoptr (BrresExplanation) why = brres_explanation_new (group, entry);
  guint id = group->nodes[entry].id;
  g_autofree char *heading = why->is_inserted && why->insertion.id != id
                                 ? g_strdup_printf (_ ("Why %u and not %u?"), why->insertion.id, id)
                                 : g_strdup_printf (_ ("Why %u?"), id);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->reason, why->reason);
  gtk_widget_set_visible (GTK_WIDGET (self->comparison), why->is_inserted);
  if (why->is_inserted)
    show_comparison (self, &group->nodes[entry], &group->nodes[why->insertion.rival],
                     why->insertion.id);
  show_passing (self, group, why);
}

static gboolean select_passing (BrresWhyPanel *self) {
  const BrresGroup *group = brres_view_get_group (self->view);
  guint entry = brres_view_get_cursor (self->view);
  g_autoptr (BrresExplanation) why = brres_explanation_new (group, entry);
  g_autofree gboolean *selected = g_new0 (gboolean, group->n_nodes);
  for (guint i = 0; i < why->n_passing; i++)
    selected[why->passing[i]] = TRUE;
  brres_view_select_many (self->view, selected, entry);
  return TRUE;
}

static void on_view_changed (BrresWhyPanel *self, guint changes) {
  if (changes & (BRRES_VIEW_TREE | BRRES_VIEW_SELECTION))
    update (self);
}

static void brres_why_panel_dispose (GObject *object) {
  g_clear_object (&BRRES_WHY_PANEL (object)->view);
  G_OBJECT_CLASS (brres_why_panel_parent_class)->dispose (object);
}

static void brres_why_panel_class_init (BrresWhyPanelClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_why_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/inspector/why-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresWhyPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresWhyPanel, reason);
  gtk_widget_class_bind_template_child (widget_class, BrresWhyPanel, comparison);
  gtk_widget_class_bind_template_child (widget_class, BrresWhyPanel, passing);
  gtk_widget_class_bind_template_callback (widget_class, select_passing);
}

static void brres_why_panel_init (BrresWhyPanel *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_why_panel_set_view (BrresWhyPanel *self, BrresView *view) {
  self->view = g_object_ref (view);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)),
                           "notify::gtk-application-prefer-dark-theme", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  update (self);
}
