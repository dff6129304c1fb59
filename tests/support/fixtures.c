/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fixtures.h"

#include "sample/lantern.h"

GBytes *fixture_sample (void) {
  return sample_build_lantern ();
}

/* Every kind of subfile */

#define N_FRAMES 40

static const SampleUserData user_data[] = {
  { "Count", SAMPLE_S32, .s32 = -7 },
  { "Ratio", SAMPLE_F32, .f32 = 0.5F },
  { "Label", SAMPLE_STRING, .string = "Stem" },
  { 0 },
};

static const SampleBone bones[] = {
  { .name = "Base" },
  { "Stem", "Base", .translate = { 0, 1, 0 }, .user_data = user_data },
  { "Bud", "Stem", .translate = { 0, 4, 0 }, .rotate = { 10, 20, 30 } },
  { "Leaf", "Stem", .translate = { 1, 2, 0 }, .rotate = { 0, 0, -60 } },
  { "Tag", "Base", .translate = { 2, 0, 0 } },
  { 0 },
};

static const SampleMaterial materials[] = {
  { "Bark", { { "Grain", NULL }, { "Dye0", "Dye0" } }, .user_data = user_data },
  { "Petal", { { "Dye1", "Dye1" } }, .translucent = TRUE },
  { .name = "Plain" },
  { 0 },
};

static const SampleProfile stalk = SAMPLE_PROFILE ({ 0, 1, 0 }, { 2, 1, 0.5F }, { 4, 1, 1 });
static const SampleProfile fat_stalk = SAMPLE_PROFILE ({ 0, 1, 0 }, { 2, 2, 0.5F }, { 4, 1, 1 });
static const SampleProfile blade = SAMPLE_PROFILE ({ 0, 0.5F, 0 }, { 3, 0, 0 });
static const SampleProfile fat_blade = SAMPLE_PROFILE ({ 0, 1, 0 }, { 3, 0, 0 });

static const SampleShape shapes[] = {
  { "Stalk", "Bark", &stalk, "Stem", "Bud" },
  { "StalkFat", "Plain", &fat_stalk, "Stem", "Bud" },
  { "Blade", "Petal", &blade, "Leaf", NULL },
  { "BladeFat", "Petal", &fat_blade, "Leaf", NULL },
  { 0 },
};

static const SampleModel plant = { bones, materials, shapes };

static guint32 paint_gradient (float u, float v) {
  return sample_mix_colors (sample_mix_colors (0xFF0000FF, 0x00FF00FF, u), 0x0000FFFF, v);
}

static guint32 paint_quarters (float u, float v) {
  return (u > 0.5F) + 2 * (v > 0.5F);
}

static const SampleTexture grain = { SAMPLE_RGB565, 8, 8, paint_gradient, .n_mipmaps = 1 };

/* By the number of later textures that share the pixels. */
static const SampleTexture dyes[] = {
  { SAMPLE_C8, 8, 8, paint_quarters, .n_later_sharers = 0 },
  { SAMPLE_C8, 8, 8, paint_quarters, .n_later_sharers = 1 },
  { SAMPLE_C8, 8, 8, paint_quarters, .n_later_sharers = 2 },
};

static const SamplePalette palettes[] = {
  { SAMPLE_ARRAY (guint32, 0xFF0000FF, 0x800000FF, 0xFFFFFFFF, 0x00000000) },
  { SAMPLE_ARRAY (guint32, 0x00FF00FF, 0x008000FF, 0xFFFFFFFF, 0x00000000) },
  { SAMPLE_ARRAY (guint32, 0x0000FFFF, 0x000080FF, 0xFFFFFFFF, 0x00000000) },
};

static const SampleCurve rise = SAMPLE_CURVE ({ 0, 0 }, { N_FRAMES, 1 });
static const SampleCurve dip = SAMPLE_CURVE ({ 0, 1 }, { 20, 0 }, { N_FRAMES, 1 });
static const SampleCurve steps = SAMPLE_CURVE ({ 0, 0 }, { 10, 1 }, { 20, 2 });

static const SampleAnimation sway = {
  N_FRAMES,
  SAMPLE_LIST (SampleTrack, { "Stem", .rotate[2] = &dip }, { "Bud", .rotate[0] = &dip },
               { "Leaf", .rotate[1] = &steps, .translate[0] = &rise }),
  .rest_pose = bones,
};

static const SampleAnimation hide = {
  N_FRAMES,
  .tracks = SAMPLE_LIST (SampleTrack, { "Stem", .value = &dip }, { "Leaf", .value = &rise }),
};

static const SampleAnimation tint = {
  N_FRAMES,
  .tracks =
      SAMPLE_LIST (SampleTrack, { "Bark", .value = &dip, .colors = { 0x804000FF, 0xFFFFFFFF } },
                   { "Petal", .value = &rise, .colors = { 0xFFFFFFFF, 0xFF80C080 } }),
};

static const SampleAnimation cycle = {
  N_FRAMES,
  SAMPLE_LIST (SampleTrack, { "Bark", .value = &dip }, { "Petal", .value = &steps }),
  .names = SAMPLE_NAMES ("Dye0", "Dye1", "Dye2"),
  .palettes = SAMPLE_NAMES ("Dye0", "Dye1", "Dye2"),
};

static const SampleAnimation slide = {
  N_FRAMES,
  .tracks = SAMPLE_LIST (SampleTrack, { "Bark", .translate[0] = &rise },
                         { "Petal", .translate = { &dip, &steps } }),
};

static const SampleAnimation swell = {
  N_FRAMES,
  SAMPLE_LIST (SampleTrack, { "Stalk", .value = &rise, .morph = "StalkFat" },
               { "Blade", .value = &dip, .morph = "BladeFat" }),
  .names = SAMPLE_NAMES ("Stalk", "StalkFat", "Blade", "BladeFat"),
};

static const SampleSceneItem light_sets[] = {
  { "Day", .ambient_light = "Sky", .lights = SAMPLE_NAMES ("Sun", "Lamp") },
  { "Night", .n_gaps_before = 2, .ambient_light = "Sky", .lights = SAMPLE_NAMES ("Lamp") },
  { 0 },
};

static const SampleSceneItem lights[] = {
  { "Sun", .curve = &rise, .user_data = user_data },
  { .name = "Lamp" },
  { 0 },
};

static const SampleScene stage = {
  N_FRAMES,
  {
      [SAMPLE_LIGHT_SETS] = light_sets,
      [SAMPLE_AMBIENT_LIGHTS] = SAMPLE_LIST (SampleSceneItem, { .name = "Sky" }),
      [SAMPLE_LIGHTS] = lights,
      [SAMPLE_FOGS] = SAMPLE_LIST (SampleSceneItem, { "Mist", .curve = &steps }),
      [SAMPLE_CAMERAS] =
          SAMPLE_LIST (SampleSceneItem, { "Eye", .curve = &dip, .user_data = user_data }),
  },
};

static const SampleFile complete[] = {
  { "Plant", SAMPLE_MDL0, .model = &plant, .user_data = user_data },
  { "Dye0", SAMPLE_TEX0, .texture = &dyes[2] },
  { "Dye1", SAMPLE_TEX0, .texture = &dyes[1] },
  { "Dye2", SAMPLE_TEX0, .texture = &dyes[0] },
  { "Grain", SAMPLE_TEX0, .texture = &grain, .user_data = user_data },
  { "Dye0", SAMPLE_PLT0, .palette = &palettes[0], .user_data = user_data },
  { "Dye1", SAMPLE_PLT0, .palette = &palettes[1] },
  { "Dye2", SAMPLE_PLT0, .palette = &palettes[2] },
  { "Sway", SAMPLE_CHR0, .animation = &sway, .user_data = user_data },
  { "Hide", SAMPLE_VIS0, .animation = &hide, .user_data = user_data },
  { "Tint", SAMPLE_CLR0, .animation = &tint, .user_data = user_data },
  { "Cycle", SAMPLE_PAT0, .animation = &cycle, .user_data = user_data },
  { "Slide", SAMPLE_SRT0, .animation = &slide, .user_data = user_data },
  { "Swell", SAMPLE_SHP0, .animation = &swell, .user_data = user_data },
  { "Stage", SAMPLE_SCN0, .scene = &stage, .user_data = user_data },
  { 0 },
};

/* TEX0 version 2 belongs to no known set, so one texture of set 10 stands for it. */
static SampleFile for_set (SampleFile file, guint version_set) {
  if (version_set == 10 && file.kind == SAMPLE_TEX0 && file.texture == &grain)
    file.version = 2;
  return file;
}

GBytes *fixture_complete (guint version_set) {
  SampleFile files[G_N_ELEMENTS (complete)];
  for (gsize i = 0; i < G_N_ELEMENTS (complete); i++)
    files[i] = for_set (complete[i], version_set);
  return sample_build_archive (files, version_set);
}

GBytes *fixture_standalone (SampleKind kind, guint version_set) {
  g_assert (kind < SAMPLE_N_SUBFILE_KINDS);
  const SampleFile *starred = complete;
  while (starred->kind != kind || !starred->user_data)
    starred++;
  SampleFile file = for_set (*starred, version_set);
  return sample_build_standalone (&file, version_set);
}

/* Archives that are only about names */

/* Zeroed memory that lasts as long as `arena`. */
#define arena_new(arena, Type, count) ((Type *) keep (arena, g_new0 (Type, count)))

static gpointer keep (GPtrArray *arena, gpointer memory) {
  g_ptr_array_add (arena, memory);
  return memory;
}

static SampleFile describe_model (const FixtureModel *names, GPtrArray *arena) {
  guint n_bones = sample_count (names->bones);
  SampleBone *list = arena_new (arena, SampleBone, n_bones + 1);
  for (guint i = 0; i < n_bones; i++) /* spread out, so that duplicates differ */
    list[i] =
        (SampleBone){ names->bones[i], i > 0 ? names->bones[0] : NULL, .translate[0] = (float) i };
  SampleModel *model = arena_new (arena, SampleModel, 1);
  *model = (SampleModel){ .bones = list, .materials = names->materials };
  return (SampleFile){ names->name, SAMPLE_MDL0, .model = model };
}

static SampleFile describe_motion (const FixtureMotion *names, GPtrArray *arena) {
  guint n_tracks = sample_count (names->tracks);
  SampleTrack *list = arena_new (arena, SampleTrack, n_tracks + 1);
  for (guint i = 0; i < n_tracks; i++)
    list[i] = (SampleTrack){ names->tracks[i], .rotate[0] = &dip };
  SampleAnimation *animation = arena_new (arena, SampleAnimation, 1);
  *animation = (SampleAnimation){ N_FRAMES, .tracks = list };
  return (SampleFile){ names->name, SAMPLE_CHR0, .animation = animation };
}

static void add_file (GArray *files, SampleFile file) {
  g_array_append_val (files, file);
}

GBytes *fixture_brres (const FixtureBrres *contents) {
  g_autoptr (GPtrArray) arena = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) files = g_array_new (TRUE, FALSE, sizeof (SampleFile));
  for (const FixtureModel *model = contents->models; model && model->name; model++)
    add_file (files, describe_model (model, arena));
  for (const char *const *name = contents->textures; name && *name; name++)
    add_file (files, (SampleFile){ *name, SAMPLE_TEX0, .texture = &grain });
  for (const char *const *name = contents->paletted_textures; name && *name; name++) {
    add_file (files, (SampleFile){ *name, SAMPLE_TEX0, .texture = &dyes[0] });
    add_file (files, (SampleFile){ *name, SAMPLE_PLT0, .palette = &palettes[0] });
  }
  for (const FixtureMotion *motion = contents->motions; motion && motion->name; motion++)
    add_file (files, describe_motion (motion, arena));
  g_array_append_vals (files, contents->others, sample_count (contents->others));
  guint version_set = contents->version_set ? contents->version_set : SAMPLE_NEWEST_SET;
  return sample_build_archive ((const SampleFile *) files->data, version_set);
}

GBytes *fixture_raw_files (void) {
  const SampleFile *external =
      SAMPLE_LIST (SampleFile, { "Sound", SAMPLE_RAW, .text = "External/Sound" });
  const SampleFile *inner =
      SAMPLE_LIST (SampleFile, { "Deep.bin", SAMPLE_RAW, .text = "Extras/Inner/Deep.bin" });
  const SampleFile extras[] = {
    { "Inner", SAMPLE_FOLDER, .children = inner },
    { "Empty", SAMPLE_FOLDER, .children = NULL },
    { 0 },
  };
  const SampleFile files[] = {
    { "Grain", SAMPLE_TEX0, .texture = &grain },
    { "ReadMe.txt", SAMPLE_RAW, .text = "ReadMe.txt" },
    { "External", SAMPLE_FOLDER, .children = external },
    { "Extras", SAMPLE_FOLDER, .children = extras },
    { 0 },
  };
  return sample_build_archive (files, SAMPLE_NEWEST_SET);
}
