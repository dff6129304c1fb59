# Found afresh whenever a meson.build changes, as one does for every new source.
find_files = ['sh', '-c', 'cd "$0" && find data src ui -type f | grep -E "$1" | LC_ALL=C sort']
root = meson.project_source_root()
sources = run_command(find_files, root, '\\.(c|h|ui|gschema\\.xml|(desktop|xml)\\.in)$', check: true)
lessons = run_command(find_files, root, '\\.lesson$', check: true).stdout().split()

lesson_files = []
foreach lesson : lessons
  lesson_files += root / lesson
endforeach
# Lessons are key files, which xgettext cannot tell from their extension.
configure_file(
  input: lesson_files,
  output: 'lessons.pot',
  command: [
    ['xgettext', '--language=Desktop', '--from-code=UTF-8', '--output=@OUTPUT@'],
    ['-k', '-kTitle', '-kSummary', '-kText', '-kHint', '-kReply'],
    ['-kChoiceA', '-kChoiceB', '-kChoiceC', '-kReplyA', '-kReplyB', '-kReplyC'],
    ['--directory', root, lessons],
  ],
)

import('fs').read('LINGUAS') # so that a new language configures the build again
i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: ['--keyword=BRRES_COUNT:1,2'] + sources.stdout().split() + [meson.current_build_dir() / 'lessons.pot'],
)
