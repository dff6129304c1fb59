/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/start-page.h"

#include "view/actions/file/new.h"
#include "view/actions/file/recent.h"
#include "view/tree/canvas.h"
#include "view/widgets/actions.h"

enum {
  MAX_RECENT = 3, /* so that the lessons stay in sight; the File menu has more */
};

struct _BrresStartPage {
  GtkBox parent_instance;
  GtkWidget *sample_button, *recent_heading;
  GtkContainer *lessons, *recent_files;
  BrresCanvas *canvas;
  gboolean is_filled;
};

G_DEFINE_FINAL_TYPE (BrresStartPage, brres_start_page, GTK_TYPE_BOX)

static void list_menu (GtkContainer *box, GMenuModel *menu, int limit) {
  gtk_container_foreach (box, (GtkCallback) (GCallback) gtk_widget_destroy, NULL);
  for (int i = 0; i < MIN (g_menu_model_get_n_items (menu), limit); i++) {
    g_autofree char *name = NULL;
    g_autofree char *action = NULL;
    g_autofree char *tooltip = NULL;
    g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &name);
    g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
    g_menu_model_get_item_attribute (menu, i, "tooltip", "s", &tooltip);
    g_autoptr (GVariant) target =
        g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "action-target",
                                      target, "action-name", action, "tooltip-text", tooltip, NULL);
    gtk_container_add (GTK_CONTAINER (button),
                       g_object_new (GTK_TYPE_LABEL, "label", name, "use-underline", TRUE, "xalign",
                                     0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                                     NULL));
    gtk_container_add (box, button);
    gtk_widget_show_all (button);
  }
}

static void list_recent (BrresStartPage *self) {
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_autoptr (GMenuModel) files = brres_recent_list ();
  list_menu (self->recent_files, files, MAX_RECENT);
  gtk_widget_set_visible (GTK_WIDGET (self->recent_files), g_menu_model_get_n_items (files) > 0);
  gtk_widget_set_visible (self->recent_heading, g_menu_model_get_n_items (files) > 0);
}

static void list_lessons (BrresStartPage *self) {
  if (self->lessons) /* or else the page has been destroyed */
    list_menu (self->lessons, G_MENU_MODEL (brres_get_menu ("lesson-menu")), G_MAXINT);
}

/* None of this is needed when the program starts with a file. */
static void fill (BrresStartPage *self) {
  self->is_filled = TRUE;
  g_signal_connect_object (gtk_recent_manager_get_default (), "changed", G_CALLBACK (list_recent),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (brres_get_menu ("lesson-menu"), "items-changed",
                           G_CALLBACK (list_lessons), self, G_CONNECT_SWAPPED);
  list_lessons (self);

  g_autoptr (BrresView) view = brres_view_new ();
  brres_canvas_set_view (self->canvas, view);
  brres_canvas_set_layout (self->canvas, BRRES_LAYOUT_TREE);
  brres_workspace_add (brres_view_get_workspace (view), brres_sample_document_new ());
  brres_view_set_story (view, BRRES_STORY_LOOKUP, "HandL");
  brres_canvas_set_whole_tree (self->canvas, TRUE);
}

static void brres_start_page_map (GtkWidget *widget) {
  BrresStartPage *self = BRRES_START_PAGE (widget);
  if (!self->is_filled)
    fill (self);
  GTK_WIDGET_CLASS (brres_start_page_parent_class)->map (widget);
  list_recent (self);
}

static void brres_start_page_grab_focus (GtkWidget *widget) {
  gtk_widget_grab_focus (BRRES_START_PAGE (widget)->sample_button);
}

static void brres_start_page_class_init (BrresStartPageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->map = brres_start_page_map;
  widget_class->grab_focus = brres_start_page_grab_focus;
  g_type_ensure (BRRES_TYPE_CANVAS);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStartPage, sample_button);
  gtk_widget_class_bind_template_child (widget_class, BrresStartPage, recent_heading);
  gtk_widget_class_bind_template_child (widget_class, BrresStartPage, recent_files);
  gtk_widget_class_bind_template_child (widget_class, BrresStartPage, lessons);
  gtk_widget_class_bind_template_child (widget_class, BrresStartPage, canvas);
}

static void brres_start_page_init (BrresStartPage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
