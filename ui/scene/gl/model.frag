/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All that is drawn without a material. Each mark has a pattern, so that none rests on colour. */

/* As renderer.c has them */
const int GREY = 0, CHEQUERS = 1, GRID = 2, MASK = 3, MOVED_MASK = 4;

uniform int style;
uniform vec3 error;

in vec3 eye_position, eye_normal;
in vec2 shares; /* selected and lost */

out vec4 pixel;

/* From a lamp beside the eye; a face without normals is flat. */
float light () {
  vec3 face = cross (dFdx (eye_position), dFdy (eye_position));
  vec3 normal = dot (eye_normal, eye_normal) > 0.01 ? eye_normal : face;
  return 0.45 + 0.5 * abs (dot (normal, vec3 (-0.3, 0.4, 0.866))) / max (length (normal), 1e-20);
}

void main () {
  ivec2 at = ivec2 (gl_FragCoord.xy);
  float brightness = light ();
  bool is_on_grid = at.x % 8 < 2 || at.y % 8 < 2;
  if (style == MOVED_MASK && shares.x < 0.5)
    discard;
  if (style == GREY)
    pixel = vec4 (vec3 (0.7 * brightness), 1);
  else if (style == CHEQUERS)
    pixel = vec4 (((at.x / 8 + at.y / 8) % 2 == 0 ? error : vec3 (1)) * brightness, 1);
  else if (style == GRID)
    pixel = is_on_grid ? vec4 (error, shares.y) : vec4 (1, 1, 1, shares.y / 2.0);
  else
    pixel = vec4 (1);
}
