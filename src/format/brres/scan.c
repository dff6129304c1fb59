/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/scan.h"

#include "format/brres/subfile/cost.h"
#include "format/brres/subfile/walk.h"

typedef struct {
  BrresPart *subfile;
  BrresStrings *strings;
  gint64 start;
  BrresScan result;
} Scanner;

static const char *read_name (gint64 base, gint64 pointer, gpointer data) {
  Scanner *scanner = data;
  const char *name = brres_strings_follow (scanner->strings, scanner->start + base + pointer);
  if (!name) {
    scanner->subfile->keeps_distance = TRUE;
  } else if (*name) {
    scanner->result.first_string = MIN (scanner->result.first_string, base + pointer);
    scanner->result.last_string = MAX (scanner->result.last_string, base + pointer);
  }
  return name;
}

static const BrresGroup *on_group (BrresWalk *walk, gint64 at, BrresGroupKind kind) {
  Scanner *scanner = walk->data;
  if (!brres_budget_spend (scanner->strings->budget,
                           brres_group_measure (walk->header.span, at) + BRRES_ITEMS_PER_GROUP, 0))
    return NULL;
  BrresGroup *group = brres_group_read (walk->header.span, at, kind, read_name, scanner);
  if (walk->group) {
    group->owner_group = walk->group->uid;
    group->owner = walk->group->slots[walk->entry].uid;
  }
  g_ptr_array_add (scanner->subfile->groups, group);
  scanner->result.fields_end =
      MAX (scanner->result.fields_end, brres_group_row_at (group, group->n_nodes));
  return group;
}

static void on_field (BrresWalk *walk, const BrresField *field, gint64 at, gint64 size,
                      gint64 base) {
  Scanner *scanner = walk->data;
  scanner->result.fields_end = MAX (scanner->result.fields_end, at + size);
  if (field->type != BRRES_FIELD_NAME)
    return;
  gint64 pointer = brres_s32 (walk->header.span, at);
  if (pointer == 0 && field->optional)
    return;
  brres_budget_spend (scanner->strings->budget, 1, 0);
  BrresNameField name = { .at = (guint32) at,
                          .base = (guint32) base,
                          .name = pointer ? read_name (base, pointer, scanner) : NULL,
                          .owner = brres_walk_get_owner (walk),
                          .role = field->detail };
  /* Any zeros read as an empty name, so this may be no name pointer at all. */
  if (name.name && !*name.name) {
    name.name = NULL;
    scanner->subfile->keeps_distance = TRUE;
  }
  g_array_append_val (scanner->subfile->names, name);
}

/* The checker walks the subfile again and reports it. */
static void on_fault (BrresWalk *walk, BrresProblemCode code G_GNUC_UNUSED,
                      const char *message G_GNUC_UNUSED) {
  Scanner *scanner = walk->data;
  scanner->subfile->opaque = TRUE;
}

BrresScan brres_subfile_scan (BrresPart *subfile, BrresStrings *strings, gsize start,
                              BrresSpan span) {
  static const BrresVisitor visitor = { FALSE, on_group, on_field, on_fault };
  Scanner scanner = { subfile, strings, (gint64) start, { .first_string = G_MAXINT64 } };
  subfile->type = brres_type_of_magic (span, 0);
  subfile->version = brres_u32 (span, BRRES_SUBFILE_VERSION);
  subfile->names = g_array_new (FALSE, FALSE, sizeof (BrresNameField));
  if (subfile->type < BRRES_N_TYPES && brres_type_has_version (subfile->type, subfile->version))
    brres_walk (span, &visitor, &scanner);
  else
    subfile->opaque = TRUE;
  brres_subfile_charge_lists (subfile, span, strings->budget);
  subfile->keeps_distance |= subfile->opaque;
  return scanner.result;
}

typedef struct {
  const BrresPart *subfile;
  guint next_group;
  gboolean overruns;
} Fitting;

static const BrresGroup *find_group (BrresWalk *walk, gint64 at,
                                     BrresGroupKind kind G_GNUC_UNUSED) {
  Fitting *fitting = walk->data;
  return brres_subfile_group_at (fitting->subfile, at, &fitting->next_group);
}

static void ignore_field (BrresWalk *walk G_GNUC_UNUSED, const BrresField *field G_GNUC_UNUSED,
                          gint64 at G_GNUC_UNUSED, gint64 size G_GNUC_UNUSED,
                          gint64 base G_GNUC_UNUSED) {
}

static void note_overrun (BrresWalk *walk, BrresProblemCode code,
                          const char *message G_GNUC_UNUSED) {
  Fitting *fitting = walk->data;
  fitting->overruns |= code == BRRES_PROBLEM_OUT_OF_BOUNDS;
}

gboolean brres_subfile_fits (const BrresPart *subfile, BrresSpan span) {
  static const BrresVisitor visitor = { TRUE, find_group, ignore_field, note_overrun };
  Fitting fitting = { .subfile = subfile };
  brres_walk (span, &visitor, &fitting);
  return !fitting.overruns;
}
