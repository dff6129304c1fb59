/* SPDX-License-Identifier: GPL-3.0-or-later */

/* COLLADA 1.4.1, in the plain shape that Blender, Maya and BrawlCrate all write: a matrix for each
 * joint, a skin controller for each mesh, and a list of matrices for each animated joint. */

#include "format/exchange/motion/placement.h"
#include "format/exchange/write/collada-text.h"
#include "format/exchange/write/write.h"

#include <string.h>

typedef struct {
  const BrresAsset *asset;
  GString *out;
  BrresMatrix *worlds; /* by node */
  /* The ids of the asset's elements. Some programs show them in place of names. */
  GHashTable *taken;
  const char **joints, **meshes, **materials, **images, **animations;
} Writer;

static void clear_writer (Writer *writer) {
  g_free (writer->worlds);
  g_free (writer->joints);
  g_free (writer->meshes);
  g_free (writer->materials);
  g_free (writer->images);
  g_free (writer->animations);
  g_hash_table_unref (writer->taken);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Writer, clear_writer)

#define PUT(writer, ...) g_string_append_printf ((writer)->out, __VA_ARGS__)

/* Each kind of element starts with its name. */
static const char **claim_ids (const Writer *writer, const GArray *elements, const char *suffix) {
  const char **ids = g_new0 (const char *, elements->len + 1);
  gsize size = g_array_get_element_size ((GArray *) elements);
  for (guint i = 0; i < elements->len; i++) {
    const char *name = NULL;
    memcpy (&name, elements->data + i * size, sizeof name);
    ids[i] = brres_collada_claim_id (name, suffix, writer->taken);
  }
  return ids;
}

/* Leaves the tag open, for more attributes. */
static void begin_named (const Writer *writer, const char *element, const char *id,
                         const char *id_suffix, const char *name) {
  g_autofree char *text = brres_collada_escape (name);
  PUT (writer, "<%s id=\"%s%s\" name=\"%s\"", element, id, id_suffix, text);
}

/* COLLADA allows no empty library. */
static void put_library (const Writer *writer, const char *name, guint count,
                         void (*put) (const Writer *, guint)) {
  if (count == 0)
    return;
  PUT (writer, "<library_%s>\n", name);
  for (guint i = 0; i < count; i++)
    put (writer, i);
  PUT (writer, "</library_%s>\n", name);
}

/* Materials */

static void put_images (const Writer *writer, const char *const *files) {
  if (writer->asset->images->len == 0)
    return;
  PUT (writer, "<library_images>\n");
  for (guint i = 0; i < writer->asset->images->len; i++) {
    g_autofree char *uri = g_uri_escape_string (files[i], NULL, FALSE);
    begin_named (writer, "image", writer->images[i], "",
                 brres_asset_image (writer->asset, i)->name);
    PUT (writer, "><init_from>%s</init_from></image>\n", uri);
  }
  PUT (writer, "</library_images>\n");
}

static void put_sampler (const Writer *writer, const BrresAssetMaterial *material) {
  static const char *const wraps[] = {
    [BRRES_WRAP_CLAMP] = "CLAMP", [BRRES_WRAP_REPEAT] = "WRAP", [BRRES_WRAP_MIRROR] = "MIRROR"
  };
  const char *image = writer->images[material->image];
  PUT (writer,
       "<newparam sid=\"%s-surface\"><surface type=\"2D\"><init_from>%s</init_from></surface>"
       "</newparam>\n"
       "<newparam sid=\"%s-sampler\"><sampler2D><source>%s-surface</source><wrap_s>%s</wrap_s>"
       "<wrap_t>%s</wrap_t><magfilter>%s</magfilter></sampler2D></newparam>\n",
       image, image, image, image, wraps[material->wrap[0]], wraps[material->wrap[1]],
       material->is_pixelated ? "NEAREST" : "LINEAR");
}

static void put_colouring (const Writer *writer, const BrresAssetMaterial *material) {
  if (material->image != BRRES_ASSET_NONE) {
    PUT (writer, "<texture texture=\"%s-sampler\" texcoord=\"TEXCOORD%u\"/>",
         writer->images[material->image], material->uv_set);
    return;
  }
  PUT (writer, "<color>");
  for (guint i = 0; i < 4; i++)
    brres_collada_put_number (writer->out, material->colour[i]);
  PUT (writer, "</color>");
}

static void put_effect (const Writer *writer, guint i) {
  const BrresAssetMaterial *material = brres_asset_material (writer->asset, i);
  PUT (writer, "<effect id=\"%s-effect\"><profile_COMMON>\n", writer->materials[i]);
  if (material->image != BRRES_ASSET_NONE)
    put_sampler (writer, material);
  PUT (writer, "<technique sid=\"common\"><phong><diffuse>");
  put_colouring (writer, material);
  PUT (writer, "</diffuse>");
  if (material->alpha != BRRES_ALPHA_NONE) {
    PUT (writer, "<transparent opaque=\"A_ONE\">");
    put_colouring (writer, material);
    PUT (writer, "</transparent><transparency><float>1</float></transparency>");
  }
  PUT (writer, "</phong></technique>\n");
  if (material->is_two_sided) /* only this extension says so, and most programs know it */
    PUT (writer, "<extra><technique profile=\"GOOGLEEARTH\"><double_sided>1</double_sided>"
                 "</technique></extra>\n");
  PUT (writer, "</profile_COMMON></effect>\n");
}

static void put_material (const Writer *writer, guint i) {
  begin_named (writer, "material", writer->materials[i], "",
               brres_asset_material (writer->asset, i)->name);
  PUT (writer, "><instance_effect url=\"#%s-effect\"/></material>\n", writer->materials[i]);
}

/* Meshes */

typedef struct {
  const char *semantic, *parameters;
  guint set;
  char role[16];
} Input;

static Input describe_input (BrresAttribute attribute) {
  Input input = { attribute == BRRES_ATTRIBUTE_POSITION ? "POSITION" : "NORMAL", "X Y Z", 0, "" };
  if (attribute >= BRRES_ATTRIBUTE_UV)
    input = (Input){ "TEXCOORD", "S T", attribute - BRRES_ATTRIBUTE_UV, "" };
  else if (attribute >= BRRES_ATTRIBUTE_COLOUR)
    input = (Input){ "COLOR", "R G B A", attribute - BRRES_ATTRIBUTE_COLOUR, "" };
  g_snprintf (input.role, sizeof input.role, "%s%u", input.semantic, input.set);
  return input;
}

static void put_attribute (const Writer *writer, guint index, BrresAttribute attribute) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, index);
  Input input = describe_input (attribute);
  BrresColladaSource source = { writer->meshes[index], input.role, input.parameters, "float",
                                mesh->n_vertices };
  brres_collada_begin_source (writer->out, &source);
  for (gsize i = 0; i < (gsize) mesh->n_vertices * brres_asset_count_components (attribute); i++) {
    double number = mesh->attributes[attribute][i];
    gboolean is_v = attribute >= BRRES_ATTRIBUTE_UV && i % 2 == 1; /* which counts upwards here */
    brres_collada_put_number (writer->out, is_v ? 1 - number : number);
  }
  brres_collada_end_source (writer->out, &source);
}

/* Each input gets a copy of the index, since not every reader lets them share one. */
static void put_triangles (const Writer *writer, guint index) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, index);
  const char *id = writer->meshes[index];
  PUT (writer, "<triangles count=\"%u\"", mesh->corners->len / 3);
  if (mesh->material != BRRES_ASSET_NONE)
    PUT (writer, " material=\"%s\"", writer->materials[mesh->material]);
  PUT (writer, ">\n<input semantic=\"VERTEX\" source=\"#%s-vertices\" offset=\"0\"/>\n", id);
  guint n_inputs = 1;
  for (BrresAttribute attribute = BRRES_ATTRIBUTE_NORMAL; attribute < BRRES_N_ATTRIBUTES;
       attribute++) {
    Input input = describe_input (attribute);
    if (mesh->attributes[attribute])
      PUT (writer, "<input semantic=\"%s\" source=\"#%s-%s\" offset=\"%u\" set=\"%u\"/>\n",
           input.semantic, id, input.role, n_inputs++, input.set);
  }
  PUT (writer, "<p>");
  for (guint i = 0; i < mesh->corners->len; i++)
    for (guint k = 0; k < n_inputs; k++)
      brres_collada_put_index (writer->out, g_array_index (mesh->corners, guint32, i));
  PUT (writer, "</p>\n</triangles>\n");
}

static void put_geometry (const Writer *writer, guint i) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, i);
  const char *id = writer->meshes[i];
  begin_named (writer, "geometry", id, "-mesh", mesh->name);
  PUT (writer, "><mesh>\n");
  for (BrresAttribute attribute = 0; attribute < BRRES_N_ATTRIBUTES; attribute++)
    if (mesh->attributes[attribute])
      put_attribute (writer, i, attribute);
  PUT (writer,
       "<vertices id=\"%s-vertices\"><input semantic=\"POSITION\" source=\"#%s-POSITION0\"/>"
       "</vertices>\n",
       id, id);
  put_triangles (writer, i);
  PUT (writer, "</mesh></geometry>\n");
}

/* Skins */

static guint count_weights (const BrresAssetWeights *all) {
  guint count = 0;
  while (count < BRRES_ASSET_MAX_WEIGHTS && all->weights[count] > 0)
    count++;
  return count;
}

/* A skin lists only the joints that it uses. `places` has, by node, its place there plus one. */
static void put_skin_joints (const Writer *writer, guint index, GHashTable *places) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, index);
  g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (guint16));
  for (const BrresAssetWeights *all = mesh->weights; all < mesh->weights + mesh->n_vertices; all++)
    for (guint k = 0; k < count_weights (all); k++)
      if (!g_hash_table_contains (places, GUINT_TO_POINTER (all->nodes[k])))
        g_hash_table_insert (places, GUINT_TO_POINTER (all->nodes[k]),
                             GUINT_TO_POINTER (g_array_append_val (nodes, all->nodes[k])->len));
  BrresColladaSource names = { writer->meshes[index], "joints", "JOINT", "name", nodes->len };
  brres_collada_begin_source (writer->out, &names);
  for (guint i = 0; i < nodes->len; i++)
    PUT (writer, "%s%s", i ? " " : "", writer->joints[g_array_index (nodes, guint16, i)]);
  brres_collada_end_source (writer->out, &names);

  BrresColladaSource binds = { writer->meshes[index], "binds", "TRANSFORM", "float4x4",
                               nodes->len };
  brres_collada_begin_source (writer->out, &binds);
  for (guint i = 0; i < nodes->len; i++) {
    BrresMatrix inverse = BRRES_MATRIX_IDENTITY;
    brres_matrix_invert (writer->worlds[g_array_index (nodes, guint16, i)], &inverse);
    brres_collada_put_matrix (writer->out, inverse);
  }
  brres_collada_end_source (writer->out, &binds);
}

static void put_skin_weights (const Writer *writer, guint index) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, index);
  BrresColladaSource source = { writer->meshes[index], "weights", "WEIGHT", "float", 0 };
  for (guint i = 0; i < mesh->n_vertices; i++)
    source.count += count_weights (&mesh->weights[i]);
  brres_collada_begin_source (writer->out, &source);
  for (guint i = 0; i < mesh->n_vertices; i++)
    for (guint k = 0; k < count_weights (&mesh->weights[i]); k++)
      brres_collada_put_number (writer->out, mesh->weights[i].weights[k]);
  brres_collada_end_source (writer->out, &source);
}

static void put_influences (const Writer *writer, guint index, GHashTable *places) {
  const BrresAssetMesh *mesh = brres_asset_mesh (writer->asset, index);
  const char *id = writer->meshes[index];
  PUT (writer,
       "<joints><input semantic=\"JOINT\" source=\"#%s-joints\"/>"
       "<input semantic=\"INV_BIND_MATRIX\" source=\"#%s-binds\"/></joints>\n"
       "<vertex_weights count=\"%u\"><input semantic=\"JOINT\" source=\"#%s-joints\" offset=\"0\"/>"
       "<input semantic=\"WEIGHT\" source=\"#%s-weights\" offset=\"1\"/>\n<vcount>",
       id, id, mesh->n_vertices, id, id);
  for (guint i = 0; i < mesh->n_vertices; i++)
    brres_collada_put_index (writer->out, count_weights (&mesh->weights[i]));
  PUT (writer, "</vcount>\n<v>");
  guint n_put = 0;
  for (guint i = 0; i < mesh->n_vertices; i++) {
    for (guint k = 0; k < count_weights (&mesh->weights[i]); k++) {
      gpointer place = g_hash_table_lookup (places, GUINT_TO_POINTER (mesh->weights[i].nodes[k]));
      brres_collada_put_index (writer->out, GPOINTER_TO_UINT (place) - 1);
      brres_collada_put_index (writer->out, n_put++);
    }
  }
  PUT (writer, "</v>\n</vertex_weights>\n");
}

static void put_controller (const Writer *writer, guint i) {
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  PUT (writer, "<controller id=\"%s-skin\"><skin source=\"#%s-mesh\">\n<bind_shape_matrix>",
       writer->meshes[i], writer->meshes[i]);
  brres_collada_put_matrix (writer->out, BRRES_MATRIX_IDENTITY);
  PUT (writer, "</bind_shape_matrix>\n");
  put_skin_joints (writer, i, places);
  put_skin_weights (writer, i);
  put_influences (writer, i, places);
  PUT (writer, "</skin></controller>\n");
}

/* Animations */

/* The times (double) at which any of the channel's lists has a key. */
static GArray *list_times (const BrresAssetChannel *channel) {
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  guint next[BRRES_ASSET_N_PATHS] = { 0 };
  for (;;) {
    double time = G_MAXDOUBLE;
    for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++)
      if (next[path] < channel->keys[path]->len)
        time = MIN (time, brres_asset_key (channel->keys[path], next[path])->time);
    if (time == G_MAXDOUBLE)
      return times;
    g_array_append_val (times, time);
    for (BrresAssetPath path = 0; path < BRRES_ASSET_N_PATHS; path++)
      next[path] += next[path] < channel->keys[path]->len &&
                    brres_asset_key (channel->keys[path], next[path])->time == time;
  }
}

static void put_keys (const Writer *writer, const char *id, const BrresAssetChannel *channel) {
  g_autoptr (GArray) times = list_times (channel);
  BrresColladaSource input = { id, "input", "TIME", "float", times->len };
  brres_collada_begin_source (writer->out, &input);
  for (guint i = 0; i < times->len; i++)
    brres_collada_put_number (writer->out, g_array_index (times, double, i));
  brres_collada_end_source (writer->out, &input);

  BrresColladaSource output = { id, "output", "TRANSFORM", "float4x4", times->len };
  brres_collada_begin_source (writer->out, &output);
  for (guint i = 0; i < times->len; i++) {
    BrresPlacement placement = { 0 };
    brres_placement_animate (&placement, channel, g_array_index (times, double, i));
    brres_collada_put_matrix (writer->out, brres_placement_to_matrix (&placement));
  }
  brres_collada_end_source (writer->out, &output);

  BrresColladaSource joins = { id, "joins", "INTERPOLATION", "name", times->len };
  brres_collada_begin_source (writer->out, &joins);
  for (guint i = 0; i < times->len; i++)
    g_string_append (writer->out, i ? " LINEAR" : "LINEAR");
  brres_collada_end_source (writer->out, &joins);
}

static void put_animation (const Writer *writer, guint index) {
  const BrresAssetAnimation *animation = brres_asset_animation (writer->asset, index);
  begin_named (writer, "animation", writer->animations[index], "", animation->name);
  PUT (writer, ">\n");
  for (guint i = 0; i < animation->channels->len; i++) {
    const BrresAssetChannel *channel = brres_asset_channel (animation, i);
    g_autofree char *id = g_strdup_printf ("%s-%u", writer->animations[index], i);
    PUT (writer, "<animation id=\"%s\">\n", id);
    put_keys (writer, id, channel);
    PUT (writer,
         "<sampler id=\"%s-sampler\"><input semantic=\"INPUT\" source=\"#%s-input\"/>"
         "<input semantic=\"OUTPUT\" source=\"#%s-output\"/>"
         "<input semantic=\"INTERPOLATION\" source=\"#%s-joins\"/></sampler>\n"
         "<channel source=\"#%s-sampler\" target=\"%s/transform\"/>\n</animation>\n",
         id, id, id, id, id, writer->joints[channel->node]);
  }
  PUT (writer, "</animation>\n");
}

static void put_clip (const Writer *writer, guint i) {
  const BrresAssetAnimation *animation = brres_asset_animation (writer->asset, i);
  char end[G_ASCII_DTOSTR_BUF_SIZE];
  begin_named (writer, "animation_clip", writer->animations[i], "-clip", animation->name);
  PUT (writer, " start=\"0\" end=\"%s\"><instance_animation url=\"#%s\"/></animation_clip>\n",
       g_ascii_formatd (end, sizeof end, "%.9g", animation->duration), writer->animations[i]);
}

/* The scene */

/* Joints come depth first, so each one's parent is still open. */
static void put_joints (const Writer *writer) {
  const BrresAsset *asset = writer->asset;
  guint open = BRRES_ASSET_NONE;
  for (guint i = 0;; open = i++) {
    guint parent = i < asset->nodes->len ? brres_asset_node (asset, i)->parent : BRRES_ASSET_NONE;
    for (; open != parent; open = brres_asset_node (asset, open)->parent)
      PUT (writer, "</node>\n");
    if (i == asset->nodes->len)
      return;
    begin_named (writer, "node", writer->joints[i], "", brres_asset_node (asset, i)->name);
    PUT (writer, " sid=\"%s\" type=\"JOINT\">\n<matrix sid=\"transform\">", writer->joints[i]);
    brres_collada_put_matrix (writer->out, brres_asset_node (asset, i)->local);
    PUT (writer, "</matrix>\n");
  }
}

static void put_instance (const Writer *writer, guint index) {
  const BrresAsset *asset = writer->asset;
  const BrresAssetMesh *mesh = brres_asset_mesh (asset, index);
  const char *element = mesh->weights ? "instance_controller" : "instance_geometry";
  begin_named (writer, "node", writer->meshes[index], "", mesh->name);
  PUT (writer, " type=\"NODE\"><%s url=\"#%s-%s\">\n", element, writer->meshes[index],
       mesh->weights ? "skin" : "mesh");
  for (guint i = 0; i < asset->nodes->len; i++)
    if (brres_asset_node (asset, i)->parent == BRRES_ASSET_NONE)
      PUT (writer, "<skeleton>#%s</skeleton>\n", writer->joints[i]);
  if (mesh->material != BRRES_ASSET_NONE) {
    const BrresAssetMaterial *material = brres_asset_material (asset, mesh->material);
    PUT (writer,
         "<bind_material><technique_common><instance_material symbol=\"%s\" target=\"#%s\">",
         writer->materials[mesh->material], writer->materials[mesh->material]);
    if (material->image != BRRES_ASSET_NONE)
      PUT (writer,
           "<bind_vertex_input semantic=\"TEXCOORD%u\" input_semantic=\"TEXCOORD\" "
           "input_set=\"%u\"/>",
           material->uv_set, material->uv_set);
    PUT (writer, "</instance_material></technique_common></bind_material>\n");
  }
  PUT (writer, "</%s></node>\n", element);
}

static void put_scene (const Writer *writer) {
  PUT (writer, "<library_visual_scenes>\n");
  begin_named (writer, "visual_scene", "visual", "-scene", writer->asset->name);
  PUT (writer, ">\n");
  put_joints (writer);
  for (guint i = 0; i < writer->asset->meshes->len; i++)
    put_instance (writer, i);
  PUT (writer, "</visual_scene>\n</library_visual_scenes>\n"
               "<scene><instance_visual_scene url=\"#visual-scene\"/></scene>\n");
}

GBytes *brres_collada_write (const BrresAsset *asset, const char *const *image_files) {
  g_auto (Writer) writer = { .asset = asset,
                             .out = g_string_new (NULL),
                             .worlds = brres_asset_get_worlds (asset),
                             .taken =
                                 g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  writer.joints = claim_ids (&writer, asset->nodes, "");
  writer.meshes = claim_ids (&writer, asset->meshes, "");
  writer.materials = claim_ids (&writer, asset->materials, "");
  writer.images = claim_ids (&writer, asset->images, "_image");
  writer.animations = claim_ids (&writer, asset->animations, "");
  gboolean has_joints = asset->nodes->len > 0;
  /* The dates are required. They are fixed, so that one model always gives the same bytes. */
  PUT (&writer,
       "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n"
       "<COLLADA xmlns=\"http://www.collada.org/2005/11/COLLADASchema\" version=\"1.4.1\">\n"
       "<asset><contributor><authoring_tool>%s</authoring_tool></contributor>\n"
       "<created>1970-01-01T00:00:00Z</created><modified>1970-01-01T00:00:00Z</modified>\n"
       "<unit name=\"meter\" meter=\"1\"/><up_axis>Y_UP</up_axis></asset>\n",
       BRRES_GENERATOR);
  put_images (&writer, image_files);
  put_library (&writer, "materials", asset->materials->len, put_material);
  put_library (&writer, "effects", asset->materials->len, put_effect);
  put_library (&writer, "geometries", asset->meshes->len, put_geometry);
  put_library (&writer, "controllers", has_joints ? asset->meshes->len : 0, put_controller);
  put_library (&writer, "animations", has_joints ? asset->animations->len : 0, put_animation);
  put_library (&writer, "animation_clips", has_joints ? asset->animations->len : 0, put_clip);
  put_scene (&writer);
  PUT (&writer, "</COLLADA>\n");
  return g_string_free_to_bytes (writer.out);
}
