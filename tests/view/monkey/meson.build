monkey_moves = declare_dependency(sources: files('files.c', 'moves.c', 'screen.c'))

window_tests += {'view/monkey/monkey': monkey_moves}
