project(
  'brres-viewer',
  'c',
  version: '0.1.0',
  license: 'GPL-3.0-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
python = find_program('python3')

app_id = 'org.brres.Viewer'
datadir = get_option('datadir')

add_project_arguments(
  '-DBRRES_APP_ID="@0@"'.format(app_id),
  '-DBRRES_LOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DBRRES_VERSION="@0@"'.format(meson.project_version()),
  '-DGETTEXT_PACKAGE="@0@"'.format(meson.project_name()),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  # Fused multiply-adds would make encoded textures and matrices differ between processors.
  cc.get_supported_arguments('-ffp-contract=off'),
  language: 'c',
)

strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wno-sign-conversion',
  '-Wformat=2',
  '-Wmissing-prototypes',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)
add_project_arguments(strict_warnings, language: 'c')

libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gobject = dependency('gobject-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gtk = dependency('gtk+-3.0', version: '>= 3.24', include_type: 'system')

src_include = include_directories('src')

is_windows = host_machine.system() == 'windows'
program_resources = []
if is_windows
  # MinGW's isnan() and its kin trip this in a branch that they do not take.
  add_project_arguments('-Wno-float-conversion', language: 'c')
  subdir('data/windows')
endif

subdir('src/base')
subdir('src/engine')
subdir('src/format')
subdir('src/model')
subdir('src/draw')
subdir('src/cli')
subdir('data')
subdir('ui')
subdir('src/view')
if not is_windows
  subdir('data/desktop')
  subdir('data/manual')
endif
subdir('po')

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if cmocka.found()
  subdir('tests')
endif
