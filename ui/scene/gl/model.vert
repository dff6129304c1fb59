/* SPDX-License-Identifier: GPL-3.0-or-later */

const int MATRICES_PER_ROW = 128;

/* Four texels for each matrix: its rows, and then how far it is selected and lost. */
uniform sampler2D matrices;
uniform mat4 view, projection;
uniform vec3 uv_matrix[2];
uniform bool reflects;

in vec3 position, normal;
in vec2 uv;
in vec4 colour;
in float matrix_id;

out vec3 eye_position, eye_normal;
out vec2 texel, marks;
out vec4 vertex_colour;

vec4 fetch (int part) {
  int id = int (matrix_id);
  return texelFetch (matrices, ivec2 (id % MATRICES_PER_ROW * 4 + part, id / MATRICES_PER_ROW), 0);
}

void main () {
  mat4 to_eye = view * transpose (mat4 (fetch (0), fetch (1), fetch (2), vec4 (0, 0, 0, 1)));
  eye_position = (to_eye * vec4 (position, 1)).xyz;
  eye_normal = mat3 (to_eye) * normal;
  eye_normal /= max (length (eye_normal), 1e-20);
  vec3 source = vec3 (reflects ? 0.5 + vec2 (0.5, -0.5) * eye_normal.xy : uv, 1);
  texel = vec2 (dot (uv_matrix[0], source), dot (uv_matrix[1], source));
  marks = fetch (3).xy;
  vertex_colour = colour;
  gl_Position = projection * vec4 (eye_position, 1);
  gl_PointSize = 1.0;
}
