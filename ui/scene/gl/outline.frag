/* SPDX-License-Identifier: GPL-3.0-or-later */

uniform sampler2D mask;
uniform vec3 colour;
uniform int width;

out vec4 pixel;

float fetch (int right, int up) {
  ivec2 at = ivec2 (gl_FragCoord.xy) + ivec2 (right, up);
  return texelFetch (mask, clamp (at, ivec2 (0), textureSize (mask, 0) - 1), 0).r;
}

/* The line lies just outside the mask. */
void main () {
  int slant = width / 2;
  float near = fetch (width, 0) + fetch (-width, 0) + fetch (0, width) + fetch (0, -width) +
               fetch (slant, slant) + fetch (slant, -slant) + fetch (-slant, slant) +
               fetch (-slant, -slant);
  if (near == 0.0 || fetch (0, 0) > 0.0)
    discard;
  pixel = vec4 (colour, 1);
}
