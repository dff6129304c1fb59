/* SPDX-License-Identifier: GPL-3.0-or-later */

uniform sampler2D mask;
uniform vec3 colour;
uniform float width;

out vec4 pixel;

/* Between texels, it gives the mean of four. */
float cover (float right, float up) {
  return texture (mask, (gl_FragCoord.xy + vec2 (right, up)) / vec2 (textureSize (mask, 0))).r;
}

/* The line lies just outside the mask. Its white rim shows it on surfaces of its own colour. */
void main () {
  float reach = width + 0.5;
  float most = max (max (cover (reach, reach), cover (reach, -reach)),
                    max (cover (-reach, reach), cover (-reach, -reach)));
  if (most < 0.4 || cover (0.0, 0.0) > 0.5)
    discard;
  pixel = vec4 (most > 0.9 ? colour : vec3 (1), 1);
}
