draw_sources = []
subdir('export')
subdir('layout')
subdir('paint')
subdir('viewport')

draw_deps = [base, engine, pangocairo]
draw_lib = static_library('brres-draw', draw_sources, dependencies: draw_deps)
draw = declare_dependency(link_with: draw_lib, dependencies: draw_deps)
