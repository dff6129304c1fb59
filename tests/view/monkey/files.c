/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "files.h"

#include "support/models/images.h"
#include "support/models/stage.h"

#include <glib/gstdio.h>

static const char *const game_files[] = {
  "Sample.brres", "Broken.brres", "Track.szs", "FitPlant00.pac", "FitPlant00.pcs",
  "Sample.brres", "Grain.tex0",   "Cut.brres", "names.txt",
};
static const char *const images[] = { "images/Fire.png", "images/Grain.png", "images/Odd.png",
                                      "images/Cut.png" };
static const char *const others[] = { "Plant.mdl0", "Sway.chr0", "Grain.tex0", "script.txt" };
static const char *const scenes[] = { "Lamp.glb", "Lamp.glb", "Sail.obj", "Cut.glb" };
static const char *const folders[] = { "images", "exported", "mods" };

static GBytes *make_broken (void) {
  return with_lost_entry (with_lost_entry (SAMPLE (), "Textures(NW4R)/Fire"), "Bones/ArmR");
}

static void put_game_files (void) {
  GBytes *costume = ARC (MEMBER (COMPLETE (9)), MEMBER (BRRES (TEXTURES ("Fire", "Spare"))));
  put_file ("Sample.brres", SAMPLE ());
  put_file ("Broken.brres", make_broken ());
  put_file ("Cut.brres", cut (SAMPLE (), g_bytes_get_size (SAMPLE ()) / 2));
  put_file (
      "Track.szs",
      packed (BRRES_CODEC_YAZ0,
              DOTTED_U8 ({ "course.brres", COMPLETE (11) }, { "map/raw.brres", RAW_FILES () },
                         { "map/old.brres", COMPLETE (8) }, { "notes.txt", bytes_of ("notes") })));
  put_file ("FitPlant00.pac", costume);
  put_file ("FitPlant00.pcs", packed (BRRES_CODEC_LZ10, costume));
  put_file ("FitPlantMotionEtc.pac",
            ARC (MEMBER (BRRES (MOTIONS (MOTION ("Wait", "Stem", "Bud", "Leaf"))))));
  put_file ("mods/Plant.brres", COMPLETE (10));
  put_file ("mods/Broken.brres", make_broken ());
  put_file ("mods/FitPlant00.pac", costume);
  put_file ("names.txt", bytes_of ("TopN\nHipN\nHeadN\n"));
}

void put_files (void) {
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    assert_int_equal (g_mkdir (folders[i], 0700), 0);
  put_game_files ();
  put_file ("Plant.mdl0", STANDALONE (SAMPLE_MDL0, 11));
  put_file ("Sway.chr0", STANDALONE (SAMPLE_CHR0, 11));
  put_file ("Grain.tex0", STANDALONE (SAMPLE_TEX0, 11));
  put_file ("script.txt", bytes_of ("rename Bones/Head Skull\n"));
  run_brres (0, "extract Sample.brres 3DModels/Lantern -o Lamp.glb --all-animations");
  put_file ("Cut.glb", cut (get_file ("Lamp.glb"), 200));
  put_file ("Sail.obj", bytes_of ("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
  put_png ("images/Fire.png", gradient (32, 32));
  put_png ("images/Grain.png", noise (16, 16, 1));
  put_png ("images/Odd.png", gradient (30, 7));
  put_file ("images/Cut.png", cut (get_file ("images/Fire.png"), 60));
}

const char *choose_game_file (GRand *random) {
  return CHOOSE (random, game_files);
}

const char *choose_image_file (GRand *random) {
  return CHOOSE (random, images);
}

static const char *choose_scene (GRand *random) {
  return CHOOSE (random, scenes);
}

static const char *choose_other (GRand *random) {
  return CHOOSE (random, others);
}

void overwrite_a_file (GRand *random) {
  GBytes *const versions[] = { SAMPLE (), make_broken (), COMPLETE (11) };
  const char *name = g_rand_boolean (random) ? "Sample.brres" : "Broken.brres";
  put_file (name, CHOOSE (random, versions));
}

/* It keeps the extension, which decides the format. */
static char *make_new_name (GtkFileChooser *chooser) {
  static guint count;
  g_autofree char *offered = gtk_file_chooser_get_current_name (chooser);
  const char *dot = strrchr (offered, '.');
  return g_strdup_printf ("new-%u%s", count++, dot && !strchr (dot, '/') ? dot : "");
}

const char *choose_any_file (GRand *random) {
  static const char *(*const kinds[]) (GRand *) = { choose_game_file, choose_image_file,
                                                    choose_scene, choose_other };
  return CHOOSE (random, kinds) (random);
}

char *choose_answer (GRand *random, GtkFileChooser *chooser) {
  GtkFileChooserAction action = gtk_file_chooser_get_action (chooser);
  GtkFileFilter *filter = gtk_file_chooser_get_filter (chooser);
  if (action == GTK_FILE_CHOOSER_ACTION_SAVE)
    return make_new_name (chooser);
  const char *title = gtk_window_get_title (GTK_WINDOW (chooser));
  if (action != GTK_FILE_CHOOSER_ACTION_OPEN)
    return g_strdup (strstr (title, "Open") ? "mods" : CHOOSE (random, folders));
  if (g_rand_int_range (random, 0, 10) == 0)
    return g_strdup (choose_any_file (random));
  if (strstr (title, "Import"))
    return g_strdup (choose_scene (random));
  if (!filter)
    return g_strdup (strstr (title, "Objects") ? choose_game_file (random)
                                               : choose_any_file (random));
  gboolean wants_image = strcmp (gtk_file_filter_get_name (filter), "Images") == 0;
  return g_strdup (wants_image ? choose_image_file (random) : choose_game_file (random));
}
