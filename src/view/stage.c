/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/stage.h"

#include "model/document/path.h"
#include "view/bytes/bytes-page.h"
#include "view/tree/table.h"
#include "view/widgets/accessibility.h"
#include "view/widgets/actions.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

#define ZOOM_STEP 1.25
#define FLASH_SECONDS 4

struct _BrresStage {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkWidget *toolbar;
  GtkButton *fit_button;
  GtkStack *pages;
  GtkLabel *no_group, *hint, *flash;
  guint flash_timer;
  BrresCanvas *canvas;
  BrresTable *table;
  BrresBytesPage *bytes;
  BrresNameEditor *editor;
  GtkBox *side_panes;
  const char *page;                             /* interned: tree, size, table, bytes or preview */
  gboolean shows_side_panes, showed_side_panes; /* the latter before a presentation */
};

G_DEFINE_FINAL_TYPE (BrresStage, brres_stage, GTK_TYPE_BOX)

static gboolean is_on (const BrresStage *self, const char *page) {
  return strcmp (self->page, page) == 0;
}

static void fit_side_panes (BrresStage *self) {
  g_autoptr (GList) panes = gtk_container_get_children (GTK_CONTAINER (self->side_panes));
  gboolean any = FALSE;
  for (const GList *pane = panes; pane; pane = pane->next)
    any |= gtk_widget_get_visible (pane->data);
  gtk_widget_set_visible (GTK_WIDGET (self->side_panes),
                          any && self->shows_side_panes && !is_on (self, "bytes"));
}

static void explain_no_group (BrresStage *self, const BrresItem *item) {
  g_autofree char *what = brres_part_describe (item->part);
  g_autofree char *text = g_strdup_printf (
      item->part->children->len ? _ ("%s\n\nChoose something in it from the outline.")
                                : _ ("%s\n\nIt has no resource group to draw."),
      what);
  text[0] = g_ascii_toupper (text[0]);
  gtk_label_set_text (self->no_group, text);
}

static void show_hint (BrresStage *self) {
  const BrresGroup *group = brres_view_get_group (self->view);
  gboolean is_empty = group && group->n_nodes == 1 && !brres_view_is_previewing (self->view);
  gtk_widget_set_visible (GTK_WIDGET (self->hint),
                          is_empty && !is_on (self, "bytes") && !is_on (self, "preview"));
  if (is_empty)
    gtk_label_set_text (self->hint,
                        group->kind == BRRES_GROUP_SCRATCH
                            ? _ ("This group has only its root.\nPress Insert to add a name, and "
                                 "watch the tree grow.")
                            : _ ("This group has only its root.\nPress Insert to add to it."));
}

static void show_page (BrresStage *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  gboolean has_group = item && item->group;
  gboolean is_canvas = is_on (self, "tree") || is_on (self, "size");
  gboolean needs_group = is_canvas || is_on (self, "table");
  if (item && !has_group)
    explain_no_group (self, item);
  brres_stack_show_only (self->pages, !has_group && needs_group ? "no-group"
                                      : is_canvas               ? "canvas"
                                                                : self->page);
  fit_side_panes (self);
  show_hint (self);
  brres_action_set_enabled (self->actions, "zoom-reset", has_group && is_canvas);
  static const char *const names[] = { "zoom-in", "zoom-out", "fit" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    brres_action_set_enabled (self->actions, names[i],
                              (has_group && is_canvas) || is_on (self, "preview"));
}

static void on_view_changed (BrresStage *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_ITEM))
    show_page (self);
  else if (changes & BRRES_VIEW_TREE)
    show_hint (self);
}

static void on_zoom_changed (BrresStage *self) {
  double zoom;
  g_object_get (self->canvas, "zoom", &zoom, NULL);
  g_autofree char *label =
      zoom < 0.01 ? g_strdup (_ ("Fit · <1%")) : g_strdup_printf (_ ("Fit · %.0f%%"), 100 * zoom);
  if (strcmp (label, gtk_button_get_label (self->fit_button)) != 0)
    gtk_button_set_label (self->fit_button, label);
}

static void change_page (BrresStage *self, GVariant *page) {
  brres_name_editor_cancel (self->editor);
  self->page = g_intern_string (g_variant_get_string (page, NULL));
  if (is_on (self, "tree"))
    brres_canvas_set_layout (self->canvas, BRRES_LAYOUT_TREE);
  else if (is_on (self, "size"))
    brres_canvas_set_layout (self->canvas, BRRES_LAYOUT_SIZE);
  show_page (self);
  brres_stage_focus_page (self);
}

static void change_side_panes (BrresStage *self, GVariant *shown) {
  self->shows_side_panes = g_variant_get_boolean (shown);
  fit_side_panes (self);
}

static void change_comparing (BrresStage *self, GVariant *comparing) {
  brres_canvas_set_comparing (self->canvas, g_variant_get_boolean (comparing));
}

static gboolean pass_to_preview (BrresStage *self, const char *action) {
  if (is_on (self, "preview"))
    brres_activate_action (GTK_WIDGET (self), action);
  return is_on (self, "preview");
}

static void zoom_in (BrresStage *self) {
  if (!pass_to_preview (self, "preview-zoom-in"))
    brres_canvas_zoom_by (self->canvas, ZOOM_STEP);
}

static void zoom_out (BrresStage *self) {
  if (!pass_to_preview (self, "preview-zoom-out"))
    brres_canvas_zoom_by (self->canvas, 1 / ZOOM_STEP);
}

static void zoom_reset (BrresStage *self) {
  brres_canvas_zoom_to (self->canvas, 1);
}

static void fit (BrresStage *self) {
  if (!pass_to_preview (self, "preview-frame-all"))
    brres_canvas_fit (self->canvas);
}

static void brres_stage_dispose (GObject *object) {
  BrresStage *self = BRRES_STAGE (object);
  g_clear_handle_id (&self->flash_timer, g_source_remove);
  if (self->view)
    g_signal_handlers_disconnect_by_data (self->canvas, self);
  G_OBJECT_CLASS (brres_stage_parent_class)->dispose (object);
  g_clear_object (&self->view);
}

static void brres_stage_class_init (BrresStageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->dispose = brres_stage_dispose;
  g_type_ensure (BRRES_TYPE_BYTES_PAGE);
  g_type_ensure (BRRES_TYPE_CANVAS);
  g_type_ensure (BRRES_TYPE_NAME_EDITOR);
  g_type_ensure (BRRES_TYPE_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresStage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, fit_button);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, pages);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, no_group);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, hint);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, flash);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, canvas);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, table);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, bytes);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, editor);
  gtk_widget_class_bind_template_child (widget_class, BrresStage, side_panes);
  gtk_widget_class_bind_template_callback (widget_class, on_zoom_changed);
}

static void brres_stage_init (BrresStage *self) {
  self->page = "tree";
  self->shows_side_panes = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void add_actions (BrresStage *self) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("zoom-in", zoom_in, "<Primary>plus", "<Primary>equal", "<Primary>KP_Add"),
    BRRES_ACTION ("zoom-out", zoom_out, "<Primary>minus", "<Primary>KP_Subtract"),
    BRRES_ACTION ("zoom-reset", zoom_reset, "<Primary>0"),
    BRRES_ACTION ("fit", fit, "<Primary>9"),
    BRRES_ACTION ("focus-page", brres_stage_focus_page, "F6"),
  };
  GActionMap *map = self->actions;
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), self);
  brres_action_add_with_state (map, "page", g_variant_new_string (self->page),
                               G_CALLBACK (change_page), self);
  brres_action_add_with_state (map, "compare", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_comparing), self);
  brres_action_add_with_state (map, "side-pane", g_variant_new_boolean (TRUE),
                               G_CALLBACK (change_side_panes), self);
  brres_action_set_keys ("win.page::tree", "<Primary>1");
  brres_action_set_keys ("win.page::size", "<Primary>2");
  brres_action_set_keys ("win.page::table", "<Primary>3");
  brres_action_set_keys ("win.page::bytes", "<Primary>4");
  brres_action_set_keys ("win.page::preview", "<Primary>5");
  brres_action_set_keys ("win.compare", "F7");
  brres_action_set_keys ("win.side-pane", "F3");
}

void brres_stage_set_view (BrresStage *self, BrresView *view, GActionMap *actions) {
  self->view = g_object_ref (view);
  self->actions = actions;
  add_actions (self);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  brres_canvas_set_view (self->canvas, view);
  brres_table_set_view (self->table, view);
  brres_bytes_page_set_view (self->bytes, view, actions);
  brres_name_editor_set_view (self->editor, view, self->canvas);
  show_page (self);
}

BrresCanvas *brres_stage_get_canvas (BrresStage *self) {
  return self->canvas;
}

BrresNameEditor *brres_stage_get_editor (BrresStage *self) {
  return self->editor;
}

void brres_stage_add_page (BrresStage *self, const char *name, GtkWidget *page) {
  gtk_stack_add_named (self->pages, page, name);
}

void brres_stage_add_side_pane (BrresStage *self, GtkWidget *pane) {
  gtk_box_pack_start (self->side_panes, pane, TRUE, TRUE, 0);
  g_signal_connect_object (pane, "notify::visible", G_CALLBACK (fit_side_panes), self,
                           G_CONNECT_SWAPPED);
  fit_side_panes (self);
}

void brres_stage_set_presenting (BrresStage *self, gboolean presenting) {
  if (presenting)
    self->showed_side_panes = self->shows_side_panes;
  gtk_widget_set_visible (self->toolbar, !presenting);
  g_action_group_change_action_state (
      G_ACTION_GROUP (self->actions), "side-pane",
      g_variant_new_boolean (!presenting && self->showed_side_panes));
  brres_canvas_set_presenting (self->canvas, presenting);
  brres_stage_focus_page (self);
}

void brres_stage_focus_page (BrresStage *self) {
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  if (!brres_view_get_item (self->view))
    return;
  if (page == GTK_WIDGET (self->canvas))
    gtk_widget_grab_focus (page);
  else if (gtk_widget_is_ancestor (GTK_WIDGET (self->table), page))
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
  else if (!gtk_container_get_focus_child (GTK_CONTAINER (self->pages)))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static gboolean end_flash (gpointer data) {
  BrresStage *self = data;
  self->flash_timer = 0;
  gtk_widget_hide (GTK_WIDGET (self->flash));
  return G_SOURCE_REMOVE;
}

void brres_stage_flash (BrresStage *self, const char *text) {
  gtk_label_set_text (self->flash, text);
  gtk_widget_show (GTK_WIDGET (self->flash));
  brres_announce (GTK_WIDGET (self), text);
  g_clear_handle_id (&self->flash_timer, g_source_remove);
  self->flash_timer = g_timeout_add_seconds (FLASH_SECONDS, end_flash, self);
}
