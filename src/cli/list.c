/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cli.h"
#include "model/disk.h"
#include "model/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* By item. An error in a part that has no group counts for the nearest group that holds it. */
static guint *count_errors (const BrresSnapshot *snapshot) {
  guint *counts = g_new0 (guint, snapshot->n_items);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    const BrresItem *item = brres_snapshot_locate (snapshot, problem).item;
    while (!item->group && item->parent)
      item = item->parent;
    counts[item - snapshot->items] += brres_problem_code_is_error (problem->code);
  }
  return counts;
}

static void list_file (const BrresSnapshot *snapshot, const char *file, CliJsonArray *json) {
  g_autofree guint *errors = count_errors (snapshot);
  for (guint i = 0; i < snapshot->n_items; i++) {
    const BrresGroup *group = snapshot->items[i].group;
    if (!group)
      continue;
    g_autofree char *path = brres_target_get_path ((BrresTarget){ &snapshot->items[i], 0 });
    guint depth = brres_group_get_depth (group);
    if (!json) {
      printf ("%7u %5u %8u  %s\n", group->n_nodes - 1, depth, errors[i], *path ? path : "/");
      continue;
    }
    cli_json_append (json, json_pack ("{ss ss si si si}", "file", file, "path", path, "entries",
                                      group->n_nodes - 1, "depth", depth, "problems", errors[i]));
  }
}

CliStatus cli_list (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  CliStatus status = CLI_DONE;
  CliJsonArray json = { 0 };
  for (guint i = 0; cli->operands[i]; i++) {
    g_autoptr (BrresDocument) document = cli_open (cli->operands[i]);
    status = document ? status : CLI_FAILED;
    if (!document || !brres_snapshot_has_content (document->snapshot))
      continue;
    g_autofree char *file = brres_disk_show_path (cli->operands[i]);
    if (!cli->json && cli->operands[1])
      printf ("%s%s:\n", i ? "\n" : "", file);
    if (!cli->json)
      puts (_ ("entries depth problems  path"));
    list_file (document->snapshot, file, cli->json ? &json : NULL);
  }
  if (cli->json)
    cli_json_close (&json);
  return status;
}
