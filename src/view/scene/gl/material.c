/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/scene/gl/material.h"

/* A texture can be in two layers that sample it differently, which takes sampler objects. They came
 * with OpenGL 3.3; without them the later layer's settings serve for both. */
struct BrresSamplers {
  gboolean has_objects;
  GHashTable *objects; /* by the digest of their Sampling */
};

typedef struct {
  guint wrap[2];               /* BrresWrap */
  guint minifying, magnifying; /* BrresTextureFilter */
} Sampling;

static void delete_sampler (gpointer name) {
  glDeleteSamplers (1, &(GLuint){ GPOINTER_TO_UINT (name) });
}

BrresSamplers *brres_samplers_new (void) {
  BrresSamplers *samplers = g_new (BrresSamplers, 1);
  samplers->has_objects = !epoxy_is_desktop_gl () || epoxy_gl_version () >= 33 ||
                          epoxy_has_gl_extension ("GL_ARB_sampler_objects");
  samplers->objects = g_hash_table_new_full (NULL, NULL, NULL, delete_sampler);
  return samplers;
}

void brres_samplers_free (BrresSamplers *samplers) {
  g_hash_table_unref (samplers->objects);
  g_free (samplers);
}

static Sampling get_sampling (const BrresLayerData *layer, const BrresMipmaps *texture) {
  if (!texture)
    return (Sampling){ 0 };
  gboolean has_mipmaps =
      texture->n_levels > 1 && layer->minifying <= BRRES_FILTER_LINEAR_MIP_LINEAR;
  Sampling sampling = { .minifying = has_mipmaps ? layer->minifying : layer->minifying % 2,
                        .magnifying = layer->magnifying != BRRES_FILTER_NEAREST };
  for (guint axis = 0; axis < 2; axis++)
    sampling.wrap[axis] =
        layer->wrap[axis] <= BRRES_WRAP_MIRROR ? layer->wrap[axis] : BRRES_WRAP_CLAMP;
  return sampling;
}

/* No two have the same. */
static guint digest_sampling (Sampling sampling) {
  return sampling.wrap[0] | sampling.wrap[1] << 2 | sampling.magnifying << 4 |
         sampling.minifying << 5;
}

/* Of a sampler object, or with 0 of the bound texture. */
static void set_sampling (GLuint sampler, Sampling sampling) {
  static const GLint wraps[] = { [BRRES_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                 [BRRES_WRAP_REPEAT] = GL_REPEAT,
                                 [BRRES_WRAP_MIRROR] = GL_MIRRORED_REPEAT };
  static const GLint filters[] = { GL_NEAREST,
                                   GL_LINEAR,
                                   GL_NEAREST_MIPMAP_NEAREST,
                                   GL_LINEAR_MIPMAP_NEAREST,
                                   GL_NEAREST_MIPMAP_LINEAR,
                                   GL_LINEAR_MIPMAP_LINEAR };
  const struct {
    GLenum name;
    GLint value;
  } settings[] = { { GL_TEXTURE_WRAP_S, wraps[sampling.wrap[0]] },
                   { GL_TEXTURE_WRAP_T, wraps[sampling.wrap[1]] },
                   { GL_TEXTURE_MIN_FILTER, filters[sampling.minifying] },
                   { GL_TEXTURE_MAG_FILTER, filters[sampling.magnifying] } };
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    if (sampler)
      glSamplerParameteri (sampler, settings[i].name, settings[i].value);
    else
      glTexParameteri (GL_TEXTURE_2D, settings[i].name, settings[i].value);
}

static void use_sampling (BrresSamplers *samplers, guint map, Sampling sampling) {
  if (!samplers->has_objects) {
    set_sampling (0, sampling);
    return;
  }
  gpointer key = GUINT_TO_POINTER (digest_sampling (sampling));
  GLuint sampler = GPOINTER_TO_UINT (g_hash_table_lookup (samplers->objects, key));
  if (!sampler) {
    glGenSamplers (1, &sampler);
    set_sampling (sampler, sampling);
    g_hash_table_insert (samplers->objects, key, GUINT_TO_POINTER (sampler));
  }
  glBindSampler (map, sampler);
}

void brres_gl_use_layers (BrresSamplers *samplers, BrresUploads *uploads,
                          const BrresAppearance *appearance) {
  for (guint map = 0; map < BRRES_MAX_LAYERS; map++) {
    guint layer = brres_material_find_layer_of_map (appearance->data, map);
    const BrresMipmaps *texture = layer == BRRES_NO_LAYER ? NULL : appearance->textures[layer];
    glActiveTexture (GL_TEXTURE0 + map);
    brres_uploads_bind_texture (uploads, texture);
    use_sampling (samplers, map,
                  get_sampling (texture ? &appearance->data->layers[layer] : NULL, texture));
  }
}

static void set_enabled (GLenum feature, gboolean is_enabled) {
  (is_enabled ? glEnable : glDisable) (feature);
}

static GLenum get_factor (BrresBlendFactor factor, GLenum other_colour) {
  /* The games' frame buffers have no alpha, which then reads as 1. */
  if (factor >= BRRES_FACTOR_SCREEN_ALPHA)
    return factor == BRRES_FACTOR_SCREEN_ALPHA ? GL_ONE : GL_ZERO;
  const GLenum factors[] = { GL_ZERO, other_colour, GL_SRC_ALPHA };
  /* GX and OpenGL both number "one minus a factor" right after that factor. */
  return factors[factor / 2] + factor % 2;
}

static void use_blending (const BrresBlending *blending) {
  gboolean blends = blending->subtracts || blending->blends;
  set_enabled (GL_BLEND, blends);
  glBlendEquation (blending->subtracts ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD);
  if (blending->subtracts)
    glBlendFunc (GL_ONE, GL_ONE);
  else
    glBlendFunc (get_factor (blending->source_factor, GL_DST_COLOR),
                 get_factor (blending->screen_factor, GL_SRC_COLOR));
  if (epoxy_is_desktop_gl ()) {
    set_enabled (GL_COLOR_LOGIC_OP, blending->uses_logic && !blends);
    glLogicOp (GL_CLEAR + blending->logic_operation); /* OpenGL has the same order */
  }
}

void brres_gl_use_pixel_state (const BrresMaterialData *material) {
  static const GLenum faces[] = {
    GL_BACK, [BRRES_CULL_FRONT] = GL_FRONT, [BRRES_CULL_BACK] = GL_BACK,
    [BRRES_CULL_FRONT | BRRES_CULL_BACK] = GL_FRONT_AND_BACK
  };
  static const BrresRenderState solid = {
    .depth = { .is_on = TRUE, .writes = TRUE, .comparison = BRRES_PASS_LESS }
  };
  const BrresRenderState *state = material ? &material->state : &solid;
  guint culling = material ? material->culling % G_N_ELEMENTS (faces) : 0;
  set_enabled (GL_CULL_FACE, culling != 0);
  glCullFace (faces[culling]);
  set_enabled (GL_DEPTH_TEST, state->depth.is_on);
  glDepthFunc (GL_NEVER + state->depth.comparison); /* OpenGL has the same three bits */
  glDepthMask (state->depth.writes ? GL_TRUE : GL_FALSE);
  use_blending (&state->blending);
}

void brres_gl_use_program (const BrresProgram *program, const BrresUniforms *uniforms) {
  glUseProgram (program->name);
  for (guint i = 0; i < BRRES_N_UNIFORMS; i++) {
    const BrresUniformInfo *info = &brres_uniform_infos[i];
    gconstpointer values = (const char *) uniforms + info->offset;
    if (info->is_integer)
      glUniform4iv (program->uniforms[i], (GLsizei) info->n_vectors, values);
    else
      glUniform4fv (program->uniforms[i], (GLsizei) info->n_vectors, values);
  }
}

guint brres_gl_digest_setup (const BrresAppearance *appearance) {
  const BrresMaterialData *material = appearance->data;
  const BrresDepthTest *depth = &material->state.depth;
  const BrresBlending *blending = &material->state.blending;
  const guint settings[] = { depth->is_on,           depth->writes,    depth->comparison,
                             blending->subtracts,    blending->blends, blending->source_factor,
                             blending->screen_factor };
  guint digest = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    digest = digest * 31 + settings[i];
  for (guint i = 0; i < material->n_layers; i++)
    digest = digest * 257 +
             digest_sampling (get_sampling (&material->layers[i], appearance->textures[i]));
  return digest;
}
