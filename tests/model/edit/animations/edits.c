/* SPDX-License-Identifier: GPL-3.0-or-later */

/* New animations, tracks and keys, and how the keys of a PAT0 follow their textures. */

#include "format/brres/animation/track.h"
#include "model/command/verbs.h"
#include "model/edit/animations/key-text.h"
#include "model/edit/animations/tracks.h"
#include "model/edit/entries/entries.h"
#include "support/models/fighters.h"

#define FOR_EACH_SET(set) for (guint set = SAMPLE_OLDEST_SET; set < SAMPLE_OLDEST_SET + 4; set++)
#define assert_keys(path, channel, keys) assert_string_equal (keys_at (path, channel), keys)

/* The keys of a channel in the saved file, as "frame:value", with "/palette" if there is one. */
static const char *keys_at (const char *path, const char *name) {
  const BrresSnapshot *file = reopened (0);
  g_autoptr (GPtrArray) files = brres_snapshots_of (file);
  g_auto (BrresTrackDraft) draft = { 0 };
  BrresTrackChannel channel;
  assert_true (brres_track_draft_read (&draft, files, entry_at (file, path), NULL));
  assert_true (brres_type_find_channel (draft.animation->part->type, name, &channel, NULL));
  g_autoptr (GArray) keys = brres_track_list_keys (&draft.track, &channel);
  const char *text = "";
  for (guint i = 0; i < keys->len; i++) {
    const BrresKey *key = brres_keys_get (keys, i);
    const char *palette = channel.kind == BRRES_KEYS_TEXTURE ? key->names.palette : NULL;
    text = text_of ("%s%s%g:%s%s%s", text, i ? " " : "", key->frame,
                    keep_text (brres_key_value_to_text (key, channel.kind)), palette ? "/" : "",
                    palette ? palette : "");
  }
  return text;
}

static BrresTrack track_at (const char *path) {
  BrresTarget target = entry_at (reopened (0), path);
  return (BrresTrack){ target.item->part, target.entry };
}

static float play (const char *path, BrresChannel channel, guint axis, float frame) {
  BrresBone bone = { 0 };
  brres_track_move_bone (track_at (path), frame, &bone);
  return bone.transform.values[channel][axis];
}

static const BrresPart *subfile_at (const char *path) {
  return brres_target_get_part (entry_at (reopened (0), path))->part;
}

TEST (each_kind_is_made_in_the_version_of_its_neighbours_and_takes_keys) {
  static const char *const kinds[][5] = {
    { "AnmChr", "Sway", "Tag", "translate.x", "-2.25" },
    { "AnmVis", "Hide", "Tag", "visible", "no" },
    { "AnmClr", "Tint", "Bark", "constant2", "10203040" },
    { "AnmTexPat", "Cycle", "Bark", "layer0.texture", "Grain" },
    { "AnmTexSrt", "Slide", "Bark", "layer1.rotate", "0.1" },
  };
  FOR_EACH_SET (set) {
    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
      const char *const *kind = kinds[i];
      DESK (COMPLETE (set));
      edit (text_of ("add %s New --frames 9 --loop", kind[0]));
      assert_sound (0);
      assert_int_equal (subfile_at ("New")->version, subfile_at (kind[1])->version);
      assert_int_equal (brres_animation_get_info (subfile_at ("New")).n_frames, 9);
      assert_true (brres_animation_get_info (subfile_at ("New")).loops);
      edit (text_of ("key -- New/%s %s 0 %s", kind[2], kind[3], kind[4]));
      assert_keys (text_of ("New/%s", kind[2]), kind[3], text_of ("0:%s", kind[4]));
      assert_sound (0);
      edit (text_of ("unkey New/%s %s 0", kind[2], kind[3]));
      assert_keys (text_of ("New/%s", kind[2]), kind[3], "");
      assert_sound (0);
    }
  }
}

TEST (the_first_animation_of_a_kind_makes_its_folder) {
  DESK (BRRES (.version_set = 9, MODELS (MODEL ("Man", "Top", "Hip"))));
  edit ("add AnmChr Walk --frames 5\nadd Walk Hip");
  assert_names (0, "AnmChr/Walk", "Hip");
  assert_int_equal (subfile_at ("Walk")->version, 4);
  assert_sound (0);
}

TEST (a_channel_without_keys_holds_the_rest_value) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("set Bones/Tag translate=1,2,3 rotate=0,45,0\nkey Sway/Tag translate.y 1 7.1");
    assert_true (play ("Sway/Tag", BRRES_TRANSLATION, 1, 0) == 7.1F);
    assert_true (play ("Sway/Tag", BRRES_TRANSLATION, 2, 0) == 3);
    assert_true (play ("Sway/Tag", BRRES_ROTATION, 1, 0) == 45);
    assert_keys ("Sway/Tag", "translate.z", "");
    edit ("unkey Sway/Tag translate.y 1");
    assert_true (play ("Sway/Tag", BRRES_TRANSLATION, 1, 0) == 2);
  }
}

TEST (the_rest_value_may_come_from_a_costume) {
  put_fighter ("mario", "Mario");
  run_brres (0, "set mario/FitMario01.pac Bones/Hat translate=0,4,0 --in-place");
  run_brres (0, "add mario/FitMarioMotionEtc.pac AnmChr Bob --frames 8 --in-place");
  run_brres (0,
             "key mario/FitMarioMotionEtc.pac Bob/Hat translate.x 2 1.5 --slope 0.25 --in-place");
  assert_holds (run_brres (0, "show mario/FitMarioMotionEtc.pac Bob/Hat").out,
                "translate.x 2 1.5 slope=0.25\ntranslate.y rest\n");
  assert_holds (run_brres (0, "show mario/FitMarioMotionEtc.pac Bob/Hat --json").out, "\"slope\"");
  DESK (get_file ("mario/FitMarioMotionEtc.pac"));
  assert_true (play ("Bob/Hat", BRRES_TRANSLATION, 1, 0) == 4);
}

TEST (a_key_on_the_curve_leaves_its_shape) {
  DESK (COMPLETE (11));
  edit ("add AnmChr New --frames 8\nkey New/Tag rotate.x 0 0\nkey New/Tag rotate.x 8 64");
  float before = play ("New/Tag", BRRES_ROTATION, 0, 5);
  edit ("key New/Tag rotate.x 2 10");
  assert_float_equal (play ("New/Tag", BRRES_ROTATION, 0, 5), before, 1e-4F);
  edit ("key New/Tag rotate.x 3.5 11 --move-from 2");
  assert_keys ("New/Tag", "rotate.x", "0:0 3.5:11 8:64");
}

TEST (a_track_that_shared_a_list_keeps_its_keys) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    const char *others[CHR0_N_SLOTS];
    for (guint i = 0; i < CHR0_N_SLOTS; i++)
      others[i] = keys_at ("Sway/Bud", brres_type_get_channel (BRRES_CHR0, i).name);
    for (guint i = 0; i < CHR0_N_SLOTS; i++)
      edit (text_of ("key Sway/Stem %s 1 0.3", brres_type_get_channel (BRRES_CHR0, i).name));
    for (guint i = 0; i < CHR0_N_SLOTS; i++) {
      assert_keys ("Sway/Bud", brres_type_get_channel (BRRES_CHR0, i).name, others[i]);
      assert_true (play ("Sway/Stem", i / 3, i % 3, 1) == 0.3F);
    }
  }
}

TEST (visibility_and_colours_are_keyed_and_follow_the_length) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("add AnmVis Off --frames 30\nkey Off/Tag visible 10 no\nkey Off/Tag visible 20 yes\n"
          "key Off/Tag visible 12 no --move-from 10\nset Off frames=100");
    assert_keys ("Off/Tag", "visible", "0:yes 12:no 20:yes");
    assert_true (brres_track_is_visible (track_at ("Off/Tag"), 99));
    edit ("add AnmClr Red --frames 30\nkey Red/Bark material0 0 000000\n"
          "key Red/Bark material0 7 FF8001\nkey Red/Bark material0 20 '#00000000'\n"
          "set Red frames=64 loop=yes");
    assert_keys ("Red/Bark", "material0", "0:000000FF 7:FF8001FF 20:00000000");
    edit ("set Red frames=7\nset Off frames=15\nset Red frames=40\nset Off frames=40");
    assert_keys ("Red/Bark", "material0", "0:000000FF 7:FF8001FF");
    assert_keys ("Off/Tag", "visible", "0:yes 12:no");
    assert_sound (0);
  }
}

TEST (tracks_are_duplicated_and_removed) {
  DESK (COMPLETE (9));
  edit ("key Sway/Stem scale.y 1 2\nduplicate Sway/Stem Tag\nremove Sway/Bud");
  assert_names (0, "Sway", "Stem Leaf Tag");
  assert_keys ("Sway/Tag", "scale.y", keys_at ("Sway/Stem", "scale.y"));
  assert_holds (edit ("add Sway Nobody"), "No open model has a bone “Nobody”");
  assert_sound (0);
}

TEST (add_works_in_every_animation_that_has_tracks) {
  static const char *const tracks[][2] = {
    { "Sway", "Tag" },    { "Hide", "Tag" },    { "Tint", "Plain" },
    { "Cycle", "Plain" }, { "Slide", "Plain" },
  };
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    for (gsize i = 0; i < G_N_ELEMENTS (tracks); i++) {
      edit (text_of ("add %s %s", tracks[i][0], tracks[i][1]));
      assert_sound (0);
      edit (text_of ("remove %s/%s", tracks[i][0], tracks[i][1]));
      assert_same_bytes (extracted (reopened (0), tracks[i][0]),
                         extracted (snapshot_of (COMPLETE (set)), tracks[i][0]));
    }
    /* The refusal for an SHP0 does not deny that its tracks can be removed. */
    assert_refused ("add Swell StalkFat", BRRES_ERROR_FIXED, "none can be added here");
    edit ("remove Swell/Blade");
  }
}

TEST (a_track_is_copied_between_any_versions) {
  static const char *const tracks[][3] = {
    { "AnmChr", "Sway/Stem", "rotate.z" },
    { "AnmVis", "Hide/Stem", "visible" },
    { "AnmClr", "Tint/Bark", "material0" },
    { "AnmTexPat", "Cycle/Bark", "layer0.texture" },
    { "AnmTexSrt", "Slide/Bark", "layer0.translate.u" },
  };
  for (guint pair = 0; pair < 16; pair++) {
    GBytes *donor = COMPLETE (SAMPLE_OLDEST_SET + pair / 4);
    put_file ("donor", donor);
    for (gsize i = 0; i < G_N_ELEMENTS (tracks); i++) {
      DESK (donor);
      const char *keys = keys_at (tracks[i][1], tracks[i][2]);
      guint n_frames = brres_animation_count_frames (track_at (tracks[i][1]).animation);
      assert_string_not_equal (keys, "");
      DESK (COMPLETE (SAMPLE_OLDEST_SET + pair % 4));
      edit (text_of ("add %s New --frames %u", tracks[i][0], n_frames + 40));
      edit (text_of ("add New Copy --from donor --entry %s", tracks[i][1]));
      assert_keys ("New/Copy", tracks[i][2], keys);
      assert_sound (0);
    }
  }
}

TEST (a_pasted_track_keeps_its_name_and_brings_its_textures) {
  const BrresSnapshot *donor = snapshot_of (COMPLETE (11));
  put_file ("donor", COMPLETE (11));
  DESK (BRRES (.version_set = 9, MODELS (MODEL ("Pot", "Base", "Rim"))));
  edit ("add AnmTexPat New --frames 9");
  BrresTarget place = entry_at (document_of (0)->snapshot, "AnmTexPat/New");
  assert_null (brres_edit_new_paste (entry_at (donor, "Sway/Stem"), "unsaved", place));
  g_autoptr (BrresEdit) paste =
      brres_edit_new_paste (entry_at (donor, "Cycle/Bark"), "unsaved", place);
  BrresPlan *plan = plan_for (0);
  assert_true (brres_edit_choose_and_plan (paste, plan, NULL));
  brres_plan_finish (plan);
  assert_true (brres_workspace_apply (desk, plan));
  assert_names (0, "New", "Bark");
  assert_names (0, "Textures(NW4R)", "Dye0 Dye1");
  assert_names (0, "Palettes(NW4R)", "Dye0 Dye1");
  assert_sound (0);
  assert_refused ("add New Stem --from donor --entry Sway/Stem", BRRES_ERROR_REFUSED, "this kind");
  assert_refused ("add New Bark --from donor --entry Cycle/Bark", BRRES_ERROR_HARMFUL,
                  "its own keys");
  assert_lacks (edit ("add New Bark --from donor --entry Cycle/Bark --force"), "Copies");
}

TEST (what_is_out_of_range_is_refused) {
  DESK (COMPLETE (11));
  assert_refused ("key Sway/Stem translate.w 0 1", BRRES_ERROR_REFUSED, "translate.z");
  assert_refused ("key Sway/Stem translate.x 9999 1", BRRES_ERROR_REFUSED, "outside");
  assert_refused ("key Sway/Stem translate.x 0 inf", BRRES_ERROR_REFUSED, "translate.x");
  assert_refused ("key Sway translate.x 0 1", BRRES_ERROR_REFUSED, "Name one track");
  assert_refused ("key Hide/Stem visible 0.5 no", BRRES_ERROR_REFUSED, "whole frames");
  assert_refused ("key Hide/Stem visible 0 no --slope 1", BRRES_ERROR_REFUSED, "no slope");
  assert_refused ("key Tint/Bark ambient0 0 red", BRRES_ERROR_REFUSED, "RRGGBB");
  assert_refused ("key Cycle/Bark layer8.texture 0 Grain", BRRES_ERROR_REFUSED, "layer7");
  assert_refused ("key Cycle/Bark layer0.texture 0 None", BRRES_ERROR_HARMFUL, "no open file");
  assert_refused ("unkey Sway/Stem translate.x 0.25", BRRES_ERROR_REFUSED, "no key on frame 0.25");
  assert_refused ("set Sway frames=65536", BRRES_ERROR_REFUSED, "65535");
  assert_refused ("add AnmChr Sway --frames 2", BRRES_ERROR_NAME, "already");
  assert_refused ("add Sway Stem", BRRES_ERROR_NAME, "already");
  assert_refused ("scroll Materials/Plain 1,0", BRRES_ERROR_REFUSED, "no layer 0");
  assert_false (brres_document_is_modified (document_of (0)));
}

TEST (scrolling_makes_a_looping_animation_of_the_models_name) {
  FOR_EACH_SET (set) {
    DESK (COMPLETE (set));
    edit ("remove Slide\nscroll Materials/Bark 0,2 --layer 1 --frames 80");
    assert_keys ("AnmTexSrt/Plant/Bark", "layer1.translate.v", "0:0 80:2");
    assert_true (brres_animation_get_info (subfile_at ("AnmTexSrt/Plant")).loops);
    assert_holds (edit ("scroll Materials/Bark 0.5,0 --layer 1"), "The texture will");
    assert_keys ("AnmTexSrt/Plant/Bark", "layer1.translate.v", "");
    assert_keys ("AnmTexSrt/Plant/Bark", "layer1.translate.u", "0:0 80:0.5");
    assert_refused ("scroll Materials/Bark 1,0 --frames 9", BRRES_ERROR_REFUSED, "frames=80");
    assert_sound (0);
  }
}

static void open_pattern (guint set) {
  DESK (COMPLETE (set));
  edit ("remove Cycle\nduplicate Textures(NW4R)/Grain Spare\nadd AnmTexPat Flip --frames 9\n"
        "key Flip/Bark layer0.texture 0 Grain\nkey Flip/Bark layer0.texture 4 Spare");
}

TEST (keys_follow_when_a_texture_gains_or_loses_a_palette) {
  FOR_EACH_SET (set) {
    open_pattern (set);
    assert_holds (edit ("convert Textures(NW4R)/Spare --format C8"), "Flip");
    assert_keys ("Flip/Bark", "layer0.texture", "0:Grain/Spare 4:Spare/Spare");
    edit ("convert Textures(NW4R)/Grain --format C8");
    assert_keys ("Flip/Bark", "layer0.texture", "0:Grain/Grain 4:Spare/Spare");
    assert_sound (0);
    edit (
        "convert Textures(NW4R)/Spare --format RGBA8\nconvert Textures(NW4R)/Grain --format RGBA8");
    assert_keys ("Flip/Bark", "layer0.texture", "0:Grain 4:Spare");
    assert_references (0, "Flip", PALETTE, "");
    assert_names (0, "Palettes(NW4R)", "Dye0 Dye1 Dye2");
    assert_sound (0);
  }
}

TEST (keys_follow_when_a_texture_is_merged_or_removed) {
  FOR_EACH_SET (set) {
    open_pattern (set);
    edit ("key Flip/Bark layer0.texture 6 Dye2\nkey Flip/Petal layer0.texture 2 Dye2");
    edit ("merge-textures");
    assert_keys ("Flip/Bark", "layer0.texture", "0:Grain/Dye2 4:Grain/Dye2 6:Dye2/Dye2");
    assert_references (0, "Flip", TEXTURE, "Grain Dye2");
    assert_holds (edit ("remove Textures(NW4R)/Dye2"), "Removes its keys from");
    assert_keys ("Flip/Bark", "layer0.texture", "0:Grain 4:Grain");
    assert_keys ("Flip/Petal", "layer0.texture", "");
    assert_references (0, "Flip", TEXTURE, "Grain");
    assert_names (0, "Palettes(NW4R)", "Dye0 Dye1");
    assert_sound (0);
  }
}

TEST (keys_that_other_costumes_share_stay) {
  put_fighter ("mario", "Mario");
  GBytes *motions = get_file ("mario/FitMarioMotionEtc.pac");
  run_brres (0, "remove mario/FitMario01.pac 'Textures(NW4R)/Shut' --companions --in-place");
  assert_same_bytes (get_file ("mario/FitMarioMotionEtc.pac"), motions);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (each_kind_is_made_in_the_version_of_its_neighbours_and_takes_keys),
    CASE (the_first_animation_of_a_kind_makes_its_folder),
    CASE (a_channel_without_keys_holds_the_rest_value),
    CASE (the_rest_value_may_come_from_a_costume),
    CASE (a_key_on_the_curve_leaves_its_shape),
    CASE (a_track_that_shared_a_list_keeps_its_keys),
    CASE (visibility_and_colours_are_keyed_and_follow_the_length),
    CASE (tracks_are_duplicated_and_removed),
    CASE (add_works_in_every_animation_that_has_tracks),
    CASE (a_track_is_copied_between_any_versions),
    CASE (a_pasted_track_keeps_its_name_and_brings_its_textures),
    CASE (what_is_out_of_range_is_refused),
    CASE (scrolling_makes_a_looping_animation_of_the_models_name),
    CASE (keys_follow_when_a_texture_gains_or_loses_a_palette),
    CASE (keys_follow_when_a_texture_is_merged_or_removed),
    CASE (keys_that_other_costumes_share_stay),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
