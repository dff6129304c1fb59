# The camera and the figure need no display.
plain_tests += {'view/scene/geometry': view}
window_tests += {'view/scene/picture': [], 'view/scene/window': []}
