/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/figures.h"

#include <glib/gi18n.h>

BrresFigures brres_figures_measure (const BrresGroup *group) {
  guint n_entries = group->n_nodes - 1;
  if (n_entries == 0)
    return (BrresFigures){ 0 };
  BrresCost cost;
  if (!brres_tree_count_tests (group->nodes, group->n_nodes, &cost))
    g_error ("Out of memory");
  return (BrresFigures){
    .n_entries = n_entries,
    .depth = brres_group_get_depth (group),
    .average_tests = (double) cost.total / n_entries,
    .worst_tests = cost.worst,
    .linear_average = (n_entries + 1) / 2.0,
    .linear_worst = n_entries,
  };
}

char *brres_figures_describe (const BrresFigures *figures) {
  if (figures->n_entries == 0)
    return g_strdup (_ ("The group is empty, so there is nothing to search."));
  return g_strdup_printf (_ ("A look-up tests %.1f bits on average and %u at worst, then compares "
                             "one name. A linear search compares %.1f names on average and %u at "
                             "worst."),
                          figures->average_tests, figures->worst_tests, figures->linear_average,
                          figures->linear_worst);
}
