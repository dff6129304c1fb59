/* SPDX-License-Identifier: GPL-3.0-or-later */

/* `size`: what makes a file big, and the edits that would safely make it smaller. */

#include "cli/edit.h"
#include "model/size/savings.h"
#include "model/size/sizes.h"

#include <glib/gi18n.h>
#include <stdio.h>

enum {
  MAX_PARTS_LISTED = 5, /* of each kind */
};

static json_t *weight_to_json (BrresWeight weight) {
  return json_pack ("{sI sI}", "unpacked", (json_int_t) weight.unpacked, "packed",
                    (json_int_t) weight.packed);
}

static json_t *kind_to_json (const BrresWeighedKind *kind) {
  json_t *parts = json_array ();
  for (guint i = 0; i < kind->parts->len; i++) {
    const BrresWeighedPart *part = &g_array_index (kind->parts, BrresWeighedPart, i);
    g_autofree char *path = brres_target_get_exact_path ((BrresTarget){ part->item, 0 });
    json_t *object = weight_to_json (part->weight);
    json_object_set_new (object, "path", json_string (path));
    json_array_append_new (parts, object);
  }
  json_t *object = weight_to_json (kind->weight);
  json_object_set_new (object, "kind", json_string (kind->key));
  json_object_set_new (object, "parts", parts);
  return object;
}

static void print_json (const BrresSizes *sizes, const GArray *savings) {
  json_t *kinds = json_array ();
  for (guint i = 0; i < sizes->kinds->len; i++)
    json_array_append_new (kinds,
                           kind_to_json (&g_array_index (sizes->kinds, BrresWeighedKind, i)));
  json_t *offers = json_array ();
  for (guint i = 0; i < savings->len; i++) {
    const BrresSaving *saving = &g_array_index (savings, BrresSaving, i);
    json_array_append_new (offers, json_pack ("{ss sI}", "command", saving->type->verb, "bytes",
                                              (json_int_t) saving->size));
  }
  json_t *object = weight_to_json (sizes->total);
  json_object_set_new (object, "kinds", kinds);
  json_object_set_new (object, "savings", offers);
  cli_json_print (object);
}

static void print_weight (const BrresSizes *sizes, BrresWeight weight) {
  printf ("%9zu %9zu %4.0f%%  ", weight.unpacked, weight.packed,
          100.0 * (double) weight.packed / (double) MAX (sizes->total.packed, 1));
}

static void print_kind (const BrresSizes *sizes, const BrresWeighedKind *kind, gboolean lists_all) {
  print_weight (sizes, kind->weight);
  puts (kind->label);
  BrresWeight rest = kind->weight;
  gboolean lists_some = !lists_all && kind->parts->len > MAX_PARTS_LISTED + 1;
  for (guint i = 0; i < (lists_some ? MAX_PARTS_LISTED : kind->parts->len); i++) {
    const BrresWeighedPart *part = &g_array_index (kind->parts, BrresWeighedPart, i);
    g_autofree char *path = brres_target_locate ((BrresTarget){ part->item, 0 }, FALSE);
    g_autofree char *what = brres_weighed_part_describe (part);
    print_weight (sizes, part->weight);
    printf ("  %s: %s\n", path, what);
    rest.unpacked -= part->weight.unpacked;
    rest.packed -= part->weight.packed;
  }
  if (lists_some) {
    print_weight (sizes, rest);
    printf (_ ("  and %u more\n"), kind->parts->len - MAX_PARTS_LISTED);
  }
}

static void print_text (const BrresSizes *sizes, const GArray *savings, gboolean lists_all) {
  puts (_ (" unpacked    packed share"));
  print_weight (sizes, sizes->total);
  puts (sizes->file->title);
  for (guint i = 0; i < sizes->kinds->len; i++)
    print_kind (sizes, &g_array_index (sizes->kinds, BrresWeighedKind, i), lists_all);
  for (guint i = 0; i < savings->len; i++) {
    const BrresSaving *saving = &g_array_index (savings, BrresSaving, i);
    printf (_ ("%s: brres %s saves %zu bytes\n"), saving->label, saving->type->verb, saving->size);
  }
  if (savings->len == 0)
    puts (_ ("There is no safe saving"));
}

CliStatus cli_size (Cli *cli) {
  gboolean lists_all = FALSE;
  const GOptionEntry options[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &lists_all,
      N_ ("List every part, and not just the largest of each kind"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  if (!cli_parse (cli, options))
    return CLI_FAILED;
  g_autoptr (BrresWorkspace) workspace = brres_workspace_new ();
  if (!cli_files_open (&(CliFiles){ cli->operands[0], .alone = TRUE }, workspace))
    return CLI_FAILED;
  const BrresDocument *document = brres_workspace_get_document (workspace, 0);
  const BrresSnapshot *file = document->snapshot;
  g_autoptr (GPtrArray) scope = brres_workspace_get_scope (workspace, file);
  g_autoptr (GError) error = NULL;
  g_autoptr (BrresSizes) sizes = brres_sizes_new (file, document->home.packing, NULL, &error);
  g_autoptr (GArray) savings =
      sizes ? brres_find_savings (scope, file, document->home.packing, NULL, &error) : NULL;
  if (!savings)
    return cli_fail (error);
  if (cli->json)
    print_json (sizes, savings);
  else
    print_text (sizes, savings, lists_all);
  return CLI_DONE;
}
