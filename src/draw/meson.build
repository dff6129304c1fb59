draw_deps = [engine, format_base, pangocairo, libm]
draw_lib = static_library(
  'brres-draw',
  files(
    'coverage.c',
    'frame.c',
    'label.c',
    'layout-arrows.c',
    'layout-search.c',
    'layout-size.c',
    'layout-tree.c',
    'layout.c',
    'minimap.c',
    'paint-arcs.c',
    'paint-backdrop.c',
    'paint-focus.c',
    'paint-links.c',
    'paint-node-text.c',
    'paint-nodes.c',
    'paint-overview.c',
    'paint.c',
    'shades.c',
    'text.c',
    'viewport.c',
  ),
  c_args: strict_warnings,
  dependencies: draw_deps,
)
draw = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
