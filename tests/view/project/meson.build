window_tests += {'view/project/window': []}
