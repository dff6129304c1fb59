/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `search`: the entries and references whose names hold a text, in files and in folders. */

#include "base/name.h"
#include "base/system/disk.h"
#include "cli/inputs.h"
#include "model/snapshot/path.h"

#include <glib/gi18n.h>
#include <stdio.h>

typedef struct {
  const char *text;
  gboolean wants_json;
  CliInputs *inputs;
  CliJsonArray json;
  gsize n_matches;
  guint n_files; /* with a match */
} Searching;

static void print_match (Searching *s, const char *file, const BrresSnapshot *snapshot,
                         const BrresMatch *match) {
  BrresTarget target = brres_spot_resolve (match->spot, snapshot);
  g_autofree char *path = brres_target_get_exact_path (target);
  g_autofree char *name = brres_name_to_text (match->name);
  const char *kind = match->spot.is_reference ? "reference" : "entry";
  if (s->wants_json)
    cli_json_append (&s->json, json_pack ("{ss ss ss ss}", "file", file, "path", path, "kind", kind,
                                          "name", name));
  else if (match->name == brres_target_get_name (target))
    printf ("%s: %s: %s\n", file, kind, path);
  else
    printf (_ ("%s: %s: %s names %s\n"), file, kind, path, name);
}

static void report (const BrresFinding *finding, gpointer data) {
  Searching *s = data;
  if (!cli_inputs_take (s->inputs, finding))
    return;
  if (finding->input->was_named)
    cli_remark_on_contents (finding->document);
  g_autoptr (BrresFileIndex) index = brres_file_index_new (finding->document->snapshot);
  g_autoptr (BrresSearch) search =
      brres_search_new (&(GPtrArray){ (gpointer *) &index, 1 }, s->text, G_MAXUINT);
  g_autofree char *file = brres_disk_show_path (finding->input->path);
  for (guint i = 0; i < search->matches->len; i++)
    print_match (s, file, finding->document->snapshot, brres_search_get (search, i));
  s->n_matches += search->n_matches;
  s->n_files += search->n_files;
}

CliStatus cli_search (Cli *cli) {
  if (!cli_parse (cli, NULL))
    return CLI_FAILED;
  g_autoptr (GError) error = NULL;
  g_autofree char *bytes = brres_name_from_text (cli->operands[0], &error);
  if (!bytes)
    return cli_fail (error);
  if (!*bytes)
    return cli_complain (_ ("The text to search for is empty"));
  g_auto (CliInputs) inputs = cli_inputs_gather (cli->operands + 1);
  Searching s = { cli->operands[0], cli->json, .inputs = &inputs };
  brres_survey (inputs.files, BRRES_SURVEY_READ, report, &s, NULL);
  if (cli->json)
    cli_json_close (&s.json);
  g_autofree char *passed_over = cli_describe_passed_over (&inputs.counts);
  if (inputs.has_folder)
    cli_remark (_ ("Files searched: %u, with a match: %u, passed over: %s. Matches: %zu"),
                inputs.counts.n_files, s.n_files, passed_over, s.n_matches);
  if (inputs.has_unread_operand)
    return CLI_FAILED;
  return s.n_matches > 0 ? CLI_DONE : CLI_NO;
}
