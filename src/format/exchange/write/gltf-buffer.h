/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one buffer of a glTF file, with the views and the accessors that lead into it. */

#pragma once

#include <glib.h>
#include <jansson.h>

/* The values are glTF's, which takes them from OpenGL. */
typedef enum {
  BRRES_GLTF_U8 = 5121,
  BRRES_GLTF_U16 = 5123,
  BRRES_GLTF_U32 = 5125,
  BRRES_GLTF_FLOAT = 5126,
} BrresGltfComponent;

typedef enum {
  BRRES_GLTF_OTHER_DATA,
  BRRES_GLTF_VERTICES = 34962,
  BRRES_GLTF_INDICES = 34963,
} BrresGltfTarget;

typedef struct {
  BrresGltfTarget target;
  BrresGltfComponent component;
  guint n_components; /* 1 to 4, or 16 for a matrix */
  gboolean is_normalised, has_bounds;
} BrresGltfLayout;

/* It owns its members. */
typedef struct {
  GByteArray *bytes;
  json_t *views, *accessors;
  GHashTable *known; /* by contents, the index of each accessor of other data */
} BrresGltfBuffer;

BrresGltfBuffer brres_gltf_buffer_new (void);
void brres_gltf_buffer_clear (BrresGltfBuffer *buffer);

/* These return the index of what they add. The second takes `count` elements as floats, whatever
 * they are stored as, and gives equal data that is neither vertices nor indices one accessor. */
guint brres_gltf_buffer_add_file (BrresGltfBuffer *buffer, GBytes *file);
guint brres_gltf_buffer_add (BrresGltfBuffer *buffer, BrresGltfLayout layout, const float *numbers,
                             guint count);

/* The nearest finite float, or 0 for NaN. */
float brres_gltf_narrow (double number);
/* A new array of those. */
json_t *brres_gltf_pack_numbers (const double *numbers, guint count);
