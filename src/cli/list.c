/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `list`: every group of some files, one a line. */

#include "base/system/disk.h"
#include "cli/cli.h"
#include "model/index/survey.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  const Cli *cli;
  CliJsonArray json;
  CliStatus status;
} Listing;

/* By item. An error in a part that has no group counts for the nearest group that holds it. */
static guint *count_errors (const BrresSnapshot *snapshot) {
  guint *counts = g_new0 (guint, snapshot->n_items);
  const GPtrArray *problems = brres_snapshot_get_problems (snapshot);
  for (guint i = 0; i < problems->len; i++) {
    const BrresProblem *problem = problems->pdata[i];
    const BrresItem *item = brres_snapshot_locate (snapshot, problem).item;
    while (!item->group && item->parent)
      item = item->parent;
    counts[item - snapshot->items] += brres_problem_is_error (problem);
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

static void report (const BrresFinding *finding, gpointer data) {
  Listing *listing = data;
  const Cli *cli = listing->cli;
  if (!finding->document) {
    listing->status = cli_fail (finding->error);
    return;
  }
  cli_remark_on_contents (finding->document);
  if (!brres_snapshot_has_content (finding->document->snapshot))
    return;
  g_autofree char *file = brres_disk_show_path (finding->input->path);
  if (!cli->json && cli->operands[1])
    printf ("%s%s:\n", finding->number ? "\n" : "", file);
  if (!cli->json)
    puts (_ ("entries depth problems  path"));
  list_file (finding->document->snapshot, file, cli->json ? &listing->json : NULL);
}

CliStatus cli_list (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (GArray) inputs = brres_survey_inputs_new ();
  for (GStrv path = cli->operands; *path; path++)
    brres_survey_inputs_add (inputs, *path, TRUE);
  Listing listing = { cli, .status = CLI_DONE };
  brres_survey (inputs, BRRES_SURVEY_CHECK, report, &listing, NULL);
  if (cli->json)
    cli_json_close (&listing.json);
  return listing.status;
}
