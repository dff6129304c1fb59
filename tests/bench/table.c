/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bench.h"

void bench_print_heading (const char *titles) {
  g_print ("\n| %s |\n|---|", titles);
  for (const char *bar = titles; (bar = strchr (bar, '|')); bar++)
    g_print ("---|");
  g_print ("\n");
}

void bench_print_pair (BenchPair pair, int decimals) {
  if (pair.ours < 0)
    g_print (" – |");
  else if (pair.theirs < 0)
    g_print (" %.*f |", decimals, pair.ours);
  else
    g_print (" %.*f / %.*f = %.2f× |", decimals, pair.ours, decimals, pair.theirs,
             pair.theirs / pair.ours);
}
