/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints the plan of an edit, and the files that it writes. */

#include "base/system/disk.h"
#include "cli/edit.h"
#include "model/document/save.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const struct {
  const char *key, *lead;
} line_kinds[] = {
  [BRRES_LINE_CHANGE] = { "change", "" },
  [BRRES_LINE_FOLLOW] = { "follow", "  " },
  [BRRES_LINE_NOTE] = { "note", "  " },
  [BRRES_LINE_WARNING] = { "warning", N_ ("  Warning: ") },
};

static void print_json (const BrresPlan *plan, const GArray *jobs, gboolean dry_run) {
  json_t *lines = json_array ();
  for (guint i = 0; i < plan->lines->len; i++) {
    const BrresLine *line = &g_array_index (plan->lines, BrresLine, i);
    json_array_append_new (
        lines, json_pack ("{ss ss}", "kind", line_kinds[line->kind].key, "text", line->text));
  }
  json_t *files = json_array ();
  for (guint i = 0; i < jobs->len; i++) {
    g_autofree char *file =
        brres_disk_show_path (g_array_index (jobs, BrresSaveJob, i).destination.path);
    json_array_append_new (files, json_string (file));
  }
  cli_json_print (json_pack ("{so so sb}", "plan", lines, "files", files, "written", !dry_run));
}

static void print_text (const BrresPlan *plan, const GArray *jobs, gboolean dry_run) {
  gboolean is_repacked = jobs->len > 0 && g_array_index (jobs, BrresSaveJob, 0).repacks;
  if (brres_plan_is_empty (plan) && !is_repacked)
    puts (_ ("Nothing to change"));
  for (guint i = 0; i < plan->lines->len; i++) {
    const BrresLine *line = &g_array_index (plan->lines, BrresLine, i);
    const char *lead = line_kinds[line->kind].lead;
    printf ("%s%s\n", *lead ? _ (lead) : "", line->text);
  }
  for (guint i = 0; i < jobs->len; i++) {
    g_autofree char *file =
        brres_disk_show_path (g_array_index (jobs, BrresSaveJob, i).destination.path);
    printf (dry_run ? _ ("Would write %s\n") : _ ("Wrote %s\n"), file);
  }
}

void cli_print_plan (const Cli *cli, const BrresPlan *plan, const GArray *jobs, gboolean dry_run) {
  (cli->json ? print_json : print_text) (plan, jobs, dry_run);
}
