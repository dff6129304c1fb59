/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/teach/lessons/race.h"

BrresRace brres_race_run (const BrresGroup *group, const char *key) {
  BrresRace race = {
    .n_tests = brres_tree_lookup (group->nodes, group->n_nodes, key, strlen (key), NULL).n_steps
  };
  while (!race.is_found && race.n_compared + 1 < group->n_nodes)
    race.is_found = strcmp (group->nodes[++race.n_compared].name, key) == 0;
  return race;
}
