/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Long runs of edits to the animations, scenes and user data of real files, with an independent
 * reader as a second judge. Neither is part of the project, so without them this is skipped. Give a
 * seed, and after it the names of files in the corpus, for other runs. */

#include "base/name.h"
#include "model/command/verbs.h"
#include "model/edit/animations/key-text.h"
#include "model/edit/animations/scene-items.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/entries/entries.h"
#include "model/edit/user-data/user-items.h"
#include "model/preview/choose.h"
#include "model/textures/items.h"
#include "support/random-edits.h"

enum {
  N_EDITS = 200,
  MAX_TRIES = 20000,
};

static guint seed = 1;
static const char *const *files =
    (const char *const[]){ "FitIkeFinal.pac", "cobHatenaSwitch.arc", "EndingAll31.pac", NULL };

static guint roll (GRand *dice, guint sides) {
  return (guint) g_rand_int_range (dice, 0, (gint32) sides);
}

static const char *name_of (BrresTarget target) {
  return keep_text (brres_name_to_text (brres_target_get_name (target)));
}

static const BrresItem *pick_item (GRand *dice) {
  const BrresSnapshot *file = document_of (0)->snapshot;
  return &file->items[roll (dice, file->n_items)];
}

/* A bone or a material for the animation to drive; NULL without a model. */
static const char *pick_driven (GRand *dice, const BrresItem *animation) {
  const BrresItem *model =
      brres_animation_find_model (brres_workspace_get_snapshots (desk), animation, NULL);
  const BrresGroup *group =
      model ? brres_part_find_group (model->part, brres_animation_get_target_kind (animation->part))
            : NULL;
  if (!group || group->n_nodes < 2)
    return NULL;
  return keep_text (brres_name_to_text (group->nodes[1 + roll (dice, group->n_nodes - 1)].name));
}

static const char *pick_value (GRand *dice, const BrresItem *animation, BrresKeyKind kind) {
  g_autoptr (GPtrArray) textures = brres_item_get_textures (brres_item_get_archive (animation));
  BrresKey key = { .value = (float) roll (dice, kind == BRRES_KEYS_NUMBER ? 5000 : 2) / 7,
                   .colour = g_rand_int (dice) };
  if (textures->len > 0)
    key.names.texture = brres_item_get_subfile_name (textures->pdata[roll (dice, textures->len)]);
  return keep_text (brres_key_value_to_text (&key, kind));
}

static BrresEdit *make_up_key_edit (GRand *dice, BrresTarget track) {
  g_auto (BrresTrackDraft) draft = { 0 };
  BrresType type = track.item->part->type;
  BrresTrackChannel channel =
      brres_type_get_channel (type, roll (dice, MIN (brres_type_count_channels (type), 9)));
  if (!brres_track_draft_read (&draft, brres_workspace_get_snapshots (desk), track, NULL) ||
      !brres_track_draft_offers (&draft, &channel))
    return NULL;
  g_autoptr (GArray) keys = brres_track_list_keys (&draft.track, &channel);
  const char *old = keys->len > 0 && roll (dice, 2)
                        ? text_of ("%.9g", brres_keys_get (keys, roll (dice, keys->len))->frame)
                        : NULL;
  BrresRef ref = brres_target_get_ref (track);
  if (old && roll (dice, 2))
    return EDIT (unkey, ref, "channel", channel.name, "frame", old);
  const char *frame = text_of ("%u", roll (dice, draft.track.n_frames + 1));
  return EDIT (key, ref, "channel", channel.name, "frame", frame, "value",
               pick_value (dice, track.item, channel.kind), "move-from", old);
}

static BrresEdit *make_up_for_animation (GRand *dice, const BrresItem *animation) {
  guint n_tracks = animation->group->n_nodes - 1;
  BrresTarget track = { animation, n_tracks ? 1 + roll (dice, n_tracks) : 0 };
  BrresRef whole = { animation->uid, 0 };
  const char *driven = pick_driven (dice, animation);
  switch (n_tracks ? roll (dice, 9) : 0) {
  case 0:
    return driven ? EDIT (add_track, whole, "name", driven) : NULL;
  case 1:
    return driven ? EDIT (duplicate_track, brres_target_get_ref (track), "name", driven) : NULL;
  case 2:
    return EDIT (remove, brres_target_get_ref (track), NULL);
  case 3:
    return EDIT (set, whole, "values", text_of ("frames=%u", 1 + roll (dice, 300)));
  default:
    return make_up_key_edit (dice, track);
  }
}

/* In a group of user data or of a scene's items. */
static BrresEdit *make_up_for_items (GRand *dice, const BrresItem *item) {
  static const char *const values[] = { "colour=102030FF", "position=1,2,3", "specular=yes",
                                        "specular=no",     "type=text",      "value=4,5,6" };
  BrresRef entry =
      brres_target_get_ref ((BrresTarget){ item, 1 + roll (dice, item->group->n_nodes - 1) });
  switch (roll (dice, 5)) {
  case 0:
    return EDIT (add, ((BrresRef){ item->uid, 0 }), NULL);
  case 1:
    return EDIT (duplicate, entry, NULL);
  case 2:
    return EDIT (remove, entry, NULL);
  case 3:
    return EDIT (add_user_data, entry, NULL);
  default:
    return EDIT (set, entry, "values", values[roll (dice, G_N_ELEMENTS (values))], "force",
                 BRRES_ON);
  }
}

/* From anywhere in the file, into an animation, a scene or a group of user data. */
static BrresEdit *make_up_paste (GRand *dice, const BrresItem *place) {
  for (guint i = 0; i < N_EDITS; i++) {
    const BrresItem *item = pick_item (dice);
    if (!item->group || item->group->n_nodes < 2 || item->group->kind != place->group->kind)
      continue;
    BrresTarget original = { item, 1 + roll (dice, item->group->n_nodes - 1) };
    BrresEdit *paste = brres_edit_new_paste (original, "donor", (BrresTarget){ place, 0 });
    if (paste)
      return keep (paste, (GDestroyNotify) brres_edit_free);
  }
  return NULL;
}

static BrresEdit *make_up_animation_edit (GRand *dice) {
  const BrresItem *item = pick_item (dice);
  BrresTarget first = { item, item->group && item->group->n_nodes > 1 };
  gboolean has_items = brres_is_scene_item (NULL, first) || brres_is_user_item (NULL, first);
  if ((has_items || brres_is_track (NULL, first)) && roll (dice, 4) == 0)
    return make_up_paste (dice, item);
  if (has_items)
    return make_up_for_items (dice, item);
  if (first.entry && roll (dice, 8) == 0 && brres_can_have_user_data (NULL, first))
    return EDIT (add_user_data, brres_target_get_ref (first), NULL);
  if (brres_target_get_keyed_animation ((BrresTarget){ item, 0 }))
    return make_up_for_animation (dice, item);
  if (!item->group || item->group->kind != BRRES_GROUP_MATERIALS || item->group->n_nodes < 2)
    return NULL;
  BrresTarget material = { item, 1 + roll (dice, item->group->n_nodes - 1) };
  if (roll (dice, 2))
    return EDIT (scroll, brres_target_get_ref (material), "repeats", "1,-2");
  BrresEdit *made = EDIT (add_animation, ((BrresRef){ brres_item_get_archive (item)->uid, 0 }),
                          "name", name_of (material), "frames", "64");
  made->new_folder = g_strdup (brres_types[BRRES_CHR0 + roll (dice, 5)].folder);
  return made;
}

static guint count_oracle_faults (GBytes *file) {
  const char *oracle = find_oracle ();
  Outcome outcome = run_program (SAMPLE_NAMES (oracle, "facts", put_file ("judged", file)));
  assert_int_equal (outcome.status, 0);
  g_auto (GStrv) lines = g_strsplit (outcome.err, "\n", -1);
  return g_strv_length (lines);
}

static void edit_and_undo (const char *name) {
  GBytes *original = get_file (shared_file (text_of ("corpus/%s", name)));
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  DESK (original);
  guint counts[BRRES_N_PROBLEM_CODES];
  guint n_faults = brres_snapshot_count_faults (reopened (0), counts);
  guint n_made = 0;
  for (guint i = 0; n_made < N_EDITS && i < MAX_TRIES; i++) {
    BrresEdit *made = make_up_animation_edit (dice);
    if (!made)
      continue;
    brres_edit_choose_type (made, brres_edit_resolve (made, brres_workspace_get_snapshots (desk)));
    n_made += try_to_apply (made, 0) != NULL;
  }
  assert_int_equal (n_made, N_EDITS);
  GBytes *edited = saved (0);
  assert_in_range (brres_snapshot_count_faults (snapshot_of (edited), counts), 0, n_faults);
  assert_in_range (count_oracle_faults (edited), 0, count_oracle_faults (original));
  for (guint i = 0; i < N_EDITS; i++)
    brres_workspace_undo (desk);
  assert_same_bytes (saved (0), original);
}

TEST (mixed_edits_add_no_fault_and_undo_to_the_original) {
  for (gsize i = 0; files[i]; i++)
    edit_and_undo (files[i]);
}

int main (int argc, char **argv) {
  if (argc >= 2)
    seed = (guint) g_ascii_strtoull (argv[1], NULL, 10);
  if (argc >= 3)
    files = (const char *const *) argv + 2;
  const struct CMUnitTest tests[] = {
    CASE (mixed_edits_add_no_fault_and_undo_to_the_original),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
