/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `find`: every step of the look-up of one name, as sentences or as JSON. */

#include "base/name.h"
#include "cli/cli.h"
#include "model/inspect/walkthrough.h"

#include <stdio.h>

static json_t *walkthrough_to_json (const BrresWalkthrough *walkthrough) {
  json_t *steps = json_array ();
  for (guint i = 0; i < walkthrough->lookup.n_steps; i++) {
    const BrresStep *step = &walkthrough->steps[i];
    guint id = walkthrough->group->nodes[step->node].id;
    json_array_append_new (steps, json_pack ("{si si si si si}", "index", step->node, "id", id,
                                             "char", brres_id_char (id), "bit", brres_id_bit (id),
                                             "value", step->value));
  }
  return json_pack ("{sb si so}", "found", walkthrough->lookup.outcome == BRRES_LOOKUP_FOUND,
                    "reached", walkthrough->lookup.reached, "steps", steps);
}

CliStatus cli_find (Cli *cli) {
  g_autoptr (BrresDocument) document = cli_parse (cli, NULL) ? cli_open (cli->operands[0]) : NULL;
  const BrresItem *item = document ? cli_find_group (document, cli->operands[1]) : NULL;
  if (!item)
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  g_autofree char *key = brres_name_from_text (cli->operands[2], &error);
  if (!key)
    return cli_fail (error);
  g_autoptr (BrresWalkthrough) walkthrough = brres_walkthrough_new (item->group, key);
  if (cli->json)
    cli_json_print (walkthrough_to_json (walkthrough));
  for (guint i = 0; !cli->json && i <= brres_walkthrough_get_last (walkthrough); i++) {
    g_autofree char *situation = brres_walkthrough_describe (walkthrough, i);
    g_autofree char *conclusion = brres_walkthrough_conclude (walkthrough, i);
    printf ("%3u. %s\n     %s\n", i, situation, conclusion);
  }
  return walkthrough->lookup.outcome == BRRES_LOOKUP_FOUND ? CLI_DONE : CLI_NO;
}
