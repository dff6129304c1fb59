/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/preview/binder.h"

#include "base/name.h"

#include <glib/gi18n.h>

static void add_failure (BrresBinder *binder, BrresFailure failure) {
  if (g_hash_table_contains (binder->reported, failure.text)) {
    g_free (failure.text);
    return;
  }
  g_hash_table_add (binder->reported, failure.text);
  g_array_append_val (binder->preview->failures, failure);
}

void brres_binder_report (BrresBinder *binder, char *text, BrresTarget target) {
  add_failure (binder, (BrresFailure){ text, target, NULL, TRUE });
}

void brres_binder_report_miss (BrresBinder *binder, const char *noun, const char *name,
                               BrresReach reach) {
  g_autofree char *shown = brres_name_to_text (name);
  gboolean is_lost = reach.outcome == BRRES_REACH_LOST;
  char *text = is_lost
                   ? g_strdup_printf (_ ("The %s “%s” is there, but the game’s look-up misses it"),
                                      noun, shown)
                   : g_strdup_printf (_ ("There is no %s “%s” to bind"), noun, shown);
  add_failure (binder, (BrresFailure){ text, reach.target, reach.key, is_lost });
}
