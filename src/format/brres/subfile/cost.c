/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/brres/subfile/cost.h"

#include "format/brres/subfile/byte-code.h"
#include "format/brres/subfile/track-layout.h"

/* Nothing goes through a list that does not fit in the subfile. */
static gint64 if_it_fits (BrresSpan span, gint64 at, gint64 count, gint64 element_size) {
  return brres_span_holds (span, at, count * element_size) ? count : 0;
}

static void charge_byte_code (BrresSpan span, gint64 at, BrresBudget *budget) {
  for (gint64 size; (size = brres_byte_code_size (span, at)) > 1; at += size)
    if (!brres_budget_spend (budget, 1 + size / BRRES_NAME_BYTES_PER_ITEM, size))
      return;
}

gint64 brres_object_measure (const BrresRecord *object) {
  gint64 matrices = brres_record_follow (object, BRRES_TAG_MATRICES, 0);
  gint64 size = 2 * if_it_fits (object->span, matrices, brres_u32 (object->span, matrices), 2);
  for (BrresObjectList which = 0; which < BRRES_N_OBJECT_LISTS; which++) {
    BrresRecord list = brres_object_get_list (object, which);
    size += if_it_fits (list.span, brres_record_follow (&list, BRRES_TAG_DATA, 0),
                        brres_record_get (&list, BRRES_TAG_COUNT), 1);
  }
  return size;
}

static gint64 count_pattern_keys (const BrresRecord *track) {
  BrresTrackFields all = brres_track_list_fields (
      BRRES_PAT0, track->version, brres_record_get (track, BRRES_TAG_FLAGS), track->at);
  gint64 count = 0;
  for (const BrresTrackField *field = all.fields; field < all.fields + all.count; field++) {
    gint64 list = brres_track_field_follow (field, track->span);
    if (field->format != BRRES_CURVE_CONSTANT)
      count += if_it_fits (track->span, list, brres_u16 (track->span, list), 4);
  }
  return count;
}

static void charge_entry (BrresType type, BrresGroupKind kind, const BrresRecord *entry,
                          BrresBudget *budget) {
  BrresSpan span = entry->span;
  if (kind == BRRES_GROUP_DEFINITIONS)
    charge_byte_code (span, entry->at, budget);
  else if (kind == BRRES_GROUP_OBJECTS)
    brres_budget_spend (budget, 0, brres_object_measure (entry));
  else if (kind == BRRES_GROUP_TEXTURE_LINKS || kind == BRRES_GROUP_PALETTE_LINKS)
    brres_budget_spend (budget, if_it_fits (span, entry->at, brres_u32 (span, entry->at), 8), 0);
  else if (kind == BRRES_GROUP_TRACKS && type == BRRES_PAT0)
    brres_budget_spend (budget, count_pattern_keys (entry), 0);
  else if (kind == BRRES_GROUP_TRACKS && type == BRRES_SHP0)
    brres_budget_spend (budget, if_it_fits (span, 0, brres_record_get (entry, BRRES_TAG_COUNT), 2),
                        0);
}

void brres_subfile_charge_lists (const BrresPart *subfile, BrresSpan span, BrresBudget *budget) {
  BrresType type = subfile->type;
  if (type != BRRES_MDL0 && type != BRRES_PAT0 && type != BRRES_SHP0)
    return;
  for (guint i = 0; i < subfile->groups->len; i++) {
    const BrresGroup *group = brres_part_group (subfile, i);
    BrresRecord record = { span, brres_entry_struct (type, group->kind), subfile->version, 0 };
    for (guint entry = 1; entry < group->n_nodes; entry++) {
      record.at = brres_group_data_at (group, entry);
      charge_entry (type, group->kind, &record, budget);
    }
  }
}
