/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/parallel.h"
#include "base/error.h"
#include "support/harness.h"

enum {
  N_PIECES = 1000,
  ROOM = 3,
  BAD_PIECE = 500,
};

typedef struct {
  guint results[ROOM];
  guint n_taken, n_wrong;
  gint sum;
  gboolean fails;
} Tally;

static gboolean square (guint piece, gpointer data, GError **error) {
  Tally *tally = data;
  tally->results[piece % ROOM] = piece * piece;
  return !tally->fails || piece != BAD_PIECE ||
         brres_fail (error, BRRES_ERROR_DAMAGED, "Bad piece");
}

static gboolean take (guint piece, gpointer data, GError **error G_GNUC_UNUSED) {
  Tally *tally = data;
  tally->n_wrong += piece != tally->n_taken++ || tally->results[piece % ROOM] != piece * piece;
  return TRUE;
}

static gboolean add (guint piece, gpointer data, GError **error G_GNUC_UNUSED) {
  g_atomic_int_add (&((Tally *) data)->sum, (gint) piece);
  return TRUE;
}

TEST (results_are_taken_in_order_before_their_room_is_used_again) {
  Tally tally = { 0 };
  assert_true (brres_run_in_order (N_PIECES, ROOM, square, take, &tally, NULL));
  assert_int_equal (tally.n_taken, N_PIECES);
  assert_int_equal (tally.n_wrong, 0);
}

TEST (nothing_is_taken_from_a_failure_on) {
  Tally tally = { .fails = TRUE };
  GError *error = NULL;
  assert_false (brres_run_in_order (N_PIECES, ROOM, square, take, &tally, &error));
  assert_string_equal (take_error (&error, BRRES_ERROR, BRRES_ERROR_DAMAGED), "Bad piece");
  assert_in_range (tally.n_taken, BAD_PIECE - ROOM, BAD_PIECE);
}

TEST (each_piece_is_done_once_unless_it_is_cancelled) {
  Tally tally = { 0 };
  assert_true (brres_run_in_parallel (N_PIECES, add, &tally, NULL, NULL));
  assert_true (brres_run_in_parallel (0, add, &tally, NULL, NULL));
  assert_false (
      brres_run_in_parallel (N_PIECES, add, &tally, &(BrresProgress){ .cancelled = TRUE }, NULL));
  assert_int_equal (tally.sum, N_PIECES * (N_PIECES - 1) / 2);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    CASE (results_are_taken_in_order_before_their_room_is_used_again),
    CASE (nothing_is_taken_from_a_failure_on),
    CASE (each_piece_is_done_once_unless_it_is_cancelled),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
