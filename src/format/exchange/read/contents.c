/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "format/exchange/read/contents.h"

#include "base/bytes.h"
#include "base/error.h"
#include "base/name.h"

#include <glib/gi18n.h>
#include <jansson.h>

#define BLANKS " \t"

enum {
  BYTE_ORDER_MARK = 0xFEFF,
  GLB_LENGTH = 8, /* where a binary glTF states its length */
  GLB_JSON_LENGTH = 12,
  GLB_JSON = 20,
  GLB_ALIGNMENT = 4,
  GL_FLOAT = 0x1406,
  FLOAT_ONE = 0x3F800000,
  MATRIX_CELLS = 16,
  DIAGONAL_STEP = 5,
};

/* Text */

/* Assimp takes text only as UTF-8 without a byte order mark. Other bytes come back as they are. */
static GBytes *decode_text (GBytes *bytes) {
  BrresSpan span = brres_span_of (bytes);
  guint mark = brres_u16 (span, 0);
  if (mark == 0xEFBB && brres_u8 (span, 2) == 0xBF)
    return g_bytes_new_from_bytes (bytes, 3, span.size - 3);
  if (mark != BYTE_ORDER_MARK && mark != GUINT16_SWAP_LE_BE (BYTE_ORDER_MARK))
    return g_bytes_ref (bytes);
  gsize count = span.size / 2 - 1;
  g_autofree gunichar2 *units = g_new0 (gunichar2, count + 1);
  for (gsize i = 0; i < count; i++) {
    guint16 unit = brres_u16 (span, (gint64) (2 * i + 2));
    units[i] = (gunichar2) (mark == BYTE_ORDER_MARK ? unit : GUINT16_SWAP_LE_BE (unit));
  }
  char *text = g_utf16_to_utf8 (units, -1, NULL, NULL, NULL);
  return text ? g_bytes_new_take (text, strlen (text)) : g_bytes_ref (bytes);
}

/* Assimp also fails on numbers in COLLADA that do not follow their tag at once. */
static GBytes *close_up_tags (GBytes *bytes) {
  BrresSpan span = brres_span_of (bytes);
  guint8 *text = g_malloc (span.size + 1);
  gsize length = 0;
  for (gsize i = 0; i < span.size; i++)
    if (length == 0 || text[length - 1] != '>' || !g_ascii_isspace (span.data[i]))
      text[length++] = span.data[i];
  return g_bytes_new_take (text, length);
}

/* glTF */

static guint32 read_little (BrresSpan span, gint64 at) {
  return GUINT32_SWAP_LE_BE (brres_u32 (span, at));
}

/* The JSON of a glTF file of either kind. */
static gboolean find_json (BrresSpan span, BrresSpan *json, GError **error) {
  *json = span;
  if (!brres_span_has_magic (span, 0, "glTF"))
    return TRUE;
  if (span.size < GLB_JSON)
    return brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It is cut short within its header"));
  if (read_little (span, GLB_LENGTH) > span.size)
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("It is cut short: it has %u of the %u bytes that its header states"),
                       (guint) span.size, read_little (span, GLB_LENGTH));
  *json = (BrresSpan){ span.data + GLB_JSON,
                       MIN (read_little (span, GLB_JSON_LENGTH), span.size - GLB_JSON) };
  return TRUE;
}

/* Assimp would take what it cannot parse for another format, and say that it has no triangles. */
static json_t *parse_json (BrresSpan json, GError **error) {
  json_error_t failure;
  json_auto_t *root = json_loadb ((const char *) json.data, json.size,
                                  JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &failure);
  if (json_object_get (json_object_get (root, "asset"), "version"))
    return json_incref (root);
  g_autofree char *reason = root ? NULL : brres_name_to_text (failure.text);
  if (root)
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It is JSON, but states no version of glTF"));
  else if ((gsize) failure.position >= json.size)
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It is cut short: its JSON breaks off in line %d"),
                failure.line);
  else
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("Its JSON is damaged in line %d, column %d: %s"),
                failure.line, failure.column, reason);
  return NULL;
}

/* Takes `item` over, and returns its index. */
static json_int_t append_to (json_t *root, const char *list, json_t *item) {
  if (!json_is_array (json_object_get (root, list)))
    json_object_set_new (root, list, json_array ());
  json_array_append_new (json_object_get (root, list), item);
  return (json_int_t) json_array_size (json_object_get (root, list)) - 1;
}

/* Returns the index of a new accessor. */
static json_int_t add_identities (json_t *root, gsize count) {
  gsize size = count * MATRIX_CELLS * sizeof (guint32);
  g_autofree guint32 *cells = g_malloc0 (size);
  for (gsize i = 0; i < count * MATRIX_CELLS; i++)
    cells[i] = i % MATRIX_CELLS % DIAGONAL_STEP == 0 ? GUINT32_TO_LE (FLOAT_ONE) : 0;
  g_autofree char *text = g_base64_encode ((const guint8 *) cells, size);
  json_int_t buffer = append_to (root, "buffers",
                                 json_pack ("{sIss+}", "byteLength", (json_int_t) size, "uri",
                                            "data:application/octet-stream;base64,", text));
  json_int_t view = append_to (
      root, "bufferViews", json_pack ("{sIsI}", "buffer", buffer, "byteLength", (json_int_t) size));
  return append_to (root, "accessors",
                    json_pack ("{sIsIsiss}", "bufferView", view, "count", (json_int_t) count,
                               "componentType", GL_FLOAT, "type", "MAT4"));
}

/* A skin may leave out bind matrices that change nothing, but Assimp 5.2 crashes on that. FALSE if
 * none does. */
static gboolean spell_out_bind_matrices (json_t *root) {
  json_t *skins = json_object_get (root, "skins");
  gboolean is_changed = FALSE;
  for (gsize i = 0; i < json_array_size (skins); i++) {
    json_t *skin = json_array_get (skins, i);
    gsize n_joints = json_array_size (json_object_get (skin, "joints"));
    if (n_joints == 0 || json_is_integer (json_object_get (skin, "inverseBindMatrices")))
      continue;
    json_object_set_new (skin, "inverseBindMatrices",
                         json_integer (add_identities (root, n_joints)));
    is_changed = TRUE;
  }
  return is_changed;
}

static int append_text (const char *text, size_t size, void *bytes) {
  g_byte_array_append (bytes, (const guint8 *) text, (guint) size);
  return 0;
}

/* The file `span`, with `root` in the place of its `json`. */
static GBytes *replace_json (BrresSpan span, BrresSpan json, const json_t *root) {
  gsize start = (gsize) (json.data - span.data);
  GByteArray *out = g_byte_array_append (g_byte_array_new (), span.data, (guint) start);
  json_dump_callback (root, append_text, out, JSON_COMPACT);
  while (out->len % GLB_ALIGNMENT != 0)
    append_text (" ", 1, out);
  guint32 json_length = GUINT32_TO_LE (out->len - (guint) start);
  g_byte_array_append (out, json.data + json.size, (guint) (span.size - start - json.size));
  guint32 length = GUINT32_TO_LE (out->len);
  if (start == GLB_JSON) {
    memcpy (out->data + GLB_LENGTH, &length, sizeof length);
    memcpy (out->data + GLB_JSON_LENGTH, &json_length, sizeof json_length);
  }
  return g_byte_array_free_to_bytes (out);
}

static GBytes *prepare_gltf (GBytes *bytes, GError **error) {
  BrresSpan span = brres_span_of (bytes), json;
  json_auto_t *root = find_json (span, &json, error) ? parse_json (json, error) : NULL;
  if (!root)
    return NULL;
  return spell_out_bind_matrices (root) ? replace_json (span, json, root) : g_bytes_ref (bytes);
}

/* OBJ, which has neither a length nor a mark for its end */

static guint count_indices (const char *corner) {
  guint count = 0;
  for (const char *at = corner; *at; at++)
    count += g_ascii_isdigit (at[0]) && !g_ascii_isdigit (at[1]);
  return count;
}

/* Whether a file cannot be meant to end with this line: it gives a value that no face follows to
 * use, or a face with too few corners, or whose last corner is unlike its first. */
static gboolean is_unfinished (char *line) {
  g_auto (GStrv) words = g_strsplit_set (g_strstrip (line), BLANKS, -1);
  if (!words[0])
    return FALSE;
  if (g_strv_contains ((const char *[]){ "v", "vt", "vn", NULL }, words[0]))
    return TRUE;
  const char *first = NULL, *last = NULL;
  guint n_corners = 0;
  for (char **word = words + 1; *word && **word != '#'; word++) {
    if (!**word)
      continue;
    first = n_corners++ ? first : *word;
    last = *word;
  }
  return g_str_equal (words[0], "f") &&
         (n_corners < 3 || count_indices (last) < count_indices (first));
}

static gboolean vet_obj (BrresSpan span, BrresAsset *asset, GError **error) {
  gsize start = span.size;
  while (start > 0 && span.data[start - 1] != '\n' && span.data[start - 1] != '\r')
    start--;
  g_autofree char *line = g_strndup ((const char *) span.data + start, span.size - start);
  if (is_unfinished (line))
    return brres_fail (error, BRRES_ERROR_DAMAGED,
                       _ ("It is cut short: it ends after %u bytes, in the middle of a line"),
                       (guint) span.size);
  if (*line && *line != '#')
    brres_asset_drop (
        asset, _ ("the rest of the file if it is cut short, as its last line has no line break"));
  return TRUE;
}

GBytes *brres_scene_prepare_contents (GBytes *stored, BrresAsset *asset, GError **error) {
  g_autoptr (GBytes) text = decode_text (stored);
  if (g_bytes_get_size (text) == 0) {
    brres_fail (error, BRRES_ERROR_DAMAGED, _ ("It is empty"));
    return NULL;
  }
  if (asset->format == BRRES_ASSET_GLTF)
    return prepare_gltf (text, error);
  if (asset->format == BRRES_ASSET_OBJ && !vet_obj (brres_span_of (text), asset, error))
    return NULL;
  return asset->format == BRRES_ASSET_COLLADA ? close_up_tags (text) : g_steal_pointer (&text);
}
