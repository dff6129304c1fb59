/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting, duplicating and removing objects, and handing a bone's vertices to its parent. */

#include "shapes.h"

#include "format/brres/mdl0/draws.h"

#define SAMPLE() keep_bytes (fixture_sample ())
#define FOR_EACH_SET(set) for (guint set = SAMPLE_OLDEST_SET; set < SAMPLE_OLDEST_SET + 4; set++)

static const char *drawn_in (BrresDrawPass pass) {
  const BrresItem *objects = item_at (reopened (0), "Objects");
  g_autoptr (GArray) draws = brres_model_get_draws (objects->part, pass);
  GString *names = g_string_new (NULL);
  for (guint i = 0; i < draws->len; i++)
    g_string_append_printf (
        names, "%s%s", i ? " " : "",
        objects->group->nodes[g_array_index (draws, BrresDrawCommand, i).object + 1].name);
  return keep_text (g_string_free (names, FALSE));
}

TEST (each_property_is_set_alone_in_every_version) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("set Objects/Stalk material=Plain visibility-bone=Tag\nset Objects/Blade bone=Tag");
    assert_property ("Objects/Stalk", "material", "Plain");
    assert_property ("Objects/Stalk", "visibility-bone", "Tag");
    assert_property ("Objects/Stalk", "bone", "");
    assert_property ("Objects/Blade", "bone", "Tag");
    assert_property ("Objects/Blade", "material", "Petal");
    assert_sound (0);
  }
}

TEST (a_rigid_object_follows_its_new_bone) {
  DESK (SAMPLE ());
  edit ("add Bones Hat --parent Head\nset Bones/Hat translate=0,3,0");
  edit ("set Objects/Roof bone=Head");
  const GArray *on_head = places_of (reopened (0), "Objects/Roof");
  edit ("set Objects/Roof bone=Hat");
  assert_float_equal ((float) distance_between (on_head, places_of (reopened (0), "Objects/Roof")),
                      3, 1e-3F);
  assert_sound (0);
}

TEST (the_priority_orders_the_list_and_the_pass_follows_the_material) {
  DESK (COMPLETE (11));
  edit ("duplicate Objects/Stalk Twig\nset Objects/Stalk priority=9");
  assert_true (g_str_has_suffix (drawn_in (BRRES_DRAW_OPAQUE), "Twig Stalk"));
  assert_holds (edit ("set Objects/Stalk material=Petal"), "translucent pass");
  assert_true (g_str_has_suffix (drawn_in (BRRES_DRAW_TRANSLUCENT), "Stalk"));
  assert_false (g_str_has_suffix (drawn_in (BRRES_DRAW_OPAQUE), "Stalk"));
  edit ("set Objects/Stalk pass=opaque");
  assert_property ("Objects/Stalk", "pass", "opaque");
  assert_property ("Objects/Stalk", "priority", "9");
}

TEST (bad_values_are_refused) {
  DESK (COMPLETE (11));
  assert_refused ("set Objects/Stalk priority=256", BRRES_ERROR_REFUSED, "from 0 to 255");
  assert_refused ("set Objects/Stalk material=Moss", BRRES_ERROR_PATH, "no material “Moss”");
  assert_refused ("set Objects/Blade visibility-bone=Moss", BRRES_ERROR_PATH, "no bone “Moss”");
  assert_refused ("set Objects/Stalk bone=Tag", BRRES_ERROR_REFUSED, "is weighted");
  assert_refused ("duplicate Objects/Stalk Blade", BRRES_ERROR_NAME, "already named");
}

TEST (a_duplicate_is_drawn_alike_and_removing_it_gives_the_same_bytes) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("duplicate Objects/Stalk Twig");
    assert_same_places (places_of (reopened (0), "Objects/Twig"),
                        places_of (reopened (0), "Objects/Stalk"));
    assert_property ("Objects/Twig", "material", "Bark");
    assert_sound (0);
    assert_lacks (edit ("remove Objects/Twig"), "array");
    assert_same_bytes (saved (0), COMPLETE (set));
  }
}

TEST (arrays_go_with_their_last_user) {
  DESK (SAMPLE ());
  const GArray *before = places_of (reopened (0), "Objects/Roof");
  edit ("duplicate Objects/Coat Cloak\nremove Objects/Coat");
  assert_refused ("remove Vertices/Coat", BRRES_ERROR_REFUSED, "Cloak");
  assert_holds (edit ("remove Objects/Cloak"), "Also removes 1 normal array");
  assert_lacks (names_at (reopened (0), "Vertices"), "Coat");
  assert_same_places (places_of (reopened (0), "Objects/Roof"), before);
  assert_sound (0);
}

TEST (an_array_shows_its_format_and_its_users) {
  DESK (SAMPLE ());
  edit ("duplicate Objects/Coat Cloak");
  assert_property ("Vertices/Coat", "format", "float");
  g_autoptr (BrresProperties) properties =
      brres_properties_read (entry_at (reopened (0), "Vertices/Coat"), NULL);
  assert_string_equal (keep_text (brres_properties_get_remark (properties)),
                       "2 objects use it: Coat, Cloak");
  assert_refused ("set Vertices/Coat count=1", BRRES_ERROR_REFUSED, "not set");
}

TEST (an_array_stays_while_a_shape_animation_names_it) {
  DESK (COMPLETE (11));
  edit ("remove Objects/Stalk\nremove Objects/StalkFat\nremove Objects/Blade\nremove "
        "Objects/BladeFat");
  assert_names (0, "Vertices", "Stalk StalkFat Blade BladeFat");
  assert_sound (0);
  assert_refused ("remove Vertices/Stalk", BRRES_ERROR_REFUSED, "Swell");
  edit ("remove AnmShp/Swell\nremove Vertices/Stalk");
  assert_names (0, "Vertices", "StalkFat Blade BladeFat");
}

TEST (a_parent_takes_over_vertices_without_moving_them) {
  const BrresSnapshot *before = snapshot_of (SAMPLE ());
  const BrresGroup *objects = item_at (before, "Objects")->group;
  DESK (SAMPLE ());
  assert_refused ("remove Bones/HandL", BRRES_ERROR_IN_USE, "MittenL");
  edit (
      "set Bones/Root visible=yes\nduplicate Objects/MittenL Spare\nset Objects/Spare bone=HandR");
  const GArray *spare = places_of (reopened (0), "Objects/Spare");
  for (const char *const *bone = SAMPLE_NAMES ("HandL", "ElbowL", "Spine", "Head", "Hip"); *bone;
       bone++) {
    edit (text_of ("remove Bones/%s --hand-over --force", *bone));
    assert_sound (0);
    const BrresSnapshot *after = reopened (0);
    for (guint entry = 1; entry < objects->n_nodes; entry++) {
      const char *path = text_of ("Objects/%s", objects->nodes[entry].name);
      assert_same_places (places_of (after, path), places_of (before, path));
    }
    assert_same_places (places_of (after, "Objects/Spare"), spare);
  }
  assert_property ("Objects/MittenL", "bone", "ArmL");
  assert_refused ("remove Bones/Root --hand-over --force", BRRES_ERROR_REFUSED, "depend on it");
}

TEST (blends_follow_the_parent_afterwards) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    assert_refused ("remove Bones/Bud --hand-over", BRRES_ERROR_HARMFUL, "Swell");
    edit (
        "remove AnmShp/Swell\nremove Bones/Bud --hand-over\nremove Bones/Stem --hand-over --force");
    const GArray *rest = places_of (reopened (0), "Objects/Stalk");
    assert_same_places (rest, places_of (snapshot_of (COMPLETE (set)), "Objects/Stalk"));
    edit ("set Bones/Base translate=0,0,4");
    assert_float_equal ((float) distance_between (rest, places_of (reopened (0), "Objects/Stalk")),
                        4, 1e-3F);
    assert_sound (0);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (each_property_is_set_alone_in_every_version),
    CASE (a_rigid_object_follows_its_new_bone),
    CASE (the_priority_orders_the_list_and_the_pass_follows_the_material),
    CASE (bad_values_are_refused),
    CASE (a_duplicate_is_drawn_alike_and_removing_it_gives_the_same_bytes),
    CASE (arrays_go_with_their_last_user),
    CASE (an_array_shows_its_format_and_its_users),
    CASE (an_array_stays_while_a_shape_animation_names_it),
    CASE (a_parent_takes_over_vertices_without_moving_them),
    CASE (blends_follow_the_parent_afterwards),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
