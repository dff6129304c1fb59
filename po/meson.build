# Found afresh whenever a meson.build changes, as one does for every new source.
translatable = run_command(
  'sh',
  '-c', 'cd "$0" && find data src ui -type f | grep -E "$1" | LC_ALL=C sort',
  meson.project_source_root(),
  '\\.(c|h|ui|gschema\\.xml|in)$',
  check: true,
).stdout().split()

i18n.gettext(meson.project_name(), preset: 'glib', args: translatable)
