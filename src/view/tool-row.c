/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/tool-row.h"

#include "view/widgets/actions.h"

#include <glib/gi18n.h>

struct _BrresToolRow {
  GtkBox parent_instance;
  GtkWidget *pages, *skeleton_button, *gallery_button, *tools, *leave_button;
  GtkContainer *field_slot;
  GtkButton *beside_button;
  GtkMenuButton *beside_menu;
};

G_DEFINE_FINAL_TYPE (BrresToolRow, brres_tool_row, GTK_TYPE_BOX)

static const struct {
  const char *page, *label;
} beside_labels[] = {
  { "preview", N_ ("3D Beside") },      { "skeleton", N_ ("Skeleton Beside") },
  { "gallery", N_ ("Gallery Beside") }, { "table", N_ ("Table Beside") },
  { "bytes", N_ ("Bytes Beside") },
};

static void on_arranged (BrresToolRow *self, BrresWorkArea *work_area) {
  const char *second = brres_work_area_get_second (work_area);
  for (gsize i = 0; i < G_N_ELEMENTS (beside_labels); i++) {
    const char *label = _ (beside_labels[i].label);
    if (g_str_equal (beside_labels[i].page, second) &&
        !g_str_equal (label, gtk_button_get_label (self->beside_button)))
      gtk_button_set_label (self->beside_button, label);
  }
  gtk_widget_set_visible (self->skeleton_button, brres_work_area_can_show (work_area, "skeleton"));
  gtk_widget_set_visible (self->gallery_button, brres_work_area_can_show (work_area, "gallery"));
}

/* A click on the button of the page that shows would leave no button pressed. */
static void keep_pressed (GtkToggleButton *button) {
  GActionGroup *actions = gtk_widget_get_action_group (GTK_WIDGET (button), "win");
  g_autoptr (GVariant) page = actions ? g_action_group_get_action_state (actions, "page") : NULL;
  if (page &&
      g_variant_equal (page, gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button))))
    gtk_toggle_button_set_active (button, TRUE);
}

static void watch_page_button (GtkWidget *button, gpointer data G_GNUC_UNUSED) {
  g_signal_connect (button, "toggled", G_CALLBACK (keep_pressed), NULL);
}

static void brres_tool_row_class_init (BrresToolRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/tool-row.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, pages);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, skeleton_button);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, gallery_button);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, tools);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, leave_button);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, field_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, beside_button);
  gtk_widget_class_bind_template_child (widget_class, BrresToolRow, beside_menu);
}

static void brres_tool_row_init (BrresToolRow *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_container_foreach (GTK_CONTAINER (self->pages), watch_page_button, NULL);
}

void brres_tool_row_set_up (BrresToolRow *self, BrresWorkArea *work_area, GtkWidget *field) {
  gtk_container_add (self->field_slot, field);
  gtk_widget_show (field);
  gtk_menu_button_set_menu_model (self->beside_menu, G_MENU_MODEL (brres_get_menu ("beside-menu")));
  g_signal_connect_object (work_area, "arranged", G_CALLBACK (on_arranged), self,
                           G_CONNECT_SWAPPED);
}

void brres_tool_row_set_presenting (BrresToolRow *self, gboolean presenting) {
  gtk_widget_set_visible (self->pages, !presenting);
  gtk_widget_set_visible (self->tools, !presenting);
  gtk_widget_set_visible (self->leave_button, presenting);
}
