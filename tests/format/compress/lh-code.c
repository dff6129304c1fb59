/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/compress/lh-code.h"
#include "checks.h"

static const guint widths[] = { LH_DISTANCE_BITS, LH_ITEM_BITS };

/* Walks the slots as the format says, apart from the decoder. */
static void assert_code_leads_to_symbol (const BrresLhCode *code, guint symbol) {
  guint slot = 1;
  assert_in_range (code->n_bits[symbol], 1, 32);
  for (guint left = code->n_bits[symbol]; left-- > 0;) {
    guint node = code->slots[slot], side = code->bits[symbol] >> left & 1;
    assert_int_equal (node >> (code->width - 1 - side) & 1, left == 0);
    slot = 2 * (slot / 2 + node % (1U << (code->width - 2)) + 1) + side;
    assert_true (slot < code->n_slots);
  }
  assert_int_equal (code->slots[slot], symbol);
}

static void assert_table_is_sound (guint width, const guint32 *counts) {
  BrresLhCode code;
  brres_lh_code_build (&code, width, counts);
  for (guint symbol = 0; symbol < 1U << width; symbol++)
    if (counts[symbol] > 0)
      assert_code_leads_to_symbol (&code, symbol);

  g_autoptr (GByteArray) table = g_byte_array_new ();
  brres_lh_code_write_table (&code, &(BrresBitWriter){ .out = table });
  guint count_size = width == LH_ITEM_BITS ? 2 : 1;
  guint count = table->data[0] | (count_size == 2 ? table->data[1] << 8 : 0);
  assert_int_equal (table->len, 4 * (count + 1));
  assert_true (8 * count_size + (code.n_slots - 1) * width <= 8 * (table->len - 1));
  assert_int_equal (table->data[table->len - 1], 0);
}

/* This is what flattening the counts falls back on. */
TEST (a_balanced_tree_of_any_size_fits) {
  for (gsize i = 0; i < G_N_ELEMENTS (widths); i++) {
    guint32 counts[LH_MAX_SYMBOLS] = { 0 };
    assert_table_is_sound (widths[i], counts);
    for (guint symbol = 0; symbol < 1U << widths[i]; symbol++) {
      counts[symbol] = 1;
      assert_table_is_sound (widths[i], counts);
    }
  }
}

TEST (trees_of_random_shapes_fit) {
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  for (gint32 round = 0; round < 200; round++) {
    guint32 counts[LH_MAX_SYMBOLS];
    for (gsize symbol = 0; symbol < LH_MAX_SYMBOLS; symbol++) {
      gint32 n_bits = g_rand_int_range (rand, 1, 2 + round / 10);
      counts[symbol] = g_rand_int (rand) % (1U << n_bits);
    }
    assert_table_is_sound (widths[round % 2], counts);
  }
}

TEST (a_tree_too_deep_for_32_bits_is_flattened) {
  guint32 counts[LH_MAX_SYMBOLS] = { 1, 1 };
  for (guint symbol = 2; symbol < 40; symbol++)
    counts[symbol] = counts[symbol - 1] + counts[symbol - 2];
  assert_table_is_sound (LH_ITEM_BITS, counts);
}

TEST (commoner_symbols_get_shorter_codes) {
  const guint32 counts[1 << LH_DISTANCE_BITS] = { 2, 8, 0, 1, 4 };
  const guint8 n_bits[] = { 3, 1, 0, 3, 2 };
  BrresLhCode code;
  brres_lh_code_build (&code, LH_DISTANCE_BITS, counts);
  assert_memory_equal (code.n_bits, n_bits, sizeof n_bits);
}

int main (void) {
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_balanced_tree_of_any_size_fits),
    cmocka_unit_test (trees_of_random_shapes_fit),
    cmocka_unit_test (a_tree_too_deep_for_32_bits_is_flattened),
    cmocka_unit_test (commoner_symbols_get_shorter_codes),
  };
  return cmocka_run_group_tests (tests, NULL, NULL);
}
