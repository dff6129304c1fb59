/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/inspector/problem-list.h"

#include "model/inspect/node.h"
#include "view/actions/perform.h"
#include "view/state/labels.h"
#include "view/widgets/actions.h"
#include "view/widgets/row-model.h"

#include <glib/gi18n.h>

typedef struct {
  const BrresSnapshot *snapshot;
  const BrresProblem *problem;
} Row;

struct _BrresProblemList {
  GtkBox parent_instance;
  BrresView *view;
  GActionMap *actions;
  GtkLabel *heading, *detail;
  GtkButton *notes_toggle;
  GtkWidget *body;
  GtkTreeView *list;
  GArray *rows;
  guint n_errors, n_notes;
  gboolean shows_notes, syncing;
};

G_DEFINE_FINAL_TYPE (BrresProblemList, brres_problem_list, GTK_TYPE_BOX)

static const Row *get_chosen (BrresProblemList *self) {
  int row = brres_row_model_get_cursor (self->list);
  return row < 0 ? NULL : &g_array_index (self->rows, Row, row);
}

static void show_row (GtkTreeViewColumn *column G_GNUC_UNUSED, GtkCellRenderer *cell,
                      GtkTreeModel *model G_GNUC_UNUSED, GtkTreeIter *iter, gpointer data) {
  const BrresProblemList *self = data;
  const Row *row = &g_array_index (self->rows, Row, brres_row_model_get_row (iter));
  BrresTarget target = brres_snapshot_locate (row->snapshot, row->problem);
  g_autofree char *place = brres_label_place (target);
  g_autofree char *text = g_strconcat (
      brres_problem_code_is_error (row->problem->code) ? "⚠ " : "ⓘ ", row->problem->message, NULL);
  brres_row_model_set_two_lines (cell, text, place);
}

typedef enum {
  RANK_HIDES_NAMES,
  RANK_ERROR,
  RANK_NOTE,
  N_RANKS,
} Rank;

static void add_rows (BrresProblemList *self, const BrresSnapshot *snapshot,
                      const GPtrArray *problems, Rank wanted) {
  for (guint i = 0; i < problems->len; i++) {
    Row row = { snapshot, problems->pdata[i] };
    Rank rank = !brres_problem_code_is_error (row.problem->code) ? RANK_NOTE
                : row.problem->n_victims                         ? RANK_HIDES_NAMES
                                                                 : RANK_ERROR;
    if (rank != wanted)
      continue;
    (*(rank == RANK_NOTE ? &self->n_notes : &self->n_errors))++;
    if (rank != RANK_NOTE || self->shows_notes)
      g_array_append_val (self->rows, row);
  }
}

static void update_actions (BrresProblemList *self) {
  const Row *chosen = get_chosen (self);
  gboolean has_file = brres_view_get_item (self->view) != NULL;
  brres_action_set_enabled (self->actions, "next-problem", self->rows->len > 0);
  brres_action_set_enabled (self->actions, "previous-problem", self->rows->len > 0);
  brres_action_set_enabled (self->actions, "repair-problem",
                            chosen && brres_problem_has_cure (chosen->problem));
  brres_action_set_enabled (self->actions, "repair-group", has_file);
  brres_action_set_enabled (self->actions, "repair-file", has_file);
  g_autofree char *detail = chosen
                                ? g_strdup_printf ("%s [%s]", chosen->problem->message,
                                                   brres_problem_code_name (chosen->problem->code))
                                : NULL;
  gtk_label_set_text (self->detail,
                      detail ? detail : _ ("Choose one, or press F8, to see what goes wrong."));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), detail);
}

static void choose_row (BrresProblemList *self, guint row) {
  g_autoptr (GtkTreePath) path = brres_row_model_get_path (self->list, row);
  gtk_tree_view_set_cursor (self->list, path, NULL, FALSE);
}

static void rebuild (BrresProblemList *self) {
  const GPtrArray *snapshots = brres_view_get_snapshots (self->view);
  const BrresAnalysis *analysis = brres_view_get_analysis (self->view);
  int chosen = brres_row_model_get_cursor (self->list);
  gtk_tree_view_set_model (self->list, NULL);
  g_array_set_size (self->rows, 0);
  self->n_errors = self->n_notes = 0;
  for (Rank rank = 0; rank < N_RANKS; rank++) {
    for (guint i = 0; i < snapshots->len; i++) {
      add_rows (self, snapshots->pdata[i], brres_snapshot_get_problems (snapshots->pdata[i]), rank);
      if (analysis)
        add_rows (self, snapshots->pdata[i], analysis->notes->pdata[i], rank);
    }
  }
  brres_row_model_show (self->list, self->rows->len, NULL);
  /* After a repair this is the next problem. The view stays, to show the tree re-form. */
  self->syncing = TRUE;
  if (chosen >= 0 && self->rows->len > 0)
    choose_row (self, MIN ((guint) chosen, self->rows->len - 1));
  self->syncing = FALSE;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u error", "%u errors", self->n_errors), self->n_errors);
  g_autofree char *notes =
      g_strdup_printf (ngettext ("%u note", "%u notes", self->n_notes), self->n_notes);
  gtk_label_set_text (self->heading, self->n_errors ? heading : _ ("No errors"));
  gtk_button_set_label (self->notes_toggle, notes);
  gtk_widget_set_visible (GTK_WIDGET (self->notes_toggle), self->n_notes > 0);
  gtk_widget_set_visible (self->body, self->rows->len > 0);
}

static void on_view_changed (BrresProblemList *self, guint changes) {
  if (changes & BRRES_VIEW_ANALYSIS)
    rebuild (self);
  update_actions (self);
}

static void show_chosen (BrresProblemList *self) {
  const Row *row =
      self->view && !self->syncing && !gtk_widget_in_destruction (GTK_WIDGET (self->list))
          ? get_chosen (self)
          : NULL;
  if (!row)
    return;
  BrresTarget target = brres_snapshot_locate (row->snapshot, row->problem);
  BrresReplay replay = row->problem->n_victims
                           ? brres_problem_get_replay (row->problem, target.item->group)
                           : (BrresReplay){ 0 };
  brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  brres_view_go_to (self->view, target);
  brres_view_set_story_at (self->view, BRRES_STORY_LOOKUP, replay.key, replay.position);
}

static void move_by (BrresProblemList *self, int step) {
  int row = brres_row_model_get_cursor (self->list);
  int count = (int) self->rows->len;
  choose_row (self, (MAX (row, -(step > 0)) + step + count) % count);
}

static void next_problem (BrresProblemList *self) {
  move_by (self, 1);
}

static void previous_problem (BrresProblemList *self) {
  move_by (self, -1);
}

static void first_problem (BrresProblemList *self, GVariant *path) {
  const BrresDocument *document = brres_workspace_find_path (brres_view_get_workspace (self->view),
                                                             g_variant_get_bytestring (path));
  for (guint row = 0; document && row < self->rows->len; row++) {
    if (g_array_index (self->rows, Row, row).snapshot == document->snapshot) {
      choose_row (self, row);
      return;
    }
  }
}

static gboolean on_tooltip (BrresProblemList *self, int x, int y, gboolean by_keyboard,
                            GtkTooltip *tooltip) {
  g_autoptr (GtkTreePath) path = NULL;
  if (!gtk_tree_view_get_tooltip_context (self->list, &x, &y, by_keyboard, NULL, &path, NULL))
    return FALSE;
  const Row *row = &g_array_index (self->rows, Row, brres_row_model_get_row_at (self->list, path));
  gtk_tooltip_set_text (tooltip, row->problem->message);
  gtk_tree_view_set_tooltip_row (self->list, tooltip, path);
  return TRUE;
}

static void show_notes (BrresProblemList *self, GVariant *state) {
  self->shows_notes = g_variant_get_boolean (state);
  on_view_changed (self, BRRES_VIEW_ANALYSIS);
}

static gboolean plan_repair (const BrresRequest *request, BrresPlan *plan, GError **error) {
  gboolean planned = request->data ? brres_edit_repair_problem (plan, request->data, error)
                                   : brres_edit_repair (plan, request->ref.item, FALSE, error);
  plan->result = (BrresRef){ 0 }; /* the view stays where it is, to show the tree re-form */
  return planned;
}

static void repair (BrresProblemList *self, BrresUid within, const BrresProblem *problem) {
  brres_perform (
      GTK_WINDOW (gtk_widget_get_toplevel (GTK_WIDGET (self))), self->view,
      (BrresRequest){ plan_repair, { within, 0 }, .data = problem, .review = BRRES_REVIEW_ALWAYS });
}

static void repair_problem (BrresProblemList *self) {
  repair (self, 0, get_chosen (self)->problem);
}

static void repair_group (BrresProblemList *self) {
  repair (self, brres_view_get_item (self->view)->uid, NULL);
}

static void repair_file (BrresProblemList *self) {
  repair (self, brres_view_get_item (self->view)->snapshot->root->uid, NULL);
}

static void brres_problem_list_finalize (GObject *object) {
  BrresProblemList *self = BRRES_PROBLEM_LIST (object);
  g_array_unref (self->rows);
  g_clear_object (&self->view);
  G_OBJECT_CLASS (brres_problem_list_parent_class)->finalize (object);
}

static void brres_problem_list_class_init (BrresProblemListClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  G_OBJECT_CLASS (klass)->finalize = brres_problem_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, "/brres/inspector/problem-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, heading);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, notes_toggle);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, body);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, list);
  gtk_widget_class_bind_template_child (widget_class, BrresProblemList, detail);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
}

static void brres_problem_list_init (BrresProblemList *self) {
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  gtk_widget_init_template (GTK_WIDGET (self));
  brres_row_model_add_cell (brres_row_model_add_column (self->list, NULL, 0), TRUE, show_row, self);
}

void brres_problem_list_set_view (BrresProblemList *self, BrresView *view, GActionMap *actions) {
  static const BrresAction entries[] = {
    BRRES_ACTION ("next-problem", next_problem, "F8"),
    BRRES_ACTION ("previous-problem", previous_problem, "<Shift>F8"),
    BRRES_ACTION ("repair-problem", repair_problem, "F9"),
    BRRES_ACTION ("repair-group", repair_group, "<Shift>F9"),
    BRRES_ACTION ("repair-file", repair_file, "<Primary>F9"),
  };
  self->view = g_object_ref (view);
  self->actions = actions;
  brres_actions_add (actions, entries, G_N_ELEMENTS (entries), self);
  brres_action_add_with_parameter (actions, "first-problem", "ay", G_CALLBACK (first_problem),
                                   self);
  brres_action_add_with_state (actions, "show-notes", g_variant_new_boolean (FALSE),
                               G_CALLBACK (show_notes), self);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  on_view_changed (self, BRRES_VIEW_ANALYSIS);
}
