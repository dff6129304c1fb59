/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edits of bones in real files, with an independent reader as the judge. Neither is part of the
 * project, so without them these are skipped. */

#include "format/brres/mdl0/geometry/geometry.h"
#include "model/edit/bones/bones.h"
#include "support/models/skeletons.h"

#define FALCON "FitCaptain00/Bones"

static GBytes *open_real (const char *name) {
  GBytes *file = get_file (shared_file (text_of ("corpus/%s", name)));
  DESK (file);
  return file;
}

static const char *ask_oracle (const char *question, GBytes *file) {
  return run_program (SAMPLE_NAMES (find_oracle (), question, put_file ("judged", file))).out;
}

static gboolean is_faultless (GBytes *file) {
  return run_program (SAMPLE_NAMES (find_oracle (), "check", put_file ("judged", file))).status ==
         0;
}

/* Without those of the bones, of the order in which they are computed, and of their tracks. Blends
 * count where objects load them, since one that nothing loads changes when its bone is removed. */
static const char *mesh_facts (GBytes *file) {
  g_autoptr (GRegex) of_bones = g_regex_new ("^(.*/)?(Bones[/:]|Node(Tree|Mix):|Anm(Chr|Vis)).*\n",
                                             G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  return keep_text (
      g_regex_replace_literal (of_bones, ask_oracle ("facts", file), -1, 0, "", 0, NULL));
}

static const char *first_bones (void) {
  const BrresItem *item = document_of (0)->snapshot->items;
  while (!brres_item_is_bones (item))
    item++;
  return keep_text (brres_target_get_path ((BrresTarget){ item, 0 }));
}

TEST (the_order_that_is_shown_is_the_order_that_is_saved) {
  open_real ("FitCaptain02.pac");
  edit ("add " FALCON " Hat --parent HeadN");
  const char *shown = names_at (document_of (0)->snapshot, FALCON);
  assert_true (g_str_has_suffix (shown, " Hat"));
  assert_names (0, FALCON, shown);
}

TEST (two_removals_give_the_same_facts_in_either_order) {
  open_real ("FitCaptain02.pac");
  edit ("remove " FALCON "/LHaveN --renumber\nremove " FALCON "/ThrowN");
  GBytes *first = saved (0);
  open_real ("FitCaptain02.pac");
  edit ("remove " FALCON "/ThrowN\nremove " FALCON "/LHaveN --renumber");
  assert_string_equal (ask_oracle ("facts", saved (0)), ask_oracle ("facts", first));
  assert_true (is_faultless (first) && is_faultless (saved (0)));
}

TEST (models_of_versions_8_9_and_11_take_a_new_bone) {
  for (const char *const *name =
           SAMPLE_NAMES ("pendulum.brres", "FitKirbyWolf.pac", "block_rotate.arc");
       *name; name++) {
    GBytes *file = open_real (*name);
    edit (text_of ("add %s Extra", first_bones ()));
    assert_holds (ask_oracle ("facts", saved (0)), "Bones/Extra: parent");
    assert_int_equal (is_faultless (saved (0)), is_faultless (file));
    assert_string_equal (errors_of (reopened (0)), errors_of (snapshot_of (file)));
    assert_string_equal (mesh_facts (saved (0)), mesh_facts (file));
  }
}

TEST (sorting_leaves_nintendos_models_byte_for_byte) {
  for (const char *const *name = SAMPLE_NAMES (
           "FlagB2.brres", "MashBalloonGC.brres", "bgA_0C02.brres", "cow.brres", "human_walk.brres",
           "kuribo.brres", "luigi_circuit.brres", "map_model.brres", "old_koopa_64.arc",
           "old_mario_gc_hayasi.brres", "pocha.brres", "rPB.brres");
       *name; name++) {
    GBytes *file = open_real (*name);
    const BrresSnapshot *read = snapshot_of (file);
    for (const BrresItem *item = read->items; item < read->items + read->n_items; item++)
      if (brres_item_is_bones (item))
        edit (text_of ("sort %s", keep_text (brres_target_get_path ((BrresTarget){ item, 0 }))));
    assert_same_bytes (saved (0), file);
  }
}

TEST (two_hundred_random_edits_add_no_fault_and_leave_every_mesh_as_it_was) {
  guint32 seed = 0;
  for (const char *const *name =
           SAMPLE_NAMES ("FitCaptain06.pac", "human_walk.brres", "kuribo.brres");
       *name; name++) {
    const char *facts = mesh_facts (open_real (*name));
    assert_holds (facts, "blend(");
    for (int round = 0; round < 2; round++) {
      open_real (*name);
      assert_int_equal (edit_bones_at_random (first_bones (), ++seed, 200), 200);
      assert_true (is_faultless (saved (0)));
      assert_string_equal (mesh_facts (saved (0)), facts);
    }
  }
}

/* Those of the first model, each with its matrix id. */
static GBytes *drawn_vertices (GBytes *file) {
  const BrresItem *item = snapshot_of (file)->items;
  while (!brres_item_is_bones (item))
    item++;
  g_autoptr (BrresGeometry) geometry = brres_geometry_read (item->part, NULL, NULL);
  const GArray *vertices = geometry->pool.vertices;
  return keep_bytes (g_bytes_new (vertices->data, vertices->len * sizeof (BrresVertex)));
}

TEST (faulty_models_take_random_edits_and_get_no_worse) {
  for (const char *const *name =
           SAMPLE_NAMES ("FitCaptain04.pac", "bgB_7801.brres", "obj_coin_hundred.mdl0",
                         "big_renga_block.arc", "shynja.arc", "tenten.arc.LZ", "env_leaf.arc");
       *name; name++) {
    GBytes *file = open_real (*name);
    assert_int_equal (edit_bones_at_random (first_bones (), 1, 40), 40);
    assert_same_bytes (drawn_vertices (saved (0)), drawn_vertices (file));
    /* The oracle gives up inside this one's NodeMix, and then takes some weights in it for strings
     * whenever the byte code happens to be aligned. */
    if (strcmp (*name, "FitCaptain04.pac") != 0)
      assert_string_equal (mesh_facts (saved (0)), mesh_facts (file));
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (the_order_that_is_shown_is_the_order_that_is_saved),
    CASE (two_removals_give_the_same_facts_in_either_order),
    CASE (models_of_versions_8_9_and_11_take_a_new_bone),
    CASE (sorting_leaves_nintendos_models_byte_for_byte),
    CASE (two_hundred_random_edits_add_no_fault_and_leave_every_mesh_as_it_was),
    CASE (faulty_models_take_random_edits_and_get_no_worse),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
