/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Brawl's ARC archives: a header, then members that each have a header of their own. */

#include "format/container/arc.h"

#include "base/name.h"
#include "format/reader.h"
#include "format/writer.h"

#include <glib/gi18n.h>

enum {
  COUNT = 6,
  NAME = 0x10,
  HEADER_SIZE = 0x40,
  MEMBER_TYPE = 0,
  MEMBER_INDEX = 2,
  MEMBER_SIZE = 4,
  MEMBER_GROUP = 8,
  MEMBER_REDIRECT = 10,
  MEMBER_HEADER_SIZE = 0x20,
};

enum {
  TYPE_MISC = 1,
  TYPE_MODEL,
  TYPE_TEXTURE,
  TYPE_ANIMATION,
  TYPE_SCENE,
};

static guint header_field (const BrresPart *member, gint64 at) {
  return brres_u16 (brres_span_of (member->member_header), at);
}

const char *brres_arc_member_get_typed_name (const BrresPart *member) {
  static const char *const types[] = {
    "None",      "MiscData", "ModelData",      "TextureData", "AnimationData",
    "SceneData", "Type6",    "GroupedArchive", "EffectData",
  };
  guint type = header_field (member, MEMBER_TYPE);
  guint group = brres_u8 (brres_span_of (member->member_header), MEMBER_GROUP);
  g_autoptr (GString) name = g_string_new (NULL);
  if (type < G_N_ELEMENTS (types))
    g_string_append (name, types[type]);
  else
    g_string_append_printf (name, "Type%u", type);
  g_string_append_printf (name, "[%d]", (gint16) header_field (member, MEMBER_INDEX));
  if (group != 0)
    g_string_append_printf (name, " (group %u)", group);
  return brres_name_intern (name->str, -1);
}

const char *brres_arc_member_get_name (const BrresPart *member) {
  g_autofree char *name = member->kind == BRRES_PART_ARC ? brres_arc_get_name (member) : NULL;
  /* In a path, digits alone would read as a position. */
  if (!name || name[strspn (name, "0123456789")] == '\0')
    return brres_arc_member_get_typed_name (member);
  return brres_name_intern (name, -1);
}

int brres_arc_member_redirect (const BrresPart *member) {
  return (gint16) header_field (member, MEMBER_REDIRECT);
}

/* Gives a changeable member a header of its own, for the caller to change at once. */
static guint8 *change_header (BrresPart *member) {
  guint8 *header = g_memdup2 (brres_span_of (member->member_header).data, MEMBER_HEADER_SIZE);
  g_bytes_unref (member->member_header);
  member->member_header = g_bytes_new_take (header, MEMBER_HEADER_SIZE);
  return header;
}

/* The same for a member of a changeable ARC, whose data then need not be written anew. */
static guint8 *change_header_at (BrresPart *arc, guint position) {
  BrresPart *copy = brres_part_copy (brres_part_child (arc, position));
  copy->edited = brres_part_child (arc, position)->edited;
  brres_part_replace_child (arc, position, copy);
  return change_header (copy);
}

BrresMemberKey brres_arc_member_get_key (const BrresPart *member) {
  return (BrresMemberKey){
    (guint16) header_field (member, MEMBER_TYPE), (gint16) header_field (member, MEMBER_INDEX),
    (guint8) brres_u8 (brres_span_of (member->member_header), MEMBER_GROUP)
  };
}

void brres_arc_set_member_key (BrresPart *arc, guint position, BrresMemberKey key) {
  guint8 *header = change_header_at (arc, position);
  brres_put_u16 (header + MEMBER_TYPE, key.type);
  brres_put_u16 (header + MEMBER_INDEX, (guint16) key.index);
  header[MEMBER_GROUP] = key.group;
}

void brres_arc_member_clear_redirect (BrresPart *member) {
  if (member->member_header)
    brres_put_u16 (change_header (member) + MEMBER_REDIRECT, G_MAXUINT16);
}

char *brres_arc_get_name (const BrresPart *arc) {
  BrresSpan span = brres_span_of (arc->bytes);
  if (span.size < HEADER_SIZE)
    return g_strdup ("");
  return g_strndup ((const char *) span.data + NAME, HEADER_SIZE - NAME);
}

gboolean brres_arc_set_name (BrresPart *arc, const char *name, GError **error) {
  const gsize room = HEADER_SIZE - NAME;
  if (strlen (name) >= room)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("The name of an ARC is limited to %zu bytes"),
                       room - 1);
  BrresSpan old = brres_span_of (arc->bytes);
  char *bytes = g_memdup2 (old.data, old.size);
  memset (bytes + NAME, 0, room);
  g_strlcpy (bytes + NAME, name, room);
  g_bytes_unref (arc->bytes);
  arc->bytes = g_bytes_new_take (bytes, old.size);
  return TRUE;
}

static guint choose_type (const BrresPart *member) {
  if (member->kind != BRRES_PART_ARCHIVE || member->children->len == 0)
    return TYPE_MISC;
  switch (brres_type_of_folder (brres_part_group (member, 0)->nodes[1].name)) {
  case BRRES_MDL0:
    return TYPE_MODEL;
  case BRRES_TEX0:
  case BRRES_PLT0:
    return TYPE_TEXTURE;
  case BRRES_SCN0:
    return TYPE_SCENE;
  case BRRES_N_TYPES:
    return TYPE_MISC;
  default:
    return TYPE_ANIMATION;
  }
}

void brres_arc_append (BrresPart *arc, BrresPart *member) {
  guint8 header[MEMBER_HEADER_SIZE] = { 0 };
  guint type = member->member_header ? header_field (member, MEMBER_TYPE) : choose_type (member);
  guint index = 0;
  for (guint i = 0; i < arc->children->len; i++)
    if (header_field (brres_part_child (arc, i), MEMBER_TYPE) == type)
      index = MAX (index, header_field (brres_part_child (arc, i), MEMBER_INDEX) + 1);
  brres_put_u16 (header + MEMBER_REDIRECT, G_MAXUINT16);
  if (member->member_header)
    memcpy (header, brres_span_of (member->member_header).data, sizeof header);
  brres_put_u16 (header + MEMBER_TYPE, type);
  brres_put_u16 (header + MEMBER_INDEX, index);
  g_bytes_unref (member->member_header);
  member->member_header = g_bytes_new (header, sizeof header);
  g_ptr_array_add (arc->children, member);
}

void brres_arc_remove (BrresPart *arc, guint position) {
  g_ptr_array_remove_index (arc->children, position);
  for (guint i = 0; i < arc->children->len; i++) {
    int redirect = brres_arc_member_redirect (brres_part_child (arc, i));
    if (redirect > (int) position)
      brres_put_u16 (change_header_at (arc, i) + MEMBER_REDIRECT, (guint) redirect - 1);
  }
}

void brres_arc_read (BrresReader *reader, BrresPart *part) {
  BrresSpan span = brres_span_of (part->bytes);
  guint count = brres_u16 (span, COUNT);
  gsize end = HEADER_SIZE;
  for (guint i = 0; i < count; i++) {
    gsize at = brres_align (end, BRRES_GPU_ALIGNMENT);
    if (!brres_span_holds (span, (gint64) at, MEMBER_HEADER_SIZE)) {
      brres_part_add_damage (part, BRRES_PROBLEM_DAMAGED_CONTAINER,
                             _ ("The header counts %u members, but the archive ends after %u"),
                             count, i);
      break;
    }
    if (!brres_reader_charge (reader, 1, 0))
      return;
    BrresPart *member = brres_reader_read_member (reader, part, at + MEMBER_HEADER_SIZE,
                                                  brres_u32 (span, (gint64) at + MEMBER_SIZE));
    member->gap = brres_slice (part->bytes, end, at);
    member->member_header = brres_slice (part->bytes, at, at + MEMBER_HEADER_SIZE);
    g_ptr_array_add (part->children, member);
    end = member->origin + member->room;
  }
  part->content_end = (guint32) end;
  part->n_absent = (guint16) (count - part->children->len);
  if (span.size < HEADER_SIZE) {
    brres_part_add_damage (part, BRRES_PROBLEM_DAMAGED_CONTAINER,
                           _ ("The archive ends inside its header, at 0x%zX"), span.size);
    part->salvaged = TRUE;
  }
}

/* The next header has to start at the next multiple of 32, so old padding stays only if it fits. */
static void pad (GByteArray *out, BrresSpan old_padding) {
  gsize end = brres_align (out->len, BRRES_GPU_ALIGNMENT);
  if (old_padding.size == end - out->len)
    brres_append (out, old_padding);
  brres_pad_to (out, end);
}

gboolean brres_arc_write (const BrresPart *part, GByteArray *out, BrresProgress *progress,
                          GError **error) {
  BrresSpan old = brres_span_of (part->bytes);
  guint count = part->children->len + part->n_absent;
  if (count > G_MAXUINT16)
    return brres_fail (error, BRRES_ERROR_LIMIT, _ ("An ARC holds 65,535 members at most"));
  brres_append (out, (BrresSpan){ old.data, HEADER_SIZE });
  brres_put_u16 (out->data + COUNT, count);
  for (guint i = 0; i < part->children->len; i++) {
    const BrresPart *member = brres_part_child (part, i);
    pad (out, brres_span_of (member->gap));
    gsize header = out->len;
    brres_append (out, brres_span_of (member->member_header));
    if (!brres_append_member (out, member, progress, error))
      return FALSE;
    brres_put_u32 (out->data + header + MEMBER_SIZE,
                   (gint64) (out->len - header - MEMBER_HEADER_SIZE));
  }
  gsize padded_end = brres_align (part->content_end, BRRES_GPU_ALIGNMENT);
  g_autoptr (GBytes) padding = brres_slice (part->bytes, part->content_end, padded_end);
  g_autoptr (GBytes) trailer = brres_slice (part->bytes, padded_end, old.size);
  if (old.size >= padded_end)
    pad (out, brres_span_of (padding));
  brres_append (out, brres_span_of (trailer));
  return TRUE;
}
