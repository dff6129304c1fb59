/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The state that the parts of an MDL0 share while it is written. */

#pragma once

#include "skeleton.h"
#include "subfile.h"

/* In the order of the header's offsets. Versions before 10 lack the two for fur. */
typedef enum {
  MDL0_DEFINITIONS,
  MDL0_BONES,
  MDL0_VERTICES,
  MDL0_NORMALS,
  MDL0_COLORS,
  MDL0_UVS,
  MDL0_FUR_VECTORS,
  MDL0_FUR_LAYERS,
  MDL0_MATERIALS,
  MDL0_SHADERS,
  MDL0_OBJECTS,
  MDL0_TEXTURES,
  MDL0_PALETTES,
  MDL0_N_SECTIONS,
} Mdl0Section;

typedef struct {
  const SampleSubfile *subfile;
  const SampleModel *model;
  SampleSkeleton skeleton;
  GPtrArray *names[MDL0_N_SECTIONS]; /* of each group's entries; NULL-terminated */
  gsize groups[MDL0_N_SECTIONS];
} Mdl0;

static inline gboolean mdl0_has_fur_fields (const Mdl0 *mdl0) {
  return mdl0->subfile->version >= 10;
}

static inline guint mdl0_count (const Mdl0 *mdl0, Mdl0Section section) {
  return mdl0->names[section]->len;
}

static inline const char *const *mdl0_names (const Mdl0 *mdl0, Mdl0Section section) {
  return (const char *const *) mdl0->names[section]->pdata;
}

static inline void mdl0_add_name (Mdl0 *mdl0, Mdl0Section section, const char *name) {
  g_ptr_array_add (mdl0->names[section], g_strdup (name));
}

/* model.c */
gsize mdl0_begin_item (SampleWriter *out, const Mdl0 *mdl0, Mdl0Section section, guint index);
void mdl0_put_name_and_index (SampleWriter *out, const Mdl0 *mdl0, Mdl0Section section,
                              guint index);
void mdl0_put_box (SampleWriter *out, const SampleBox *box, guint n_axes);

/* byte-code.c */
void mdl0_name_definitions (Mdl0 *mdl0);
void mdl0_put_definitions (SampleWriter *out, const Mdl0 *mdl0);

/* material.c */
void mdl0_name_link_lists (Mdl0 *mdl0);
void mdl0_reserve_link_lists (SampleWriter *out, const Mdl0 *mdl0);
void mdl0_put_materials (SampleWriter *out, const Mdl0 *mdl0);
void mdl0_put_shaders (SampleWriter *out, const Mdl0 *mdl0);

/* mesh.c */
void mdl0_put_draw_counts (SampleWriter *out, const SampleShape *shapes, guint n_shapes);
void mdl0_put_objects (SampleWriter *out, const Mdl0 *mdl0);
void mdl0_put_arrays (SampleWriter *out, const Mdl0 *mdl0);
