/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An edit changes only what its plan mentions. The edits are made up from their declarations, so a
 * new type is tested without a word here. Give a first seed and a count for other sequences. */

#include "base/name.h"
#include "model/inspect/diff/diff.h"
#include "model/properties/property.h"
#include "support/models/damage.h"
#include "support/random-edits.h"

enum {
  N_ROUNDS = 6,
  MAX_ROUNDS = 60,
  HIDING_FLAGS = 0x11F, /* visible, and claiming the identity whatever the bone stores */
};

static guint first_seed = 1, n_seeds = 8;

typedef struct {
  const BrresEdit *edit;
  const BrresPlan *plan;
  const char *text; /* of all the plan's lines */
} Step;

static const char *join_lines (const BrresPlan *plan) {
  GString *text = g_string_new (NULL);
  for (guint i = 0; i < plan->lines->len; i++)
    g_string_append_printf (text, "%s\n", g_array_index (plan->lines, BrresLine, i).text);
  return keep_text (g_string_free (text, FALSE));
}

static gboolean names (const Step *step, BrresTarget target) {
  const char *name = target.item ? brres_target_get_name (target) : "";
  return *name && strstr (step->text, keep_text (brres_name_to_text (name)));
}

/* Whether the edit was aimed at the target or at something that holds it. */
static gboolean is_asked (const Step *step, const GPtrArray *files, BrresTarget target) {
  BrresTarget asked = brres_edit_resolve (step->edit, files);
  const BrresItem *holder = asked.entry ? brres_target_get_part (asked) : asked.item;
  gboolean takes_whole =
      step->edit->type->target.wanted == BRRES_WANT_ENTRY || step->edit->type == &brres_repair_edit;
  return brres_target_equal (target, asked) ||
         (takes_whole && holder && brres_item_is_within (target.item, holder));
}

static gboolean is_added_to_asked_part (const Step *step, BrresTarget added) {
  return step->edit->type->target.wanted == BRRES_WANT_ENTRY &&
         is_asked (step, step->plan->after, added);
}

/* A model's tables and byte code, and the groups that repeat its materials, follow its entries. So
 * does a whole group, which comes with its first entry and goes with its last. */
static gboolean is_derived (BrresTarget target) {
  const BrresItem *part = brres_target_get_part (target);
  if (part)
    return brres_part_is (part->part, BRRES_MDL0);
  if (target.entry == 0 && brres_part_is (target.item->part, BRRES_MDL0))
    return TRUE;
  BrresGroupKind kind = target.item->group->kind;
  return kind == BRRES_GROUP_DEFINITIONS || kind == BRRES_GROUP_SHADERS ||
         kind == BRRES_GROUP_TEXTURE_LINKS || kind == BRRES_GROUP_PALETTE_LINKS;
}

/* Encoding triangles fills new arrays, and drops those that nothing uses any more. */
static gboolean is_array_of_encoding (const Step *step, BrresTarget target) {
  const BrresGroup *group = target.item->group;
  return group && group->kind >= BRRES_GROUP_VERTICES && group->kind <= BRRES_GROUP_UVS &&
         strstr (step->text, "Encodes");
}

static gboolean is_mentioned (const Step *step, const BrresDifference *difference) {
  BrresTarget either = difference->after.item ? difference->after : difference->before;
  BrresTarget subfile = brres_item_as_target (brres_item_get_part (either.item));
  gboolean is_in_model = brres_part_is (either.item->part, BRRES_MDL0);
  const BrresItem *part = brres_target_get_part (either);
  gboolean is_palette = part && brres_part_is (part->part, BRRES_PLT0);
  return names (step, difference->before) || names (step, difference->after) ||
         (!is_in_model && either.item->part->kind == BRRES_PART_SUBFILE && names (step, subfile)) ||
         (is_palette && strstr (step->text, "palette")) || strstr (step->text, " more") ||
         is_array_of_encoding (step, either) ||
         (difference->before.item ? is_asked (step, step->plan->before, difference->before)
                                  : is_added_to_asked_part (step, difference->after));
}

static void fail_step (const Step *step, const char *what) {
  const BrresCommandLine *line = &g_array_index (step->plan->commands, BrresCommandLine, 0);
  fail_msg ("%s\nchanges what its plan does not mention: %s\n%s", line->text, what, step->text);
}

/* Matrices and links follow a bone's relatives, so a bone is judged by its properties. */
static void assert_bones_kept (const Step *step, const BrresItem *before) {
  for (BrresTarget old = { before, 1 }; old.entry < before->group->n_nodes; old.entry++) {
    BrresTarget now = brres_snapshots_resolve (step->plan->after, brres_target_get_ref (old));
    g_autoptr (BrresProperties) was = brres_properties_read (old, NULL);
    g_autoptr (BrresProperties) is = now.item ? brres_properties_read (now, NULL) : NULL;
    for (const BrresProperty *row = was->table->rows; is && row->key; row++) {
      const char *from = keep_text (brres_properties_get_text (was, row));
      const char *to = keep_text (brres_properties_get_text (is, row));
      gboolean is_told = names (step, old) &&
                         (step->edit->type != &brres_set_edit || strstr (step->text, row->key));
      if (brres_property_is_writable (row) && strcmp (from, to) != 0 && !is_told)
        fail_step (step, text_of ("%s of %s", row->key, brres_target_get_name (old)));
    }
  }
}

static void assert_only_mentioned (const Step *step, const BrresSnapshot *before,
                                   const BrresSnapshot *after) {
  for (guint i = 0; i < before->n_items; i++)
    if (before->items[i].group && before->items[i].group->kind == BRRES_GROUP_BONES)
      assert_bones_kept (step, &before->items[i]);
  g_autoptr (GArray) differences = brres_diff (before, after, NULL, NULL);
  for (guint i = 0; i < differences->len; i++) {
    const BrresDifference *difference = &g_array_index (differences, BrresDifference, i);
    BrresTarget either = difference->after.item ? difference->after : difference->before;
    gboolean is_tree = difference->kind == BRRES_DIFFERENCE_ID ||
                       difference->kind == BRRES_DIFFERENCE_LINK ||
                       difference->kind == BRRES_DIFFERENCE_ORDER;
    gboolean is_bone_data = difference->kind == BRRES_DIFFERENCE_CONTENTS &&
                            brres_target_get_namespace (either) == BRRES_NAMES_BONE;
    if (!is_tree && !is_bone_data && !is_derived (either) && !is_mentioned (step, difference))
      fail_step (step,
                 text_of ("%s: %s", keep_text (brres_target_get_path (either)), difference->text));
  }
}

/* With a bone whose flags hide its values, an unused copy of a texture, and a broken ID. */
static GBytes *make_subject (guint set) {
  DESK (COMPLETE (set));
  edit ("set Bones/Tag scale=14,14,14 translate=7,0,-9\nduplicate Textures(NW4R)/Grain Spare\n"
        "duplicate Textures(NW4R)/Grain Again\nadd Bones Acorn\nadd Materials Unused\n"
        "add-stage Materials/Bark\nadd-stage Materials/Petal\nadd-stage Materials/Plain");
  GBytes *hiding = with_field (saved (0), "Bones/Tag", "flags", HIDING_FLAGS);
  return with_field (hiding, "Objects/Blade", "ID", 1);
}

static gboolean take_step (GRand *dice, const BrresEditType *type, guint file) {
  const BrresEdit *made = make_up_edit (dice, type, document_of (file)->snapshot);
  const BrresPlan *plan = made ? try_to_apply (made, file) : NULL;
  if (!plan)
    return FALSE;
  Step step = { made, plan, join_lines (plan) };
  for (guint i = 0; i < plan->after->len; i++)
    if (brres_plan_changes_file (plan, i))
      assert_only_mentioned (&step, plan->before->pdata[i], plan->after->pdata[i]);
  return TRUE;
}

/* Two types need a file of their own: a list of names, and a stream that can shrink. */
static guint choose_file (const BrresEditType *type) {
  return type == &brres_reorder_edit ? 2 : type == &brres_repack_edit ? 3 : 0;
}

TEST (all_that_a_plan_does_not_mention_is_equal_afterwards) {
  g_autoptr (GHashTable) applied = g_hash_table_new (NULL, NULL);
  const BrresEditType *type;
  for (guint seed = first_seed; seed < first_seed + n_seeds; seed++) {
    g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
    guint set = SAMPLE_OLDEST_SET + seed % 4;
    GBytes *files[] = { make_subject (set), STANDALONE (SAMPLE_CHR0, set), bytes_of ("a\nb\nc\n"),
                        pack_badly (BRRES (TEXTURES ("Loose"))), NULL };
    for (guint i = 0; (type = brres_edit_types_get (i)); i++) {
      desk_open (files);
      /* Some other edits come first, so that each type meets files in many states. */
      for (guint round = 0; round < seed % 4 * 2; round++)
        edit_at_random (dice, 0);
      /* A type that is mostly refused gets more rounds, until it has been applied once. */
      guint n_rounds = g_hash_table_contains (applied, type) ? N_ROUNDS : N_ROUNDS * seed;
      for (guint round = 0; round < MIN (n_rounds, MAX_ROUNDS) && !type->is_composite; round++)
        if (take_step (dice, type, choose_file (type)))
          g_hash_table_add (applied, (gpointer) type);
    }
  }
  for (guint i = 0; (type = brres_edit_types_get (i)); i++)
    if (!type->is_composite && !g_hash_table_contains (applied, type))
      fail_msg ("No “%s” of type %u was ever applied", type->verb, i);
}

int main (int argc, char **argv) {
  if (argc == 3) {
    first_seed = (guint) g_ascii_strtoull (argv[1], NULL, 10);
    n_seeds = (guint) g_ascii_strtoull (argv[2], NULL, 10);
  }
  const struct CMUnitTest tests[] = {
    CASE (all_that_a_plan_does_not_mention_is_equal_afterwards),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
