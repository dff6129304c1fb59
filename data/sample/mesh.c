/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An MDL0's objects and arrays. Each shape has its own arrays, and one index serves all three. */

#include "gx.h"
#include "model.h"

enum {
  MATRIX_SLOTS = 10, /* the GPU holds so many at once */
  STRIP_SIZE = 2 * SAMPLE_RING_SIZE,
  SETUP_LIST_ROOM = 0xE0, /* the game appends the addresses of the arrays */
  SETUP_LIST_SIZE = 0x80,
  GX_FLOAT = 4,
};

enum {
  GX_LOAD_POSITION_MATRIX = 0x20,
  GX_LOAD_NORMAL_MATRIX = 0x28,
  GX_TRIANGLE_STRIP = 0x98,
  CP_ATTRIBUTES_LOW = 0x50,
  CP_ATTRIBUTES_HIGH = 0x60,
  CP_FORMATS = 0x70,
  XF_INPUTS = 0x1008,
};

/* Register values for a position, a normal and one UV, each by 16-bit index. */
enum {
  ATTRIBUTES_LOW = 3 << 9 | 3 << 11,
  ATTRIBUTES_HIGH = 3,
  INPUTS = 1 << 2 | 1 << 4,
  ATTRIBUTE_BITS = 1 << 9 | 1 << 10 | 1 << 13,
  HAS_MATRIX_SLOT = 1,
};

/* The matrices of one object in ascending order, which is also the order of their slots. */
typedef struct {
  guint ids[MATRIX_SLOTS];
  guint count;
} MatrixList;

static MatrixList list_matrices (const SampleSkeleton *skeleton, const SampleShape *shape) {
  MatrixList list = { 0 };
  for (guint id = 0; id < skeleton->n_drawn; id++)
    for (guint ring = 0; ring < shape->profile->n_rings; ring++)
      if (sample_ring_matrix_id (skeleton, shape, ring) == id) {
        g_assert (list.count < MATRIX_SLOTS);
        list.ids[list.count++] = id;
        break;
      }
  return list;
}

/* An object with one matrix names it in its header, and neither lists nor loads it. */
static guint count_loads (const MatrixList *matrices) {
  return matrices->count > 1 ? matrices->count : 0;
}

static guint find_slot (const MatrixList *matrices, guint id) {
  guint slot = 0;
  while (slot < matrices->count && matrices->ids[slot] != id)
    slot++;
  return slot;
}

void mdl0_put_draw_counts (SampleWriter *out, const SampleShape *shapes, guint n_shapes) {
  guint n_strips = 0;
  for (guint i = 0; i < n_shapes; i++)
    for (guint ring = 0; ring < shapes[i].profile->n_rings; ring++)
      n_strips += sample_ring_has_band (shapes[i].profile, ring);
  sample_put_u32 (out, n_strips * STRIP_SIZE);       /* vertices */
  sample_put_u32 (out, n_strips * (STRIP_SIZE - 2)); /* triangles */
}

static void put_setup_list (SampleWriter *out, guint32 attributes_low) {
  static const guint32 float_formats[] = { 0x41377009, 0xC8241209, 0x04824120 };
  gsize start = sample_reserve (out, 10); /* the game sets the cull mode here */
  gx_set_cp (out, CP_ATTRIBUTES_LOW, attributes_low);
  gx_set_cp (out, CP_ATTRIBUTES_HIGH, ATTRIBUTES_HIGH);
  gx_set_xf (out, XF_INPUTS, INPUTS);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);
  for (guint i = 0; i < G_N_ELEMENTS (float_formats); i++)
    gx_set_cp (out, CP_FORMATS + 0x10 * i, float_formats[i]);
  sample_pad_to (out, start + SETUP_LIST_ROOM);
}

static void put_matrix_loads (SampleWriter *out, const MatrixList *matrices, guint command,
                              guint first_address, guint n_floats) {
  for (guint slot = 0; slot < count_loads (matrices); slot++) {
    sample_put_u8 (out, command);
    sample_put_u16 (out, matrices->ids[slot]);
    sample_put_u16 (out, (n_floats - 1) << 12 | (first_address + slot * n_floats));
  }
}

/* Starting at the lower ring makes the faces clockwise from outside, which GX takes as front. */
static void put_band (SampleWriter *out, const SampleSkeleton *skeleton, const SampleShape *shape,
                      const MatrixList *matrices, guint lower_ring) {
  sample_put_u8 (out, GX_TRIANGLE_STRIP);
  sample_put_u16 (out, STRIP_SIZE);
  for (guint i = 0; i < STRIP_SIZE; i++) {
    guint ring = lower_ring + i % 2;
    if (count_loads (matrices) > 0) /* a slot is named by the first of its three rows */
      sample_put_u8 (out, 3 * find_slot (matrices, sample_ring_matrix_id (skeleton, shape, ring)));
    for (guint array = 0; array < 3; array++)
      sample_put_u16 (out, ring * SAMPLE_RING_SIZE + i / 2);
  }
}

static void put_primitives (SampleWriter *out, const SampleSkeleton *skeleton,
                            const SampleShape *shape, const MatrixList *matrices) {
  put_matrix_loads (out, matrices, GX_LOAD_POSITION_MATRIX, 0, 12);
  put_matrix_loads (out, matrices, GX_LOAD_NORMAL_MATRIX, 0x400, 9);
  for (guint ring = 0; ring < shape->profile->n_rings; ring++)
    if (sample_ring_has_band (shape->profile, ring))
      put_band (out, skeleton, shape, matrices, ring);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);
}

static void describe_display_list (SampleWriter *out, gsize tag, gsize start, gsize used_size) {
  sample_link (out, tag, start);
  sample_set_u32 (out, tag + 4, used_size);
  sample_set_u32 (out, tag + 8, start - tag);
}

static void put_array_indices (SampleWriter *out, const Mdl0 *mdl0, guint index) {
  enum {
    VERTICES,
    NORMALS,
    FIRST_UVS = 4,
    N_WITHOUT_FUR = 12,
    N_WITH_FUR = 14
  };
  for (guint i = 0; i < (mdl0_has_fur_fields (mdl0) ? N_WITH_FUR : N_WITHOUT_FUR); i++)
    sample_put_u16 (out, i == VERTICES || i == NORMALS || i == FIRST_UVS ? index : G_MAXUINT16);
}

static void put_object (SampleWriter *out, const Mdl0 *mdl0, guint index) {
  const SampleShape *shape = &mdl0->model->shapes[index];
  MatrixList matrices = list_matrices (&mdl0->skeleton, shape);
  guint n_loads = count_loads (&matrices);
  guint slot_bit = n_loads > 0 ? HAS_MATRIX_SLOT : 0;

  gsize start = mdl0_begin_item (out, mdl0, MDL0_OBJECTS, index);
  sample_put_u32 (out, n_loads > 0 ? G_MAXUINT32 : matrices.ids[0]);
  sample_put_u32 (out, ATTRIBUTES_LOW | slot_bit);
  sample_put_u32 (out, ATTRIBUTES_HIGH);
  sample_put_u32 (out, INPUTS);
  gsize setup_tag = sample_reserve (out, 12);
  gsize primitives_tag = sample_reserve (out, 12);
  sample_put_u32 (out, ATTRIBUTE_BITS | slot_bit);
  sample_put_u32 (out, 0); /* visible */
  mdl0_put_name_and_index (out, mdl0, MDL0_OBJECTS, index);
  mdl0_put_draw_counts (out, shape, 1);
  put_array_indices (out, mdl0, index);

  sample_link (out, sample_reserve (out, 4), start);
  sample_put_u32 (out, n_loads);
  for (guint slot = 0; slot < n_loads; slot++)
    sample_put_u16 (out, matrices.ids[slot]);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);

  gsize setup = sample_here (out);
  put_setup_list (out, ATTRIBUTES_LOW | slot_bit);
  describe_display_list (out, setup_tag, setup, SETUP_LIST_SIZE);

  gsize primitives = sample_here (out);
  put_primitives (out, &mdl0->skeleton, shape, &matrices);
  describe_display_list (out, primitives_tag, primitives, sample_here (out) - primitives);
  sample_end_item (out, start);
}

void mdl0_put_objects (SampleWriter *out, const Mdl0 *mdl0) {
  for (guint i = 0; i < mdl0_count (mdl0, MDL0_OBJECTS); i++)
    put_object (out, mdl0, i);
}

typedef struct {
  Mdl0Section section;
  gsize member; /* of SampleVertex */
  guint n_axes;
  guint components; /* GX's code for that number */
  gboolean has_box;
} ArrayKind;

static const float *vertex_member (const SampleVertex *vertex, const ArrayKind *kind) {
  return G_STRUCT_MEMBER_P (vertex, kind->member);
}

static void put_array (SampleWriter *out, const Mdl0 *mdl0, const ArrayKind *kind, guint index) {
  const SampleShape *shape = &mdl0->model->shapes[index];
  guint count = sample_count_vertices (shape->profile);
  g_autofree SampleVertex *vertices = g_new (SampleVertex, count);
  SampleBox box = { 0 };
  for (guint i = 0; i < count; i++) {
    vertices[i] = sample_stored_vertex (&mdl0->skeleton, shape, i);
    sample_box_add (&box, vertex_member (&vertices[i], kind));
  }

  gsize start = mdl0_begin_item (out, mdl0, kind->section, index);
  gsize data_field = sample_reserve (out, 4);
  mdl0_put_name_and_index (out, mdl0, kind->section, index);
  sample_put_u32 (out, kind->components);
  sample_put_u32 (out, GX_FLOAT);
  sample_put_u8 (out, 0);                /* fraction bits */
  sample_put_u8 (out, 4 * kind->n_axes); /* stride */
  sample_put_u16 (out, count);
  if (kind->has_box)
    mdl0_put_box (out, &box, kind->n_axes);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);

  sample_link (out, data_field, start);
  for (guint i = 0; i < count; i++)
    sample_put_floats (out, vertex_member (&vertices[i], kind), kind->n_axes);
  sample_align (out, SAMPLE_GPU_ALIGNMENT);
  sample_end_item (out, start);
}

void mdl0_put_arrays (SampleWriter *out, const Mdl0 *mdl0) {
  static const ArrayKind kinds[] = {
    { MDL0_VERTICES, offsetof (SampleVertex, position), 3, 1, TRUE },
    { MDL0_NORMALS, offsetof (SampleVertex, normal), 3, 0, FALSE },
    { MDL0_UVS, offsetof (SampleVertex, uv), 2, 1, TRUE },
  };
  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++)
    for (guint i = 0; i < mdl0_count (mdl0, kinds[k].section); i++)
      put_array (out, mdl0, &kinds[k], i);
}
