/* SPDX-License-Identifier: GPL-3.0-or-later */

/* U8 and Brawl ARC around given members. */

#include "fixtures.h"

#include "base/bytes.h"

#define MEMBER_ALIGNMENT 32

static void align (GByteArray *out) {
  brres_pad_to (out, brres_align (out->len, MEMBER_ALIGNMENT));
}

/* U8 */

enum {
  U8_MAGIC = 0x55AA382D,
  U8_NODES_AT = 0x20,
  U8_NODE_SIZE = 12,
  U8_FOLDER = 1 << 24,
};

typedef struct {
  GBytes *data; /* NULL for a folder */
  gsize name_at;
  guint parent;
  guint end; /* of a folder: the index just past its last descendant */
} U8Node;

typedef struct {
  GArray *nodes;
  GString *names;
} U8Table;

static U8Node *node_at (const U8Table *table, guint index) {
  return &g_array_index (table->nodes, U8Node, index);
}

static guint add_node (U8Table *table, guint parent, const char *name, GBytes *data) {
  guint index = table->nodes->len;
  g_array_append_vals (table->nodes, &(U8Node){ data, table->names->len, parent, 0 }, 1);
  g_string_append_len (table->names, name, (gssize) strlen (name) + 1);
  for (guint i = index; i > 0; i = node_at (table, i)->parent)
    node_at (table, i)->end = index + 1;
  node_at (table, 0)->end = index + 1;
  return index;
}

/* Nodes are stored depth first, so only the last child of `parent` can take more members. */
static guint enter_folder (U8Table *table, guint parent, const char *name) {
  for (guint i = table->nodes->len - 1; i > parent; i = node_at (table, i)->parent) {
    const U8Node *node = node_at (table, i);
    if (node->parent == parent && !node->data &&
        g_str_equal (table->names->str + node->name_at, name))
      return i;
  }
  return add_node (table, parent, name, NULL);
}

static void add_member (U8Table *table, guint folder, const FixtureU8Member *member) {
  g_auto (GStrv) parts = g_strsplit (member->path, "/", -1);
  char **part = parts;
  for (; part[1]; part++)
    folder = enter_folder (table, folder, *part);
  add_node (table, folder, *part, member->data);
}

static GBytes *write_u8 (const U8Table *table) {
  GByteArray *out = g_byte_array_new ();
  brres_pad_to (out, U8_NODES_AT + U8_NODE_SIZE * table->nodes->len);
  brres_append (out, (BrresSpan){ (const guint8 *) table->names->str, table->names->len });
  brres_put_u32 (out->data, U8_MAGIC);
  brres_put_u32 (out->data + 4, U8_NODES_AT);
  brres_put_u32 (out->data + 8, out->len - U8_NODES_AT);
  align (out);
  brres_put_u32 (out->data + 12, out->len);

  for (guint i = 0; i < table->nodes->len; i++) {
    const U8Node *node = node_at (table, i);
    BrresSpan data = brres_span_of (node->data);
    if (node->data)
      align (out);
    guint8 *fields = out->data + U8_NODES_AT + U8_NODE_SIZE * i;
    brres_put_u32 (fields, (gint64) node->name_at | (node->data ? 0 : U8_FOLDER));
    brres_put_u32 (fields + 4, node->data ? out->len : node->parent);
    brres_put_u32 (fields + 8, node->data ? (gint64) data.size : node->end);
    brres_append (out, data);
  }
  return g_byte_array_free_to_bytes (out);
}

GBytes *fixture_u8 (const FixtureU8Member *members, gboolean dot_root) {
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (U8Node));
  g_autoptr (GString) names = g_string_new (NULL);
  U8Table table = { nodes, names };
  guint top = add_node (&table, 0, "", NULL);
  if (dot_root)
    top = add_node (&table, top, ".", NULL);
  for (; members && members->path; members++)
    add_member (&table, top, members);
  return write_u8 (&table);
}

/* Brawl ARC */

enum {
  ARC_HEADER_SIZE = 0x40,
  ARC_NAME_AT = 0x10,
  ARC_MEMBER_HEADER_SIZE = 0x20,
  ARC_NO_REDIRECT = 0xFFFF,
};

static void append_arc_member (GByteArray *out, const FixtureArcMember *member) {
  BrresSpan data = brres_span_of (member->data);
  guint8 header[ARC_MEMBER_HEADER_SIZE] = { 0 };
  brres_put_u16 (header, member->type);
  brres_put_u16 (header + 2, member->index);
  brres_put_u32 (header + 4, (gint64) data.size);
  header[8] = (guint8) member->group;
  brres_put_u16 (header + 10, member->data ? ARC_NO_REDIRECT : member->redirect);
  g_byte_array_append (out, header, sizeof header);
  brres_append (out, data);
  align (out);
}

GBytes *fixture_arc (const char *name, const FixtureArcMember *members, guint n_members) {
  guint8 header[ARC_HEADER_SIZE] = { 'A', 'R', 'C', 0, 1, 1 };
  brres_put_u16 (header + 6, n_members);
  g_strlcpy ((char *) header + ARC_NAME_AT, name, ARC_HEADER_SIZE - ARC_NAME_AT);
  GByteArray *out = g_byte_array_append (g_byte_array_new (), header, sizeof header);
  for (guint i = 0; i < n_members; i++)
    append_arc_member (out, &members[i]);
  return g_byte_array_free_to_bytes (out);
}
