/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A matrix stays in its slot until another takes that. So each batch loads only what one more strip
 * lacks, and then draws every strip that has become possible. */

#include "format/exchange/strips/batches.h"

enum {
  MAX_CANDIDATES = 64, /* for each loaded matrix, which keeps the time linear */
};

typedef struct {
  BrresMatrixSet needs;
  guint n_missing;
  gboolean is_drawn;
} Demand;

typedef struct {
  GArray *strips; /* guint; some may have been drawn */
  guint n_waiting;
} Users;

typedef struct {
  Demand *demands; /* by strip */
  Users *users;    /* by matrix id */
  BrresMatrixSet loaded;
  GArray *order; /* guint: the strips that have been drawn */
} Scheduler;

static void count_missing (Scheduler *scheduler, guint id, int change) {
  GArray *strips = scheduler->users[id].strips;
  for (guint i = 0; i < strips->len; i++) {
    guint strip = g_array_index (strips, guint, i);
    Demand *demand = &scheduler->demands[strip];
    demand->n_missing += change;
    if (demand->n_missing > 0 || demand->is_drawn)
      continue;
    demand->is_drawn = TRUE;
    g_array_append_val (scheduler->order, strip);
    for (guint k = 0; k < demand->needs.count; k++)
      scheduler->users[demand->needs.ids[k]].n_waiting--;
  }
}

/* The strip that lacks the fewest matrices, if any beats `best`. */
static guint choose_strip (Scheduler *scheduler, guint best) {
  for (guint slot = 0; slot < scheduler->loaded.count; slot++) {
    GArray *strips = scheduler->users[scheduler->loaded.ids[slot]].strips;
    for (guint i = 0; i < MIN (strips->len, MAX_CANDIDATES);) {
      guint strip = g_array_index (strips, guint, i);
      if (scheduler->demands[strip].is_drawn) {
        g_array_remove_index_fast (strips, i);
        continue;
      }
      if (scheduler->demands[strip].n_missing < scheduler->demands[best].n_missing)
        best = strip;
      i++;
    }
  }
  return best;
}

/* An empty slot, or else that of the matrix for which the fewest strips still wait. */
static guint free_slot (Scheduler *scheduler, const BrresMatrixSet *needs) {
  BrresMatrixSet *loaded = &scheduler->loaded;
  if (loaded->count < BRRES_LOADED_MATRICES)
    return loaded->count++;
  guint best = 0;
  guint fewest = G_MAXUINT;
  for (guint slot = 0; slot < loaded->count; slot++) {
    guint n_waiting = scheduler->users[loaded->ids[slot]].n_waiting;
    if (n_waiting < fewest && brres_matrix_set_find (needs, loaded->ids[slot]) == needs->count) {
      fewest = n_waiting;
      best = slot;
    }
  }
  count_missing (scheduler, loaded->ids[best], 1);
  return best;
}

static int compare_numbers (gconstpointer a, gconstpointer b, gpointer data G_GNUC_UNUSED) {
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

static BrresBatch make_batch (Scheduler *scheduler, const BrresMatrixSet *needs) {
  BrresMatrixSet *loaded = &scheduler->loaded;
  BrresBatch batch = { .strips.first = scheduler->order->len };
  for (guint i = 0; i < needs->count; i++) {
    if (brres_matrix_set_find (loaded, needs->ids[i]) < loaded->count)
      continue;
    guint slot = free_slot (scheduler, needs);
    loaded->ids[slot] = needs->ids[i];
    batch.fresh_slots |= 1U << slot;
  }
  for (guint slot = 0; slot < loaded->count; slot++)
    if (batch.fresh_slots >> slot & 1)
      count_missing (scheduler, loaded->ids[slot], -1);
  batch.loaded = *loaded;
  batch.strips.count = scheduler->order->len - batch.strips.first;
  g_qsort_with_data (&g_array_index (scheduler->order, guint, batch.strips.first),
                     (int) batch.strips.count, sizeof (guint), compare_numbers, NULL);
  return batch;
}

/* Returns the highest matrix id plus one. */
static guint list_demands (Demand *demands, const BrresStrips *strips, const guint16 *matrices) {
  guint n_ids = 0;
  for (guint i = 0; i < strips->strips->len; i++) {
    BrresIndexRange range = brres_strips_get (strips, i)->vertices;
    for (guint k = range.first; k < range.first + range.count; k++) {
      guint16 id = matrices[brres_strips_vertex (strips, k)];
      brres_matrix_set_add (&demands[i].needs, id);
      n_ids = MAX (n_ids, id + 1U);
    }
    demands[i].n_missing = demands[i].needs.count;
  }
  return n_ids;
}

GArray *brres_strips_batch (BrresStrips *strips, const guint16 *matrices) {
  guint n_strips = strips->strips->len;
  g_autofree Demand *demands = g_new0 (Demand, n_strips + 1);
  guint n_ids = list_demands (demands, strips, matrices);
  g_autofree Users *users = g_new0 (Users, n_ids + 1);
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  for (guint strip = 0; strip < n_strips; strip++) {
    for (guint k = 0; k < demands[strip].needs.count; k++) {
      Users *of_matrix = &users[demands[strip].needs.ids[k]];
      if (!of_matrix->strips)
        g_ptr_array_add (lists, of_matrix->strips = g_array_new (FALSE, FALSE, sizeof (guint)));
      of_matrix->n_waiting = g_array_append_val (of_matrix->strips, strip)->len;
    }
  }

  g_autoptr (GArray) order = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_strips);
  Scheduler scheduler = { demands, users, .order = order };
  GArray *batches = g_array_new (FALSE, FALSE, sizeof (BrresBatch));
  for (guint first = 0; first < n_strips; first++) {
    while (!demands[first].is_drawn) {
      BrresBatch batch = make_batch (&scheduler, &demands[choose_strip (&scheduler, first)].needs);
      g_array_append_val (batches, batch);
    }
  }
  g_autoptr (GArray) unordered = g_array_copy (strips->strips);
  for (guint i = 0; i < n_strips; i++)
    g_array_index (strips->strips, BrresStrip, i) =
        g_array_index (unordered, BrresStrip, g_array_index (order, guint, i));
  return batches;
}
