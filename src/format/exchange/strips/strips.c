/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Edge 3t + i of triangle t leads from its corner i to the next. A run crosses from triangle to
 * triangle, and leaves each by the edge before or after the one that it came in by. A fan always
 * takes the edge before; a strip takes the one before, then the one after, and so on in turns.
 *
 * Each run costs two vertices more than it has triangles, so the aim is to have few runs. */

#include "format/exchange/strips/strips.h"

#define NO_EDGE G_MAXUINT32
#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)
/* Where surfaces overlap, the order of the triangles shows. It goes only for this much saving. */
#define WORTH_REORDERING 0.96

enum {
  LONGEST_RUN = 4096,
  N_RANKS = 4, /* a triangle has up to three free neighbours */
};

typedef struct {
  guint32 exit; /* the edge by which it leaves its first triangle */
  guint length; /* in triangles */
  gboolean is_fan;
} Run;

typedef struct {
  BrresTriangles triangles;
  guint32 *twins; /* by edge, the neighbour's that goes the other way; or NO_EDGE */
  guint8 *is_taken;
  guint *marks; /* by triangle, the last trial that reached it */
  guint trial;
  BrresMatrixSet matrices;  /* of that trial */
  GArray *waiting[N_RANKS]; /* guint: triangles, by how many free neighbours they had */
} Stripper;

static guint32 edge_after (guint32 edge) {
  return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static guint32 edge_before (guint32 edge) {
  return edge % 3 == 0 ? edge + 2 : edge - 1;
}

static guint hash_edge (guint32 from, guint32 to, guint n_bits) {
  return (guint) (((guint64) from << 32 | to) * GOLDEN_RATIO >> (64 - n_bits));
}

/* Edges wait in a hash table, in chains, until their twins come. */
static guint32 *find_twins (BrresTriangles triangles) {
  const guint32 *corners = triangles.corners;
  guint n_edges = 3 * triangles.count;
  guint n_bits = g_bit_storage (n_edges);
  guint32 *twins = memset (g_new (guint32, n_edges), 0xFF, n_edges * sizeof *twins);
  g_autofree guint32 *heads = g_new0 (guint32, 1U << n_bits); /* an edge plus one */
  g_autofree guint32 *chains = g_new0 (guint32, n_edges);
  for (guint32 edge = 0; edge < n_edges; edge++) {
    guint32 from = corners[edge], to = corners[edge_after (edge)];
    guint32 *link = &heads[hash_edge (to, from, n_bits)];
    while (*link && (corners[*link - 1] != to || corners[edge_after (*link - 1)] != from))
      link = &chains[*link - 1];
    if (*link) {
      twins[edge] = *link - 1;
      twins[*link - 1] = edge;
      *link = chains[*link - 1];
    } else {
      link = &heads[hash_edge (from, to, n_bits)];
      chains[edge] = *link;
      *link = edge + 1;
    }
  }
  return twins;
}

/* Trying runs */

static void begin_trial (Stripper *stripper, guint triangle) {
  const BrresTriangles *all = &stripper->triangles;
  stripper->marks[triangle] = ++stripper->trial;
  stripper->matrices.count = 0;
  for (guint i = 0; all->matrices && i < 3; i++)
    brres_matrix_set_add (&stripper->matrices, all->matrices[all->corners[3 * triangle + i]]);
}

/* Takes the triangle beyond `exit` into the trial, and returns the edge that leads into it; NO_EDGE
 * if the run has to end. */
static guint32 cross (Stripper *stripper, guint32 exit) {
  const BrresTriangles *all = &stripper->triangles;
  guint32 entry = stripper->twins[exit];
  if (entry == NO_EDGE || stripper->is_taken[entry / 3] ||
      stripper->marks[entry / 3] == stripper->trial)
    return NO_EDGE;
  if (all->matrices &&
      !brres_matrix_set_add (&stripper->matrices, all->matrices[all->corners[edge_before (entry)]]))
    return NO_EDGE;
  stripper->marks[entry / 3] = stripper->trial;
  return entry;
}

/* The edge by which a run leaves its triangle number `n`. */
static guint32 turn (guint32 entry, guint n, gboolean is_fan) {
  return is_fan || n % 2 ? edge_before (entry) : edge_after (entry);
}

typedef struct {
  guint count;
  guint32 last, last_but_one; /* the edges that led into those triangles */
} Walk;

static Walk walk (Stripper *stripper, guint32 exit, gboolean turns_back, gboolean alternates) {
  Walk walked = { .last = exit };
  for (guint32 entry; walked.count < LONGEST_RUN && (entry = cross (stripper, exit)) != NO_EDGE;) {
    walked = (Walk){ walked.count + 1, entry, walked.last };
    exit = turns_back ? edge_before (entry) : edge_after (entry);
    turns_back ^= alternates;
  }
  return walked;
}

/* The longest run that leaves a triangle by `exit`, having come in by the edge after that. */
static Run try_run (Stripper *stripper, guint32 exit, gboolean is_fan) {
  begin_trial (stripper, exit / 3);
  Walk ahead = walk (stripper, exit, is_fan, !is_fan);
  Walk behind = walk (stripper, edge_after (exit), !is_fan, !is_fan);
  guint length = behind.count + 1 + ahead.count;
  if (behind.count == 0 && (is_fan || length <= 2))
    return (Run){ exit, length, is_fan };
  /* A strip has to start with the right turn, so it may have to go backwards, or lose one end. */
  if (is_fan || behind.count % 2)
    return (Run){ behind.last, length, is_fan };
  if (ahead.count % 2 == 0)
    return (Run){ ahead.count ? ahead.last : edge_after (exit), length, FALSE };
  return (Run){ behind.count ? behind.last_but_one : ahead.last_but_one, length - 1, FALSE };
}

/* The longest run that starts at a triangle and takes those that follow it in the list. */
static Run try_run_in_order (Stripper *stripper, guint32 first_exit, gboolean is_fan) {
  Run run = { first_exit, 1, is_fan };
  begin_trial (stripper, first_exit / 3);
  for (guint32 exit = first_exit; run.length < LONGEST_RUN; run.length++) {
    guint32 entry = cross (stripper, exit);
    if (entry == NO_EDGE || entry / 3 != exit / 3 + 1)
      break;
    exit = turn (entry, run.length, is_fan);
  }
  return run;
}

static Run find_longest (Stripper *stripper, guint triangle,
                         Run (*try) (Stripper *, guint32, gboolean)) {
  Run best = { 0 };
  for (guint way = 0; way < 6; way++) {
    Run run = try (stripper, 3 * triangle + way % 3, way >= 3);
    best = run.length > best.length ? run : best;
  }
  return best;
}

/* Choosing runs */

static GArray *list_runs_in_order (Stripper *stripper) {
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  for (guint triangle = 0; triangle < stripper->triangles.count;) {
    Run run = find_longest (stripper, triangle, try_run_in_order);
    g_array_append_val (runs, run);
    triangle += run.length;
  }
  return runs;
}

static void queue (Stripper *stripper, guint triangle) {
  guint rank = 0;
  for (guint32 edge = 3 * triangle; edge < 3 * triangle + 3; edge++)
    rank += stripper->twins[edge] != NO_EDGE && !stripper->is_taken[stripper->twins[edge] / 3];
  g_array_append_val (stripper->waiting[rank], triangle);
}

/* The free triangle with the fewest free neighbours, which is the likeliest to be left alone. */
static gboolean take_next_seed (Stripper *stripper, guint *triangle) {
  for (guint rank = 0; rank < N_RANKS; rank++) {
    GArray *waiting = stripper->waiting[rank];
    for (; waiting->len > 0; g_array_set_size (waiting, waiting->len - 1)) {
      *triangle = g_array_index (waiting, guint, waiting->len - 1);
      if (!stripper->is_taken[*triangle])
        return TRUE;
    }
  }
  return FALSE;
}

static void take_run (Stripper *stripper, Run run) {
  guint32 exit = run.exit;
  for (guint n = 0; n < run.length; n++) {
    exit = n == 0 ? exit : turn (stripper->twins[exit], n, run.is_fan);
    stripper->is_taken[exit / 3] = TRUE;
    for (guint32 edge = exit - exit % 3; edge < exit - exit % 3 + 3; edge++)
      if (stripper->twins[edge] != NO_EDGE && !stripper->is_taken[stripper->twins[edge] / 3])
        queue (stripper, stripper->twins[edge] / 3);
  }
}

/* Triangles that stand alone come last, where one command draws them all. */
static int compare_runs (gconstpointer a, gconstpointer b) {
  const Run *first = a, *second = b;
  if ((first->length == 1) != (second->length == 1))
    return first->length == 1 ? 1 : -1;
  return (first->exit > second->exit) - (first->exit < second->exit);
}

static GArray *search_for_runs (Stripper *stripper) {
  GArray *runs = g_array_new (FALSE, FALSE, sizeof (Run));
  for (guint rank = 0; rank < N_RANKS; rank++)
    stripper->waiting[rank] = g_array_new (FALSE, FALSE, sizeof (guint));
  for (guint triangle = stripper->triangles.count; triangle-- > 0;)
    queue (stripper, triangle);
  for (guint seed; take_next_seed (stripper, &seed);) {
    Run run = find_longest (stripper, seed, try_run);
    take_run (stripper, run);
    g_array_append_val (runs, run);
  }
  for (guint rank = 0; rank < N_RANKS; rank++)
    g_array_unref (stripper->waiting[rank]);
  g_array_sort (runs, compare_runs);
  return runs;
}

/* The result */

static void append_run (BrresStrips *strips, const Stripper *stripper, Run run) {
  const guint32 *corners = stripper->triangles.corners;
  BrresStrip strip = { run.is_fan ? BRRES_TRIANGLE_FAN : BRRES_TRIANGLE_STRIP,
                       { strips->vertices->len, run.length + 2 } };
  strip.kind = run.length == 1 ? BRRES_TRIANGLES : strip.kind;
  g_array_append_val (strips->strips, strip);
  /* A strip goes on from its last two vertices, and a fan from its last and its first. */
  guint32 edge = run.is_fan ? edge_after (run.exit) : edge_before (run.exit);
  for (guint i = 0; i < 3; i++, edge = edge_after (edge))
    g_array_append_vals (strips->vertices, &corners[edge], 1);
  guint32 exit = run.exit;
  for (guint n = 1; n < run.length; n++) {
    guint32 entry = stripper->twins[exit];
    g_array_append_vals (strips->vertices, &corners[edge_before (entry)], 1);
    exit = turn (entry, n, run.is_fan);
  }
}

static double count_vertices (BrresTriangles triangles, const GArray *runs) {
  return triangles.count + 2.0 * runs->len;
}

BrresStrips brres_strips_new (BrresTriangles triangles) {
  BrresStrips strips = { g_array_new (FALSE, FALSE, sizeof (BrresStrip)),
                         g_array_new (FALSE, FALSE, sizeof (guint32)) };
  if (triangles.count == 0)
    return strips;
  g_autofree guint32 *twins = find_twins (triangles);
  g_autofree guint8 *is_taken = g_new0 (guint8, triangles.count);
  g_autofree guint *marks = g_new0 (guint, triangles.count);
  Stripper stripper = { triangles, twins, is_taken, .marks = marks };
  g_autoptr (GArray) in_order = list_runs_in_order (&stripper);
  g_autoptr (GArray) found = search_for_runs (&stripper);
  gboolean reorders =
      count_vertices (triangles, found) < WORTH_REORDERING * count_vertices (triangles, in_order);
  const GArray *runs = reorders ? found : in_order;
  for (guint i = 0; i < runs->len; i++)
    append_run (&strips, &stripper, g_array_index (runs, Run, i));
  return strips;
}

void brres_strips_clear (BrresStrips *strips) {
  g_clear_pointer (&strips->strips, g_array_unref);
  g_clear_pointer (&strips->vertices, g_array_unref);
}
