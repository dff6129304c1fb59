/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/panel/problem-index.h"

#include "model/edit/repair/repair.h"
#include "model/inspect/node.h"
#include "model/inspect/summary.h"
#include "view/actions/perform.h"
#include "view/project/load.h"
#include "view/widgets/actions.h"

#include <glib/gi18n.h>

/* A problem that was chosen while its file was not open. */
typedef struct {
  const char *label; /* NULL for none */
  BrresProblemCode code;
  BrresSpot spot;
} Awaited;

struct _BrresProblemIndex {
  GObject parent_instance;
  GtkWindow *window;
  BrresView *view;
  GPtrArray *summaries; /* for each file, the array that owns its listed problems */
  GPtrArray *indexes;   /* or the BrresFileIndex that does */
  GArray *listed;
  guint n_errors, n_notes;
  gboolean lists_notes;
  int chosen;
  Awaited awaited;
  gboolean was_shown; /* the chosen one; if not, Next Problem shows it and does not skip it */
};

G_DEFINE_FINAL_TYPE (BrresProblemIndex, brres_problem_index, G_TYPE_OBJECT)

static guint changed_signal, chosen_signal;

typedef enum {
  RANK_LOSES_DATA, /* such as the end of the file, from which many other errors follow */
  RANK_HIDES_NAMES,
  RANK_ERROR,
  RANK_NOTE,
  N_RANKS,
} Rank;

static Rank get_rank (const BrresProblem *problem) {
  if (!brres_problem_is_error (problem))
    return RANK_NOTE;
  if (problem->code == BRRES_PROBLEM_FILE_SIZE || problem->code == BRRES_PROBLEM_DAMAGED_STREAM)
    return RANK_LOSES_DATA;
  return problem->hides_names ? RANK_HIDES_NAMES : RANK_ERROR;
}

static const BrresListedProblem *get_listed (const BrresProblemIndex *self, guint index) {
  return &g_array_index (self->listed, BrresListedProblem, index);
}

static BrresTarget locate (const BrresProblemIndex *self, guint index) {
  return brres_snapshot_locate (get_listed (self, index)->snapshot,
                                get_listed (self, index)->problem);
}

static void add_if_ranked (BrresProblemIndex *self, BrresListedProblem listed, guint count,
                           Rank rank) {
  if (get_rank (listed.problem) != rank)
    return;
  if (rank == RANK_NOTE)
    self->n_notes += count;
  else
    self->n_errors += count;
  if (rank != RANK_NOTE || self->lists_notes)
    g_array_append_val (self->listed, listed);
}

static void add_found (BrresProblemIndex *self, const BrresListedFile *file,
                       const GPtrArray *summary, Rank rank) {
  for (guint i = 0; i < summary->len; i++) {
    BrresListedProblem listed = { summary->pdata[i], file->snapshot,
                                  .place = { .path = file->path, .label = file->label } };
    add_if_ranked (self, listed, brres_problem_count (listed.problem), rank);
  }
}

/* Of an open file, the index adds only what takes a look at the disk. */
static void add_indexed (BrresProblemIndex *self, const BrresListedFile *file, Rank rank) {
  for (guint i = 0; i < file->index->problems->len; i++) {
    const BrresIndexedProblem *line =
        &g_array_index (file->index->problems, BrresIndexedProblem, i);
    BrresListedProblem listed = {
      line->problem, NULL, line, { file->path, file->label, 0, file->index, line->spot }
    };
    if (!file->snapshot || line->problem->code == BRRES_PROBLEM_PAIR_DIFFERS)
      add_if_ranked (self, listed, line->count, rank);
  }
}

static void add_file (BrresProblemIndex *self, const BrresListedFile *file) {
  const BrresAnalysis *analysis = brres_view_get_analysis (self->view);
  GPtrArray *summary = NULL;
  if (file->snapshot) {
    const GPtrArray *notes = analysis ? brres_analysis_get_notes (analysis, file->snapshot) : NULL;
    summary = brres_problems_summarise (file->snapshot, notes, BRRES_FOLD_CAUSES_TOO);
    g_ptr_array_add (self->summaries, summary);
  }
  if (file->index)
    g_ptr_array_add (self->indexes, brres_file_index_ref (file->index));
  for (Rank rank = 0; rank < N_RANKS; rank++) {
    if (summary)
      add_found (self, file, summary, rank);
    if (file->index)
      add_indexed (self, file, rank);
  }
}

static void update_actions (BrresProblemIndex *self) {
  GActionMap *map = G_ACTION_MAP (self->window);
  gboolean has_file = brres_view_get_item (self->view) != NULL;
  brres_action_set_enabled (map, "next-problem", self->listed->len > 0);
  brres_action_set_enabled (map, "previous-problem", self->listed->len > 0);
  const BrresListedProblem *chosen = self->chosen >= 0 ? get_listed (self, self->chosen) : NULL;
  brres_action_set_enabled (map, "repair-problem",
                            chosen && chosen->snapshot && brres_problem_has_cure (chosen->problem));
  brres_action_set_enabled (map, "repair-group", has_file);
  brres_action_set_enabled (map, "repair-file", has_file);
}

/* The first line of a file, or -1. */
static int find_file (const BrresProblemIndex *self, const char *label) {
  for (guint i = 0; label && i < self->listed->len; i++)
    if (get_listed (self, i)->place.label == label)
      return (int) i;
  return -1;
}

static void relist (BrresProblemIndex *self) {
  const char *chosen_file = self->chosen >= 0 ? get_listed (self, self->chosen)->place.label : NULL;
  int old_start = find_file (self, chosen_file);
  g_autoptr (GArray) files = brres_project_list (brres_view_get_project (self->view));
  g_array_set_size (self->listed, 0);
  g_ptr_array_set_size (self->summaries, 0);
  g_ptr_array_set_size (self->indexes, 0);
  self->n_errors = self->n_notes = 0;
  for (guint i = 0; i < files->len; i++)
    add_file (self, &g_array_index (files, BrresListedFile, i));
  /* The choice keeps its place in its file, so after a repair it is the next problem. The view
   * stays, to show the tree re-form. */
  int start = find_file (self, chosen_file);
  self->chosen =
      MIN (self->chosen + (start >= 0 ? start - old_start : 0), (int) self->listed->len - 1);
  update_actions (self);
  g_signal_emit (self, changed_signal, 0);
}

static void show_awaited (BrresProblemIndex *self);

static void on_view_changed (BrresProblemIndex *self, guint changes) {
  if (changes & BRRES_VIEW_FILES)
    self->was_shown = self->awaited.label != NULL;
  if (changes & (BRRES_VIEW_ANALYSIS | BRRES_VIEW_PROJECT))
    relist (self);
  if (changes & BRRES_VIEW_ANALYSIS && brres_view_get_analysis (self->view))
    show_awaited (self);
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
  self->awaited.label = NULL;
  brres_view_set_story (self->view, BRRES_STORY_LOOKUP, NULL);
  brres_view_go_to (self->view, target);
  brres_view_set_story_at (self->view, BRRES_STORY_LOOKUP, replay.key, replay.position);
}

/* Finds the problem again among those of the file, which is now open and analysed. */
static void show_awaited (BrresProblemIndex *self) {
  const BrresItem *shown = brres_view_get_item (self->view);
  for (guint i = 0; shown && self->awaited.label && i < self->listed->len; i++) {
    const BrresListedProblem *listed = get_listed (self, i);
    if (listed->snapshot == shown->snapshot && listed->place.label == self->awaited.label &&
        listed->problem->code == self->awaited.code &&
        brres_spot_equal (brres_spot_of (locate (self, i)), self->awaited.spot)) {
      show_problem (self, i, listed->problem);
      break;
    }
  }
  self->awaited.label = NULL;
}

void brres_problem_index_show (BrresProblemIndex *self, guint index) {
  BrresListedProblem listed = *get_listed (self, index);
  if (listed.snapshot) {
    show_problem (self, index, listed.problem);
    return;
  }
  self->awaited = (Awaited){ listed.place.label, listed.problem->code, listed.place.spot };
  choose (self, index);
  self->was_shown = TRUE;
  brres_go_to_place (GTK_WIDGET (self->window), &listed.place);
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
    const BrresListedProblem *listed = get_listed (self, i);
    const BrresProblem *member =
        listed->snapshot == item->snapshot ? find_member_in (listed->problem, item) : NULL;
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
  g_ptr_array_unref (BRRES_PROBLEM_INDEX (object)->indexes);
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
  self->indexes = g_ptr_array_new_with_free_func ((GDestroyNotify) brres_file_index_unref);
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
