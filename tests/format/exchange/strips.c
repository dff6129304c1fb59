/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Strips and batches, on seeded meshes: regular, shuffled, and with every kind of bad edge. */

#include "format/exchange/strips/batches.h"
#include "support/harness.h"

enum {
  SIDE = 24,
  N_VERTICES = (SIDE + 1) * (SIDE + 1),
};

static GArray *new_corners (void) {
  return keep (g_array_new (FALSE, FALSE, sizeof (guint32)), (GDestroyNotify) g_array_unref);
}

static GArray *grid (void) {
  GArray *corners = new_corners ();
  for (guint32 cell = 0; cell < SIDE * SIDE; cell++) {
    guint32 a = cell + cell / SIDE, b = a + 1, c = a + SIDE + 1, d = c + 1;
    g_array_append_vals (corners, ((guint32[]){ a, c, b, b, c, d }), 6);
  }
  return corners;
}

static GArray *shuffled (GArray *corners, GRand *random) {
  guint32 *all = &g_array_index (corners, guint32, 0);
  for (guint i = corners->len / 3; i > 1; i--) {
    guint other = (guint) g_rand_int_range (random, 0, (gint32) i);
    for (guint k = 0; k < 3; k++) {
      guint32 corner = all[3 * (i - 1) + k];
      all[3 * (i - 1) + k] = all[3 * other + k];
      all[3 * other + k] = corner;
    }
  }
  return corners;
}

/* With so few vertices, triangles repeat, collapse and share their edges many ways. */
static GArray *soup (GRand *random) {
  GArray *corners = new_corners ();
  gint32 n_vertices = g_rand_int_range (random, 3, 30);
  for (gint32 i = 3 * g_rand_int_range (random, 1, 200); i > 0; i--)
    g_array_append_vals (corners, &(guint32){ g_rand_int_range (random, 0, n_vertices) }, 1);
  return corners;
}

static int compare_keys (gconstpointer a, gconstpointer b) {
  return (*(const guint32 *) a > *(const guint32 *) b) -
         (*(const guint32 *) a < *(const guint32 *) b);
}

/* A number for each triangle, which is the same from whichever corner it starts. */
static GArray *keys_of (const GArray *corners) {
  GArray *keys = new_corners ();
  for (guint i = 0; i < corners->len; i += 3) {
    const guint32 *v = &g_array_index (corners, guint32, i);
    guint32 key = G_MAXUINT32;
    for (guint k = 0; k < 3; k++)
      key = MIN (key, (v[k] * N_VERTICES + v[(k + 1) % 3]) * N_VERTICES + v[(k + 2) % 3]);
    g_array_append_val (keys, key);
  }
  return keys;
}

static GArray *drawn_by (const BrresStrips *strips) {
  GArray *corners = new_corners ();
  for (guint i = 0; i < strips->strips->len; i++)
    brres_primitive_add_corners (brres_strips_get (strips, i)->kind,
                                 brres_strips_get (strips, i)->vertices,
                                 (GArray *[]){ NULL, NULL, corners });
  for (guint i = 0; i < corners->len; i++)
    g_array_index (corners, guint32, i) =
        brres_strips_vertex (strips, g_array_index (corners, guint32, i));
  return corners;
}

static BrresStrips strips_of (const GArray *corners, const guint16 *matrices) {
  return brres_strips_new (
      (BrresTriangles){ &g_array_index (corners, guint32, 0), corners->len / 3, matrices });
}

static void assert_same_keys (const GArray *a, const GArray *b) {
  assert_int_equal (a->len, b->len);
  assert_memory_equal (a->data, b->data, a->len * sizeof (guint32));
}

static void assert_draws (const BrresStrips *strips, const GArray *corners) {
  GArray *wanted = keys_of (corners), *drawn = keys_of (drawn_by (strips));
  g_array_sort (wanted, compare_keys);
  g_array_sort (drawn, compare_keys);
  assert_same_keys (wanted, drawn);
}

TEST (strips_draw_each_triangle_once_with_its_winding) {
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  for (guint round = 0; round < 200; round++) {
    const GArray *corners = soup (random);
    g_auto (BrresStrips) strips = strips_of (corners, NULL);
    assert_draws (&strips, corners);
  }
}

TEST (triangles_that_are_in_a_good_order_keep_it) {
  g_auto (BrresStrips) strips = strips_of (grid (), NULL);
  assert_int_equal (strips.strips->len, SIDE);
  assert_same_keys (keys_of (drawn_by (&strips)), keys_of (grid ()));
}

TEST (a_shuffled_grid_gets_long_strips) {
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  const GArray *corners = shuffled (grid (), random);
  g_auto (BrresStrips) strips = strips_of (corners, NULL);
  assert_draws (&strips, corners);
  assert_in_range (strips.strips->len, SIDE, 2 * SIDE);
}

static void assert_loaded (const BrresStrips *strips, BrresIndexRange range,
                           const guint16 *matrices, const BrresMatrixSet *loaded) {
  for (guint i = range.first; i < range.first + range.count; i++) {
    BrresIndexRange vertices = brres_strips_get (strips, i)->vertices;
    for (guint k = vertices.first; k < vertices.first + vertices.count; k++)
      assert_true (brres_matrix_set_find (loaded, matrices[brres_strips_vertex (strips, k)]) <
                   loaded->count);
  }
}

TEST (every_vertex_finds_its_matrix_among_the_ten_that_were_loaded) {
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint round = 0; round < 60; round++) {
    const GArray *corners = round % 2 ? soup (random) : shuffled (grid (), random);
    guint16 matrices[N_VERTICES];
    for (guint i = 0; i < N_VERTICES; i++)
      matrices[i] = (guint16) g_rand_int_range (random, 0, (gint32) round + 1);
    g_auto (BrresStrips) strips = strips_of (corners, matrices);
    g_autoptr (GArray) batches = brres_strips_batch (&strips, matrices);
    assert_draws (&strips, corners);
    BrresMatrixSet chip = { .count = BRRES_LOADED_MATRICES };
    memset (chip.ids, 0xFF, sizeof chip.ids);
    guint n_drawn = 0;
    for (guint i = 0; i < batches->len; i++) {
      const BrresBatch *batch = &g_array_index (batches, BrresBatch, i);
      for (guint slot = 0; slot < BRRES_LOADED_MATRICES; slot++)
        chip.ids[slot] = batch->fresh_slots >> slot & 1 ? batch->loaded.ids[slot] : chip.ids[slot];
      assert_int_equal (batch->strips.first, n_drawn);
      assert_loaded (&strips, batch->strips, matrices, &chip);
      n_drawn += batch->strips.count;
    }
    assert_int_equal (n_drawn, strips.strips->len);
  }
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (strips_draw_each_triangle_once_with_its_winding),
    CASE (triangles_that_are_in_a_good_order_keep_it),
    CASE (a_shuffled_grid_gets_long_strips),
    CASE (every_vertex_finds_its_matrix_among_the_ten_that_were_loaded),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
