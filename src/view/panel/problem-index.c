/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/problem-index.h"

#include "model/edit/repair/repair.h"
#include "model/inspect/node.h"
#include "model/inspect/summary.h"
#include "view/actions/perform.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

struct _BrresProblemIndex {
  GObject parent_instance;
  GtkWindow *window;
  BrresView *view;
  GPtrArray *summaries; /* for each file, the array that owns its listed problems */
  GArray *listed;
  guint n_errors, n_notes;
  gboolean lists_notes;
  int chosen;
  gboolean was_shown; /* the chosen one; if not, Next Problem shows it and does not skip it */
};

G_DEFINE_FINAL_TYPE (BrresProblemIndex, brres_problem_index, G_TYPE_OBJECT)

static guint changed_signal, chosen_signal;

typedef enum {
  RANK_HIDES_NAMES,
  RANK_ERROR,
  RANK_NOTE,
  N_RANKS,
} Rank;

static Rank get_rank (const BrresProblem *problem) {
  if (!brres_problem_is_error (problem))
    return RANK_NOTE;
  return problem->hides_names ? RANK_HIDES_NAMES : RANK_ERROR;
}

static const BrresListedProblem *get_listed (const BrresProblemIndex *self, guint index) {
  return &g_array_index (self->listed, BrresListedProblem, index);
}

static BrresTarget locate (const BrresProblemIndex *self, guint index) {
  return brres_snapshot_locate (get_listed (self, index)->snapshot,
                                get_listed (self, index)->problem);
}

static void add_ranked (BrresProblemIndex *self, const BrresSnapshot *snapshot,
                        const GPtrArray *problems, Rank rank) {
  for (guint i = 0; i < problems->len; i++) {
    BrresListedProblem listed = { snapshot, problems->pdata[i] };
    if (get_rank (listed.problem) != rank)
      continue;
    if (rank == RANK_NOTE)
      self->n_notes += brres_problem_count (listed.problem);
    else
      self->n_errors += brres_problem_count (listed.problem);
    if (rank != RANK_NOTE || self->lists_notes)
      g_array_append_val (self->listed, listed);
  }
}

static void update_actions (BrresProblemIndex *self) {
  GActionMap *map = G_ACTION_MAP (self->window);
  gboolean has_file = brres_view_get_item (self->view) != NULL;
  brres_action_set_enabled (map, "next-problem", self->listed->len > 0);
  brres_action_set_enabled (map, "previous-problem", self->listed->len > 0);
  brres_action_set_enabled (map, "repair-problem",
                            self->chosen >= 0 &&
                                brres_problem_has_cure (get_listed (self, self->chosen)->problem));
  brres_action_set_enabled (map, "repair-group", has_file);
  brres_action_set_enabled (map, "repair-file", has_file);
}

static void relist (BrresProblemIndex *self) {
  const GPtrArray *snapshots = brres_view_get_snapshots (self->view);
  const BrresAnalysis *analysis = brres_view_get_analysis (self->view);
  g_array_set_size (self->listed, 0);
  g_ptr_array_set_size (self->summaries, 0);
  self->n_errors = self->n_notes = 0;
  for (guint i = 0; i < snapshots->len; i++) {
    GPtrArray *summary = brres_problems_summarise (
        snapshots->pdata[i],
        analysis ? brres_analysis_get_notes (analysis, snapshots->pdata[i]) : NULL,
        BRRES_FOLD_CAUSES_TOO);
    g_ptr_array_add (self->summaries, summary);
    for (Rank rank = 0; rank < N_RANKS; rank++)
      add_ranked (self, snapshots->pdata[i], summary, rank);
  }
  /* After a repair this is the next problem. The view stays, to show the tree re-form. */
  self->chosen = MIN (self->chosen, (int) self->listed->len - 1);
  update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void on_view_changed (BrresProblemIndex *self, guint changes) {
  if (changes & BRRES_VIEW_FILES)
    self->was_shown = FALSE;
  if (changes & BRRES_VIEW_ANALYSIS)
    relist (self);
}

static void choose (BrresProblemIndex *self, guint index) {
  self->chosen = (int) index;
  self->was_shown = FALSE;
  update_actions (self);
  g_signal_emit (self, chosen_signal, 0);
}

/* `problem` is the listed one, or one of those that it stands for. */
static void show_problem (BrresProblemIndex *self, guint index, const BrresProblem *problem) {
  BrresTarget target = brres_snapshot_locate (get_listed (self, index)->snapshot, problem);
  BrresReplay replay = problem->n_victims ? brres_problem_get_replay (problem, target.item->group)
                                          : (BrresReplay){ 0 };
  choose (self, index);
  self->was_shown = TRUE;
  brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  brres_view_go_to (self->view, target);
  brres_view_set_story_at (self->view, BRRES_STORY_LOOKUP, replay.key, replay.position);
}

void brres_problem_index_show (BrresProblemIndex *self, guint index) {
  show_problem (self, index, get_listed (self, index)->problem);
}

static const BrresProblem *find_member_in (const BrresProblem *line, const BrresItem *item) {
  for (guint i = 0; i < brres_problem_count (line); i++) {
    const BrresProblem *member = line->members ? line->members->pdata[i] : line;
    if (brres_snapshot_locate (item->snapshot, member).item == item)
      return member;
  }
  return NULL;
}

void brres_problem_index_show_first_in (BrresProblemIndex *self, const BrresItem *item) {
  for (guint i = 0; i < self->listed->len; i++) {
    const BrresProblem *member = find_member_in (get_listed (self, i)->problem, item);
    if (member) {
      show_problem (self, i, member);
      return;
    }
  }
}

static int find_first_error (const BrresProblemIndex *self, const BrresSnapshot *file) {
  for (guint i = 0; i < self->listed->len; i++)
    if (get_listed (self, i)->snapshot == file &&
        get_rank (get_listed (self, i)->problem) != RANK_NOTE)
      return (int) i;
  return -1;
}

const BrresProblem *brres_problem_index_open_on_error (BrresProblemIndex *self,
                                                       const BrresSnapshot *file) {
  int index = find_first_error (self, file);
  if (index < 0)
    return NULL;
  choose (self, index);
  BrresTarget target = locate (self, index);
  if (target.item->group)
    brres_view_go_to (self->view, target);
  else /* the list says what is wrong, and a group of it shows more than an empty page */
    brres_view_enter (self->view, target.item);
  return get_listed (self, index)->problem;
}

static void next_problem (BrresProblemIndex *self) {
  gboolean stays = self->chosen >= 0 && !self->was_shown;
  brres_problem_index_show (self, (guint) (self->chosen + (stays ? 0 : 1)) % self->listed->len);
}

static void previous_problem (BrresProblemIndex *self) {
  brres_problem_index_show (self,
                            self->chosen > 0 ? (guint) self->chosen - 1 : self->listed->len - 1);
}

static void change_notes (BrresProblemIndex *self, GVariant *state) {
  self->lists_notes = g_variant_get_boolean (state);
  relist (self);
}

static void repair (BrresProblemIndex *self, BrresUid within) {
  g_autoptr (BrresEdit) edit = brres_edit_new (&brres_repair_edit, (BrresRef){ within, 0 }, NULL);
  brres_perform (self->window, self->view, edit, BRRES_REVIEW_ALWAYS);
}

static void repair_problem (BrresProblemIndex *self) {
  const BrresListedProblem *chosen = get_listed (self, self->chosen);
  g_autoptr (BrresEdit) edit = brres_edit_new_repair (chosen->snapshot, chosen->problem);
  brres_perform (self->window, self->view, edit, BRRES_REVIEW_ALWAYS);
}

static void repair_group (BrresProblemIndex *self) {
  repair (self, brres_view_get_item (self->view)->uid);
}

static void repair_file (BrresProblemIndex *self) {
  repair (self, brres_view_get_item (self->view)->snapshot->root->uid);
}

static void brres_problem_index_finalize (GObject *object) {
  g_array_unref (BRRES_PROBLEM_INDEX (object)->listed);
  g_ptr_array_unref (BRRES_PROBLEM_INDEX (object)->summaries);
  g_object_unref (BRRES_PROBLEM_INDEX (object)->view);
  G_OBJECT_CLASS (brres_problem_index_parent_class)->finalize (object);
}

static void brres_problem_index_class_init (BrresProblemIndexClass *klass) {
  G_OBJECT_CLASS (klass)->finalize = brres_problem_index_finalize;
  changed_signal = g_signal_new ("changed", BRRES_TYPE_PROBLEM_INDEX, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  chosen_signal = g_signal_new ("chosen", BRRES_TYPE_PROBLEM_INDEX, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void brres_problem_index_init (BrresProblemIndex *self) {
  self->listed = g_array_new (FALSE, FALSE, sizeof (BrresListedProblem));
  self->summaries = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  self->chosen = -1;
}

BrresProblemIndex *brres_problem_index_new (GtkWindow *window, BrresView *view) {
  static const BrresAction actions[] = {
    BRRES_ACTION ("next-problem", next_problem, "F8"),
    BRRES_ACTION ("previous-problem", previous_problem, "<Shift>F8"),
    BRRES_ACTION ("repair-problem", repair_problem, "F9"),
    BRRES_ACTION ("repair-group", repair_group, "<Shift>F9"),
    BRRES_ACTION ("repair-file", repair_file, "<Primary>F9"),
  };
  BrresProblemIndex *self = g_object_new (BRRES_TYPE_PROBLEM_INDEX, NULL);
  GActionMap *map = G_ACTION_MAP (window);
  self->window = window;
  self->view = g_object_ref (view);
  brres_actions_add (map, actions, G_N_ELEMENTS (actions), self);
  brres_action_add_with_state (map, "show-notes", g_variant_new_boolean (FALSE),
                               G_CALLBACK (change_notes), self);
  brres_view_watch (view, G_CALLBACK (on_view_changed), self);
  relist (self);
  return self;
}

const GArray *brres_problem_index_get_listed (BrresProblemIndex *self) {
  return self->listed;
}

guint brres_problem_index_count_errors (BrresProblemIndex *self) {
  return self->n_errors;
}

guint brres_problem_index_count_notes (BrresProblemIndex *self) {
  return self->n_notes;
}

char *brres_problem_index_describe_errors (BrresProblemIndex *self) {
  if (self->n_errors == 0)
    return g_strdup (_ ("No errors"));
  return g_strdup_printf (ngettext ("%u error", "%u errors", self->n_errors), self->n_errors);
}

int brres_problem_index_get_chosen (BrresProblemIndex *self) {
  return self->chosen;
}
