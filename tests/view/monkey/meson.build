monkey_moves = declare_dependency(sources: files('editors.c', 'files.c', 'moves.c', 'screen.c'))

window_tests += {'view/monkey/monkey': monkey_moves}
