/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judging.h"

Draft draft_first (GBytes *file, BrresType type, BrresGroupKind kind) {
  g_autoptr (GPtrArray) archives = g_ptr_array_new ();
  list_archives (read_part (file), archives);
  for (guint i = 0; i < archives->len; i++) {
    g_autoptr (GPtrArray) subfiles = g_ptr_array_new ();
    BrresPart *archive =
        keep (draft_archive (archives->pdata[i], subfiles), (GDestroyNotify) brres_part_unref);
    for (guint k = 0; k < subfiles->len; k++)
      if (brres_part_is (subfiles->pdata[k], type) &&
          brres_part_count_entries (subfiles->pdata[k], kind) > 0)
        return (Draft){ archive, subfiles->pdata[k] };
  }
  return (Draft){ NULL, NULL };
}

GBytes *save_draft (Draft draft) {
  return keep_bytes (brres_part_write (draft.archive, NULL, NULL));
}

static const char *ask_oracle (const char *question, GBytes *file) {
  return run_program (SAMPLE_NAMES (find_oracle (), question, put_file ("judged", file))).out;
}

const char *oracle_facts (GBytes *file) {
  return ask_oracle ("facts", file);
}

static guint count_faults (const char *report) {
  guint count = 0;
  for (const char *at = report; (at = strstr (at, ": fault: ")); at++)
    count++;
  return count;
}

void assert_no_new_faults (GBytes *before, GBytes *after) {
  const char *report = ask_oracle ("check", after);
  if (count_faults (report) > 0 &&
      count_faults (report) > count_faults (ask_oracle ("check", before)))
    fail_msg ("%s", report);
}

static char **split_facts (const char *facts, const char *ignored) {
  g_autoptr (GRegex) pattern = g_regex_new (ignored, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (pattern, facts, -1, 0, "", 0, NULL);
  return keep (g_strsplit (rest, "\n", -1), (GDestroyNotify) g_strfreev);
}

const char *find_lost_fact (const char *before, const char *after, const char *ignored) {
  g_autoptr (GHashTable) kept = g_hash_table_new (g_str_hash, g_str_equal);
  for (char **fact = split_facts (after, ignored); *fact; fact++)
    g_hash_table_add (kept, *fact);
  for (char **fact = split_facts (before, ignored); *fact; fact++)
    if (**fact && !g_hash_table_contains (kept, *fact))
      return *fact;
  return "";
}
