/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/inspector.h"

#include "base/name.h"
#include "model/edit/materials/draft.h"
#include "model/inspect/describe.h"
#include "model/teach/figures.h"
#include "view/inspector/node-fields.h"
#include "view/inspector/why-panel.h"
#include "view/project/other-users.h"
#include "view/state/labels.h"
#include "view/widgets/context-menu.h"
#include "view/widgets/target-list.h"
#include "view/widgets/theme.h"

#include <glib/gi18n.h>

struct _BrresInspector {
  GtkBox parent_instance;
  BrresView *view;
  GtkLabel *title, *subtitle;
  GtkWidget *texture_commands, *replace_button;
  GtkContainer *details_slot;
  GtkWidget *node_section, *edit_button;
  GtkLabel *standing, *figures;
  BrresNodeFields *fields;
  BrresWhyPanel *why;
  GtkWidget *users_section, *users_frame;
  GtkLabel *users_heading;
  BrresTargetList *users;
};

G_DEFINE_FINAL_TYPE (BrresInspector, brres_inspector, GTK_TYPE_BOX)

static void add_fact (GString *text, const char *fact) {
  if (fact)
    g_string_append_printf (text, "%s%s", text->len ? " · " : "", fact);
}

static void describe_file (GString *text, const BrresItem *item) {
  g_autofree char *what = brres_part_describe (item->part);
  g_autofree char *size = brres_item_describe_size (item);
  if (item->part->kind == BRRES_PART_SUBFILE)
    add_fact (text, brres_target_get_noun (brres_item_as_target (item)));
  add_fact (text, what);
  add_fact (text, size);
}

static void describe_entry (GString *text, BrresView *view) {
  const BrresItem *item = brres_view_get_item (view);
  const BrresItem *file =
      brres_view_shows_draft (view) ? NULL : brres_target_get_part (brres_view_get_target (view));
  if (file) {
    describe_file (text, file);
    return;
  }
  g_autofree char *owner = brres_label_item (brres_item_get_part (item));
  if (item->group->kind == BRRES_GROUP_TEXTURE_LINKS) {
    g_string_printf (text, _ ("texture that the model %s uses"), owner);
    return;
  }
  /* Translators: such as "bone in FitMario00". */
  g_string_printf (text, _ ("%s in %s"), brres_group_kind_noun (item->group->kind), owner);
}

static void describe_item (GString *text, const BrresItem *item) {
  guint n_entries = item->group ? item->group->n_nodes - 1 : 0;
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u entry", "%u entries", n_entries), n_entries);
  if (!item->is_section)
    describe_file (text, item);
  if (item->group)
    add_fact (text, count);
}

static void show_heading (BrresInspector *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  guint entry = brres_view_get_cursor (self->view);
  g_autofree char *title =
      entry ? brres_name_to_text (brres_view_get_group (self->view)->nodes[entry].name)
            : brres_label_item (item);
  g_autoptr (GString) subtitle = g_string_new (NULL);
  if (entry)
    describe_entry (subtitle, self->view);
  else
    describe_item (subtitle, item);
  subtitle->str[0] = g_ascii_toupper (subtitle->str[0]);
  gtk_label_set_text (self->title, *title ? title : _ ("(no name)"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), title);
  gtk_label_set_text (self->subtitle, subtitle->str);
}

/* Where an entry stands in its group, and whether the game finds it there. */
static char *describe_standing (const BrresGroup *group, guint entry, gboolean *is_lost) {
  const BrresNode *node = &group->nodes[entry];
  BrresLookup lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, node->name, node->length, NULL);
  *is_lost = lookup.reached != entry;
  if (*is_lost)
    return g_strdup_printf (_ ("Entry %u. The look-up of its name misses it."), entry);
  return g_strdup_printf (ngettext ("Entry %u. The game finds it in %u test.",
                                    "Entry %u. The game finds it in %u tests.", lookup.n_steps),
                          entry, lookup.n_steps);
}

static char *describe_figures (const BrresGroup *group) {
  BrresFigures figures = brres_figures_measure (group);
  return brres_figures_describe (&figures);
}

static void show_node (BrresInspector *self) {
  const BrresGroup *group = brres_view_get_group (self->view);
  guint entry = brres_view_get_cursor (self->view);
  gtk_widget_set_visible (self->node_section, group != NULL);
  if (!group)
    return;
  gboolean is_lost = FALSE;
  g_autofree char *standing = entry ? describe_standing (group, entry, &is_lost)
                                    : g_strdup (_ ("Every look-up starts at the root node:"));
  g_autofree char *figures = entry ? NULL : describe_figures (group);
  gtk_label_set_text (self->standing, standing);
  brres_widget_set_class (GTK_WIDGET (self->standing), "problem", is_lost);
  gtk_label_set_text (self->figures, figures ? figures : "");
  gtk_widget_set_visible (GTK_WIDGET (self->figures), figures != NULL);
  gtk_widget_set_sensitive (self->edit_button, !brres_view_shows_draft (self->view));
}

static GArray *list_targets (const BrresBindings *bindings, const BrresBinding *binding) {
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < binding->n_targets; i++) {
    BrresTarget target = brres_binding_get_target (bindings, binding, i);
    g_array_append_val (targets, target);
  }
  return targets;
}

/* A reference, such as a track, lists what it names. Anything else lists what names it. */
static char *name_users (gboolean is_reference, guint count) {
  if (is_reference)
    return g_strdup (count ? _ ("It refers to") : _ ("No open file has what it names"));
  if (count == 0)
    return g_strdup (_ ("No open file refers to it"));
  return g_strdup_printf (_ ("Used by %u"), count);
}

static void show_users (BrresInspector *self) {
  const BrresAnalysis *analysis = brres_view_get_analysis (self->view);
  BrresTarget target = brres_view_get_target (self->view);
  if (!analysis || !target.item || brres_view_shows_draft (self->view))
    target.item = NULL;
  const BrresBinding *own =
      target.item && target.entry
          ? brres_bindings_find_own (brres_view_get_bindings (self->view), target)
          : NULL;
  gboolean can_be_used = target.item && brres_target_get_namespace (target) < BRRES_N_NAMESPACES;
  GArray *targets = own ? list_targets (brres_view_get_bindings (self->view), own)
                    : can_be_used
                        ? brres_bindings_get_users (brres_view_get_bindings (self->view), target)
                        : NULL;
  if (targets && brres_is_material (NULL, target)) { /* objects go by its index, and not its name */
    g_autoptr (GArray) objects = brres_material_list_objects (target);
    g_array_prepend_vals (targets, objects->data, objects->len);
  }
  guint count = targets ? targets->len : 0;
  g_autofree char *heading = name_users (own != NULL, count);
  gtk_label_set_text (self->users_heading, heading);
  gtk_widget_set_visible (self->users_section, targets != NULL);
  gtk_widget_set_visible (self->users_frame, count > 0);
  brres_target_list_set_targets (self->users, targets);
}

static void on_view_changed (BrresInspector *self, guint changes) {
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !brres_view_get_item (self->view)) {
    brres_target_list_set_targets (self->users, NULL);
    return;
  }
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_TREE | BRRES_VIEW_SELECTION)) {
    show_heading (self);
    show_node (self);
  }
  if (changes & (BRRES_VIEW_ANALYSIS | BRRES_VIEW_SELECTION))
    show_users (self);
}

static void brres_inspector_map (GtkWidget *widget) {
  GTK_WIDGET_CLASS (brres_inspector_parent_class)->map (widget);
  on_view_changed (BRRES_INSPECTOR (widget), BRRES_VIEW_SELECTION);
}

static void show_more (GtkWidget *button) {
  GdkRectangle place;
  gtk_widget_get_allocation (button, &place);
  brres_context_menu_show (button, NULL, &place);
}

void brres_inspector_edit_node (BrresInspector *self) {
  brres_node_fields_edit (self->fields);
}

gboolean brres_inspector_commit (BrresInspector *self) {
  return brres_node_fields_commit (self->fields);
}

static void brres_inspector_finalize (GObject *object) {
  g_clear_object (&BRRES_INSPECTOR (object)->view);
  G_OBJECT_CLASS (brres_inspector_parent_class)->finalize (object);
}

static void brres_inspector_class_init (BrresInspectorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_inspector_finalize;
  widget_class->map = brres_inspector_map;
  g_type_ensure (BRRES_TYPE_NODE_FIELDS);
  g_type_ensure (BRRES_TYPE_TARGET_LIST);
  g_type_ensure (BRRES_TYPE_WHY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, title);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, subtitle);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, texture_commands);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, replace_button);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, details_slot);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, node_section);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, edit_button);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, standing);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, figures);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, fields);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, why);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_section);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_heading);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_frame);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_callback (widget_class, brres_inspector_edit_node);
}

static void brres_inspector_init (BrresInspector *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_show_all (GTK_WIDGET (self));
  g_object_bind_property (self->replace_button, "sensitive", self->texture_commands, "visible",
                          G_BINDING_SYNC_CREATE);
}

BrresInspector *brres_inspector_new (BrresView *view, GtkWidget *details) {
  BrresInspector *self = g_object_new (BRRES_TYPE_INSPECTOR, NULL);
  self->view = g_object_ref (view);
  gtk_container_add (self->details_slot, details);
  brres_node_fields_set_view (self->fields, view);
  brres_why_panel_set_view (self->why, view);
  brres_target_list_set_view (self->users, view);
  gtk_container_add (GTK_CONTAINER (self), brres_other_users_new (view));
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  return self;
}
