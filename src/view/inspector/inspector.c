/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/inspector.h"

#include "base/name.h"
#include "model/teach/figures.h"
#include "view/inspector/why-panel.h"
#include "view/state/labels.h"
#include "view/widgets/target-list.h"

#include <glib/gi18n.h>

struct _BrresInspector {
  GtkBox parent_instance;
  BrresView *view;
  GtkLabel *title, *subtitle, *users_heading;
  BrresNodeFields *fields;
  GtkContainer *details;
  BrresWhyPanel *why;
  GtkWidget *users_section, *users_frame;
  BrresTargetList *users;
};

G_DEFINE_FINAL_TYPE (BrresInspector, brres_inspector, GTK_TYPE_BOX)

static void add_fact (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

static void add_fact (GString *text, const char *format, ...) {
  g_string_append (text, text->len ? " · " : "");
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void describe_part (GString *text, const BrresPart *part) {
  g_autofree char *what = brres_part_describe (part);
  gsize size = brres_span_of (part->bytes).size + brres_span_of (part->payload).size;
  g_autofree char *shown_size = g_format_size (size);
  add_fact (text, "%s", what);
  if (size > 0)
    add_fact (text, "%s", shown_size);
}

static void describe_entry (GString *text, BrresView *view, guint entry) {
  const BrresGroup *group = brres_view_get_group (view);
  const BrresNode *node = &group->nodes[entry];
  const BrresItem *part =
      brres_view_is_previewing (view) ? NULL : brres_target_get_part (brres_view_get_target (view));
  if (part)
    describe_part (text, part->part);
  else
    add_fact (text, "%s", brres_group_kind_noun (group->kind));
  add_fact (text, _ ("entry %u"), entry);
  BrresLookup lookup =
      brres_tree_lookup (group->nodes, group->n_nodes, node->name, node->length, NULL);
  if (lookup.reached == entry)
    add_fact (text, ngettext ("found in %u test", "found in %u tests", lookup.n_steps),
              lookup.n_steps);
  else
    add_fact (text, "%s", _ ("⚠ the game cannot find it"));
}

static void describe_item (GString *text, const BrresItem *item) {
  if (!item->is_section)
    describe_part (text, item->part);
  if (!item->group)
    return;
  guint n_entries = item->group->n_nodes - 1;
  add_fact (text, ngettext ("%u entry", "%u entries", n_entries), n_entries);
  BrresFigures figures = brres_figures_measure (item->group);
  g_autofree char *sentences = brres_figures_describe (&figures);
  g_string_append_printf (text, "\n\n%s\n\n%s", sentences, _ ("The root node:"));
}

static void show_heading (BrresInspector *self) {
  const BrresItem *item = brres_view_get_item (self->view);
  guint entry = brres_view_get_cursor (self->view);
  if (!item)
    return;
  g_autofree char *title =
      entry ? brres_name_to_text (brres_view_get_group (self->view)->nodes[entry].name)
            : brres_label_item (item);
  g_autoptr (GString) subtitle = g_string_new (NULL);
  if (entry)
    describe_entry (subtitle, self->view, entry);
  else
    describe_item (subtitle, item);
  subtitle->str[0] = g_ascii_toupper (subtitle->str[0]);
  gtk_label_set_text (self->title, *title ? title : _ ("(no name)"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), title);
  gtk_label_set_text (self->subtitle, subtitle->str);
}

static GArray *list_targets (const BrresBindings *bindings, const BrresBinding *binding) {
  GArray *targets = g_array_new (FALSE, FALSE, sizeof (BrresTarget));
  for (guint i = 0; i < binding->n_targets; i++) {
    BrresTarget target = brres_binding_get_target (bindings, binding, i);
    g_array_append_val (targets, target);
  }
  return targets;
}

static void show_users (BrresInspector *self) {
  const BrresAnalysis *analysis = brres_view_get_analysis (self->view);
  BrresTarget target = brres_view_get_target (self->view);
  if (!analysis || !target.item || brres_view_is_previewing (self->view))
    target.item = NULL;
  const BrresBinding *own =
      target.item && target.entry ? brres_bindings_find_own (analysis->bindings, target) : NULL;
  gboolean can_be_used = target.item && brres_target_get_namespace (target) < BRRES_N_NAMESPACES;
  GArray *targets = own           ? list_targets (analysis->bindings, own)
                    : can_be_used ? brres_bindings_get_users (analysis->bindings, target)
                                  : NULL;
  guint count = targets ? targets->len : 0;
  g_autofree char *heading =
      own     ? g_strdup (count ? _ ("Resolves to") : _ ("Resolves to nothing that is open"))
      : count ? g_strdup_printf (_ ("Used by %u"), count)
              : g_strdup (_ ("Nothing refers to it by name"));
  gtk_label_set_text (self->users_heading, heading);
  gtk_widget_set_visible (self->users_section, targets != NULL);
  gtk_widget_set_visible (self->users_frame, count > 0);
  brres_target_list_set_targets (self->users, targets);
}

static void on_view_changed (BrresInspector *self, guint changes) {
  if (changes & (BRRES_VIEW_FILES | BRRES_VIEW_TREE | BRRES_VIEW_SELECTION))
    show_heading (self);
  if (changes & (BRRES_VIEW_ANALYSIS | BRRES_VIEW_SELECTION))
    show_users (self);
}

static void brres_inspector_finalize (GObject *object) {
  g_clear_object (&BRRES_INSPECTOR (object)->view);
  G_OBJECT_CLASS (brres_inspector_parent_class)->finalize (object);
}

static void brres_inspector_class_init (BrresInspectorClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_inspector_finalize;
  g_type_ensure (BRRES_TYPE_NODE_FIELDS);
  g_type_ensure (BRRES_TYPE_TARGET_LIST);
  g_type_ensure (BRRES_TYPE_WHY_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/inspector/inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, title);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, subtitle);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, fields);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, details);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, why);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_section);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_heading);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users_frame);
  gtk_widget_class_bind_template_child (widget_class, BrresInspector, users);
}

static void brres_inspector_init (BrresInspector *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}

void brres_inspector_set_view (BrresInspector *self, BrresView *view, GActionMap *actions) {
  self->view = g_object_ref (view);
  brres_node_fields_set_view (self->fields, view, actions);
  brres_why_panel_set_view (self->why, view);
  brres_target_list_set_view (self->users, view, FALSE);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
}

void brres_inspector_add_details (BrresInspector *self, GtkWidget *panel) {
  gtk_container_add (self->details, panel);
}

BrresNodeFields *brres_inspector_get_fields (BrresInspector *self) {
  return self->fields;
}
