/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `diff`: what differs between two files. */

#include "model/inspect/diff/diff.h"
#include "cli/cli.h"
#include "model/snapshot/path.h"

#include <stdio.h>

static json_t *path_to_json (BrresTarget target) {
  g_autofree char *path = target.item ? brres_target_get_path (target) : NULL;
  return path ? json_string (path) : json_null ();
}

static void print_json (const GArray *differences) {
  CliJsonArray rows = { 0 };
  for (guint i = 0; i < differences->len; i++) {
    const BrresDifference *difference = &g_array_index (differences, BrresDifference, i);
    cli_json_append (
        &rows, json_pack ("{ss so so ss}", "kind", brres_difference_kind_name (difference->kind),
                          "before", path_to_json (difference->before), "after",
                          path_to_json (difference->after), "message", difference->text));
  }
  cli_json_close (&rows);
}

static void print_text (const GArray *differences) {
  for (guint i = 0; i < differences->len; i++) {
    const BrresDifference *difference = &g_array_index (differences, BrresDifference, i);
    g_autofree char *path =
        brres_target_get_path (difference->after.item ? difference->after : difference->before);
    printf ("%s: %s [%s]\n", *path ? path : "/", difference->text,
            brres_difference_kind_name (difference->kind));
  }
}

CliStatus cli_diff (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (BrresDocument) before = cli_open (cli->operands[0]);
  g_autoptr (BrresDocument) after = before ? cli_open (cli->operands[1]) : NULL;
  if (!after)
    return CLI_FAILED;
  g_autoptr (GArray) differences = brres_diff (before->snapshot, after->snapshot, NULL, NULL);
  (cli->json ? print_json : print_text) (differences);
  return differences->len > 0 ? CLI_NO : CLI_DONE;
}
