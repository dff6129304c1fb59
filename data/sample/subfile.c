/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "subfile.h"

#define FIRST_SECTION_AT 0x10

/* Positions count from the start of the subfile; 0 means that the version lacks the field. */
typedef struct {
  guint8 version;
  guint8 name_at;
  guint8 user_data_at;
} Layout;

typedef struct {
  const char *magic;
  const char *folder;
  SampleBody *put_body;
  guint8 versions[SAMPLE_NEWEST_SET - SAMPLE_OLDEST_SET + 1]; /* by version set */
  Layout layouts[4];
} Kind;

/* clang-format off */
static const Kind kinds[SAMPLE_N_SUBFILE_KINDS] = {
  [SAMPLE_MDL0] = { "MDL0", "3DModels(NW4R)", sample_put_mdl0, { 8, 9, 10, 11 },
                    { { 8, 0x3C, 0 }, { 9, 0x3C, 0 }, { 10, 0x44, 0 }, { 11, 0x48, 0x44 } } },
  [SAMPLE_TEX0] = { "TEX0", "Textures(NW4R)", sample_put_tex0, { 1, 1, 1, 3 },
                    { { 1, 0x14, 0 }, { 2, 0x18, 0 }, { 3, 0x14, 0x34 } } },
  [SAMPLE_PLT0] = { "PLT0", "Palettes(NW4R)", sample_put_plt0, { 1, 1, 1, 3 },
                    { { 1, 0x14, 0 }, { 3, 0x14, 0x24 } } },
  [SAMPLE_CHR0] = { "CHR0", "AnmChr(NW4R)", sample_put_chr0, { 3, 4, 4, 5 },
                    { { 3, 0x14, 0 }, { 4, 0x14, 0 }, { 5, 0x18, 0x14 } } },
  [SAMPLE_VIS0] = { "VIS0", "AnmVis(NW4R)", sample_put_vis0, { 3, 3, 3, 4 },
                    { { 3, 0x14, 0 }, { 4, 0x18, 0x14 } } },
  [SAMPLE_CLR0] = { "CLR0", "AnmClr(NW4R)", sample_put_clr0, { 3, 3, 3, 4 },
                    { { 3, 0x14, 0 }, { 4, 0x18, 0x14 } } },
  [SAMPLE_PAT0] = { "PAT0", "AnmTexPat(NW4R)", sample_put_pat0, { 3, 3, 3, 4 },
                    { { 3, 0x24, 0 }, { 4, 0x28, 0x24 } } },
  [SAMPLE_SRT0] = { "SRT0", "AnmTexSrt(NW4R)", sample_put_srt0, { 4, 4, 4, 5 },
                    { { 4, 0x14, 0 }, { 5, 0x18, 0x14 } } },
  [SAMPLE_SHP0] = { "SHP0", "AnmShp(NW4R)", sample_put_shp0, { 3, 3, 3, 4 },
                    { { 3, 0x18, 0 }, { 4, 0x1C, 0x18 } } },
  [SAMPLE_SCN0] = { "SCN0", "AnmScn(NW4R)", sample_put_scn0, { 4, 4, 4, 5 },
                    { { 4, 0x28, 0 }, { 5, 0x2C, 0x28 } } },
};
/* clang-format on */

const char *sample_folder_name (SampleKind kind) {
  return kinds[kind].folder;
}

gsize sample_subfile_alignment (SampleKind kind) {
  return kind <= SAMPLE_PLT0 ? SAMPLE_GPU_ALIGNMENT : 4;
}

void sample_link_section (SampleWriter *out, const SampleSubfile *subfile, guint slot) {
  sample_link (out, subfile->start + FIRST_SECTION_AT + 4 * slot, subfile->start);
}

static const Layout *find_layout (const SampleFile *file, guint version_set) {
  g_assert (version_set >= SAMPLE_OLDEST_SET && version_set <= SAMPLE_NEWEST_SET);
  const Kind *kind = &kinds[file->kind];
  guint version = file->version ? file->version : kind->versions[version_set - SAMPLE_OLDEST_SET];
  for (gsize i = 0; i < G_N_ELEMENTS (kind->layouts); i++)
    if (kind->layouts[i].version == version)
      return &kind->layouts[i];
  g_error ("%s has no version %u", kind->magic, version);
}

void sample_put_subfile (SampleWriter *out, const SampleFile *file, guint version_set) {
  const Layout *layout = find_layout (file, version_set);
  gsize start = sample_here (out);
  SampleSubfile subfile = { file, start, layout->version, sample_set_has_own_pools (version_set) };

  sample_put_text (out, kinds[file->kind].magic);
  gsize size_field = sample_reserve (out, 4);
  sample_put_u32 (out, layout->version);
  sample_put_u32 (out, -start);
  sample_pad_to (out, start + layout->name_at);
  sample_put_name (out, start, file->name);

  kinds[file->kind].put_body (out, &subfile);
  if (layout->user_data_at)
    sample_put_user_data (out, start + layout->user_data_at, start, file->user_data);
  if (subfile.has_own_pool)
    sample_put_pool (out);

  gsize overhang = file->kind == SAMPLE_TEX0 ? sample_texture_overhang (file->texture) : 0;
  sample_set_u32 (out, size_field, sample_here (out) - start + overhang);
}

GBytes *sample_build_standalone (const SampleFile *subfile, guint version_set) {
  SampleWriter *out = sample_writer_new ();
  sample_put_subfile (out, subfile, version_set);
  sample_put_pool (out);
  return sample_writer_finish (out);
}
