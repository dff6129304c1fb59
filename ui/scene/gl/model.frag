/* SPDX-License-Identifier: GPL-3.0-or-later */

uniform sampler2D image;
uniform vec4 tint;
uniform uint passing_alphas[8];
uniform bvec2 takes_texture, takes_vertex; /* for colour, and for alpha */
uniform bool is_lit, is_unbound, is_selected;
uniform vec3 accent, error;

in vec3 eye_position, eye_normal;
in vec2 texel, marks;
in vec4 vertex_colour;

out vec4 pixel;

vec4 take (vec4 colour, bvec2 taken) {
  return vec4 (taken.x ? colour.rgb : vec3 (1), taken.y ? colour.a : 1.0);
}

/* From a lamp beside the eye; a face without normals is flat. */
float light () {
  vec3 face = cross (dFdx (eye_position), dFdy (eye_position));
  vec3 normal = dot (eye_normal, eye_normal) > 0.01 ? eye_normal : face;
  return 0.45 + 0.5 * abs (dot (normal, vec3 (-0.3, 0.4, 0.866))) / max (length (normal), 1e-20);
}

/* Each mark has a pattern of its own, so that none rests on colour. */
void main () {
  ivec2 at = ivec2 (gl_FragCoord.xy);
  float brightness = light ();
  pixel = take (texture (image, texel), takes_texture) *
          min (take (vertex_colour, takes_vertex) * tint, 1.0);
  pixel.rgb *= is_lit ? brightness : 1.0;
  int alpha = clamp (int (pixel.a * 255.0 + 0.5), 0, 255);
  if (is_unbound)
    pixel = vec4 (((at.x / 8 + at.y / 8) % 2 == 0 ? error : vec3 (1)) * brightness, 1);
  else if ((passing_alphas[alpha / 32] >> uint (alpha % 32) & 1u) == 0u)
    discard;

  bool is_on_grid = at.x % 8 < 2 || at.y % 8 < 2;
  bool is_on_stripe = (at.x + at.y) % 8 < 2;
  float selected = is_selected ? 1.0 : clamp (marks.x, 0.0, 1.0);
  pixel.rgb = mix (pixel.rgb, is_on_grid ? error : vec3 (1),
                   clamp (marks.y, 0.0, 1.0) * (is_on_grid ? 1.0 : 0.5));
  pixel.rgb = mix (pixel.rgb, accent, selected * (is_on_stripe ? 0.85 : 0.35));
}
