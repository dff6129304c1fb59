/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An MDL0's materials and shaders, and the lists that lead from a texture to its layers.
 *
 * The game patches display lists in place, so each command has a fixed position. */

#include "gx.h"
#include "model.h"

enum {
  MATERIAL_SHADER_AT = 0x28,
  BOUND_TEXTURES_SIZE = 0x168, /* the game fills this in */
  SHADER_SIZE = 0x200,
};

enum {
  BP_INDIRECT_STAGE = 0x10,
  BP_INDIRECT_SCALE = 0x25,
  BP_INDIRECT_SOURCES = 0x27,
  BP_STAGE_SOURCES = 0x28,
  BP_Z_MODE = 0x40,
  BP_BLEND_MODE = 0x41,
  BP_CONSTANT_ALPHA = 0x42,
  BP_STAGE_COLOR = 0xC0,
  BP_STAGE_ALPHA = 0xC1,
  BP_COLOR_REGISTERS = 0xE0,
  BP_ALPHA_TEST = 0xF3,
  BP_SELECTORS = 0xF6,
  XF_TEXTURE_COORDINATES = 0x1040,
  XF_POST_MATRICES = 0x1050,
};

/* Link lists */

static const char *layer_name (const SampleLayer *layer, Mdl0Section section) {
  return section == MDL0_TEXTURES ? layer->texture : layer->palette;
}

static int compare_names (gconstpointer a, gconstpointer b) {
  return g_strcmp0 (*(const char *const *) a, *(const char *const *) b);
}

void mdl0_name_link_lists (Mdl0 *mdl0) {
  for (Mdl0Section section = MDL0_TEXTURES; section <= MDL0_PALETTES; section++) {
    for (guint i = 0; i < mdl0_count (mdl0, MDL0_MATERIALS); i++)
      for (const SampleLayer *layer = mdl0->model->materials[i].layers; layer->texture; layer++) {
        const char *name = layer_name (layer, section);
        if (name && sample_find (mdl0_names (mdl0, section), name) < 0)
          mdl0_add_name (mdl0, section, name);
      }
    g_ptr_array_sort (mdl0->names[section], compare_names);
  }
}

static guint count_uses (const Mdl0 *mdl0, Mdl0Section section, const char *name) {
  guint count = 0;
  for (guint i = 0; i < mdl0_count (mdl0, MDL0_MATERIALS); i++)
    for (const SampleLayer *layer = mdl0->model->materials[i].layers; layer->texture; layer++)
      count += g_strcmp0 (layer_name (layer, section), name) == 0;
  return count;
}

void mdl0_reserve_link_lists (SampleWriter *out, const Mdl0 *mdl0) {
  for (Mdl0Section section = MDL0_TEXTURES; section <= MDL0_PALETTES; section++)
    for (guint i = 0; i < mdl0_count (mdl0, section); i++) {
      sample_link_entry (out, mdl0->groups[section], i);
      sample_reserve (out, 4 + 8 * count_uses (mdl0, section, mdl0_names (mdl0, section)[i]));
    }
}

/* Enters the layer that comes next in the list for `name`, if it has a name. */
static void add_link (SampleWriter *out, const Mdl0 *mdl0, Mdl0Section section, const char *name,
                      gsize material) {
  if (!name)
    return;
  int entry = sample_find (mdl0_names (mdl0, section), name);
  gsize list = sample_entry_target (out, mdl0->groups[section], entry);
  guint count = sample_get_u32 (out, list);
  gsize pair = list + 4 + 8 * count;
  sample_set_u32 (out, list, count + 1);
  sample_set_u32 (out, pair, material - list);
  sample_link (out, pair + 4, list);
}

/* Materials */

static void put_layer (SampleWriter *out, const Mdl0 *mdl0, gsize material,
                       const SampleLayer *layer, guint index) {
  enum {
    REPEAT = 1,
    LINEAR = 1
  };
  add_link (out, mdl0, MDL0_TEXTURES, layer->texture, material);
  add_link (out, mdl0, MDL0_PALETTES, layer->palette, material);
  gsize start = sample_here (out);
  sample_put_name (out, start, layer->texture);
  sample_put_name (out, start, layer->palette);
  sample_reserve (out, 8);     /* the game's pointers to those two */
  sample_put_u32 (out, index); /* texture map */
  sample_put_u32 (out, index); /* palette slot */
  sample_put_u32 (out, REPEAT);
  sample_put_u32 (out, REPEAT);
  sample_put_u32 (out, LINEAR);
  sample_put_u32 (out, LINEAR);
  sample_reserve (out, 12); /* no level bias or anisotropy */
}

static void put_identity_texture_matrices (SampleWriter *out, guint n_layers) {
  sample_put_u32 (out, (G_GUINT64_CONSTANT (1) << 4 * n_layers) - 1); /* four flags a layer */
  sample_put_u32 (out, 0);                                            /* Maya's convention */
  for (guint i = 0; i < SAMPLE_MAX_LAYERS; i++)
    sample_put_floats (out, (const float[]){ 1, 1, 0, 0, 0 }, 5);
  for (guint i = 0; i < SAMPLE_MAX_LAYERS; i++) {
    sample_put_u32 (out, 0xFFFF0001); /* no camera or light; plain UVs; the matrix is identity */
    for (guint cell = 0; cell < 12; cell++)
      sample_put_f32 (out, cell % 5 == 0 ? 1 : 0);
  }
}

static void put_color_channels (SampleWriter *out, const SampleMaterial *material) {
  enum {
    ALL_FIELDS = 0x3F,
    COLORS_ONLY = 0x0F,
    UNLIT = 0x700,
    LIT = 0x702
  };
  sample_put_u32 (out, ALL_FIELDS);
  sample_put_u32 (out, 0xFFFFFFFF); /* material colour */
  sample_put_u32 (out, 0xFFFFFFFF); /* ambient colour */
  sample_put_u32 (out, material->unlit ? UNLIT : LIT);
  sample_put_u32 (out, UNLIT); /* alpha */

  sample_put_u32 (out, COLORS_ONLY); /* the second channel is unused */
  sample_reserve (out, 16);
}

static void put_pixel_state (SampleWriter *out, gboolean translucent) {
  enum {
    PASS_ALWAYS = 7 << 16 | 7 << 19,
    PASS_ABOVE_ZERO = 4 << 16 | 7 << 19,
    Z_LESS_OR_EQUAL = 1 | 3 << 1,
    Z_WRITE = 1 << 4,
    BLEND_FIELDS = 0xFFE3,
    BY_SOURCE_ALPHA = 5 << 5 | 4 << 8 | 3 << 12,
    BLEND_ON = 1,
  };
  gx_set_bp (out, BP_ALPHA_TEST, translucent ? PASS_ABOVE_ZERO : PASS_ALWAYS);
  gx_set_bp (out, BP_Z_MODE, Z_LESS_OR_EQUAL | (translucent ? 0 : Z_WRITE));
  gx_set_bp_bits (out, BP_BLEND_MODE, BLEND_FIELDS, BY_SOURCE_ALPHA | (translucent ? BLEND_ON : 0));
  gx_set_bp (out, BP_CONSTANT_ALPHA, 0);
}

static void put_material_display_list (SampleWriter *out, const SampleMaterial *material) {
  enum {
    IS_CONSTANT_COLOR = 1 << 23,
    FROM_FIRST_UVS = 0x5280
  };
  gsize start = sample_here (out);
  put_pixel_state (out, material->translucent);

  sample_pad_to (out, start + 0x20);
  for (guint color = 1; color < 4; color++)
    for (guint i = 0; i < 4; i++) /* the hardware wants a register's second half three times */
      gx_set_bp (out, BP_COLOR_REGISTERS + 2 * color + (i > 0), 0);
  sample_pad_to (out, start + 0x60);
  for (guint half = 0; half < 8; half++)
    gx_set_bp (out, BP_COLOR_REGISTERS + half, IS_CONSTANT_COLOR);

  sample_pad_to (out, start + 0xA0);
  gx_set_bp (out, BP_INDIRECT_SCALE, 0);
  gx_set_bp (out, BP_INDIRECT_SCALE + 1, 0);

  sample_pad_to (out, start + 0xE0);
  for (guint i = 0; material->layers[i].texture; i++) {
    gx_set_xf (out, XF_TEXTURE_COORDINATES + i, FROM_FIRST_UVS);
    gx_set_xf (out, XF_POST_MATRICES + i, 3 * i);
  }
  sample_pad_to (out, start + 0x180);
}

static void put_material (SampleWriter *out, const Mdl0 *mdl0, guint index) {
  enum {
    CULL_NONE = 0,
    CULL_BACK = 2
  };
  const SampleMaterial *material = &mdl0->model->materials[index];
  guint n_layers = sample_count (material->layers);
  gsize start = mdl0_begin_item (out, mdl0, MDL0_MATERIALS, index);
  mdl0_put_name_and_index (out, mdl0, MDL0_MATERIALS, index);
  sample_put_u32 (out, material->translucent ? 1U << 31 : 0);
  sample_put_u8 (out, n_layers); /* texture coordinates */
  sample_put_u8 (out, 1);        /* colour channels */
  sample_put_u8 (out, 1);        /* stages */
  sample_put_u8 (out, 0);        /* indirect stages */
  sample_put_u32 (out, material->translucent ? CULL_NONE : CULL_BACK);
  sample_put_u8 (out, !material->translucent); /* tests depth before texturing */
  sample_reserve (out, 7);                     /* light set 0, fog 0, no indirect methods */
  sample_put_u32 (out, G_MAXUINT32);           /* no lights for normal maps */
  sample_pad_to (out, start + MATERIAL_SHADER_AT + 4);
  sample_put_u32 (out, n_layers);
  gsize layers_field = sample_reserve (out, mdl0_has_fur_fields (mdl0) ? 8 : 4);
  gsize user_data_field = sample_reserve (out, 4);
  gsize display_list_field = sample_reserve (out, 4);
  sample_reserve (out, BOUND_TEXTURES_SIZE);
  put_identity_texture_matrices (out, n_layers);
  put_color_channels (out, material);

  if (n_layers > 0)
    sample_link (out, layers_field, start);
  for (guint i = 0; i < n_layers; i++)
    put_layer (out, mdl0, start, &material->layers[i], i);
  sample_put_user_data (out, user_data_field, start, material->user_data);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);
  sample_link (out, display_list_field, start);
  put_material_display_list (out, material);
  sample_end_item (out, start);
}

void mdl0_put_materials (SampleWriter *out, const Mdl0 *mdl0) {
  for (guint i = 0; i < mdl0_count (mdl0, MDL0_MATERIALS); i++)
    put_material (out, mdl0, i);
}

/* Shaders */

static void put_default_swap_tables (SampleWriter *out) {
  enum {
    R,
    G,
    B,
    A
  };
  static const guint8 tables[4][4] = {
    { R, G, B, A }, { R, R, R, A }, { G, G, G, A }, { B, B, B, A }
  };
  for (guint half = 0; half < 8; half++) {
    const guint8 *pair = &tables[half / 2][half % 2 * 2];
    gx_set_bp_bits (out, BP_SELECTORS + half, 0xF, pair[0] | pair[1] << 2);
  }
}

/* One stage: the lit colour, multiplied by the first texture if there is one. */
static void put_shader (SampleWriter *out, const Mdl0 *mdl0, guint index, gboolean textured) {
  gsize start = sample_begin_item (out, mdl0->subfile->start);
  sample_put_u32 (out, index);
  sample_put_u8 (out, 1); /* stages */
  sample_align (out, 4);
  for (guint i = 0; i < SAMPLE_MAX_LAYERS; i++) /* the texture map for each coordinate */
    sample_put_u8 (out, textured && i == 0 ? 0 : 0xFF);

  sample_pad_to (out, start + 0x20);
  put_default_swap_tables (out);
  gx_set_bp (out, BP_INDIRECT_SOURCES, 0xFFFFFF);

  /* Stages come in pairs, so each gap is for the second stage's command. */
  sample_pad_to (out, start + 0x80);
  gx_set_bp_bits (out, BP_SELECTORS, 0xFFFFF0, 0x0038C0); /* the first constant colour */
  gx_set_bp (out, BP_STAGE_SOURCES, textured ? 0x3BF040 : 0x3BF03F);
  gx_set_bp (out, BP_STAGE_COLOR, textured ? 0x08F8AF : 0x08AFFF);
  sample_reserve (out, 5);
  gx_set_bp (out, BP_STAGE_ALPHA, textured ? 0x08F2F0 : 0x08BFF0);
  sample_reserve (out, 5);
  gx_set_bp (out, BP_INDIRECT_STAGE, 0);
  sample_pad_to (out, start + SHADER_SIZE);
  sample_end_item (out, start);
}

/* Materials that need the same shader share it. */
void mdl0_put_shaders (SampleWriter *out, const Mdl0 *mdl0) {
  guint n_shaders = 0;
  for (gboolean textured = FALSE; textured <= TRUE; textured++) {
    gboolean is_used = FALSE;
    for (guint i = 0; i < mdl0_count (mdl0, MDL0_MATERIALS); i++) {
      if ((mdl0->model->materials[i].layers[0].texture != NULL) != textured)
        continue;
      gsize material = sample_entry_target (out, mdl0->groups[MDL0_MATERIALS], i);
      sample_link (out, material + MATERIAL_SHADER_AT, material);
      sample_link_entry (out, mdl0->groups[MDL0_SHADERS], i);
      is_used = TRUE;
    }
    if (is_used)
      put_shader (out, mdl0, n_shaders++, textured);
  }
}
