/* SPDX-License-Identifier: GPL-3.0-or-later */

/* As src/model/shading/glsl.h has them */
const int TEXELS_PER_MATRIX = 4;
const int MATRICES_PER_ROW = 256;

/* For each matrix its rows, and then how far it is selected and lost. */
uniform sampler2D matrices;
uniform int first_matrix;
uniform mat4 projection;

in vec3 position, normal;
in float matrix_id;

out vec3 eye_position, eye_normal;
out vec2 shares;

vec4 fetch (int part) {
  int id = first_matrix + int (matrix_id);
  return texelFetch (
      matrices, ivec2 (id % MATRICES_PER_ROW * TEXELS_PER_MATRIX + part, id / MATRICES_PER_ROW), 0);
}

void main () {
  mat3x4 to_eye = mat3x4 (fetch (0), fetch (1), fetch (2));
  eye_position = vec4 (position, 1) * to_eye;
  eye_normal = vec4 (normal, 0) * to_eye;
  eye_normal /= max (length (eye_normal), 1e-20);
  shares = fetch (3).xy;
  gl_Position = projection * vec4 (eye_position, 1);
  gl_PointSize = 1.0;
}
