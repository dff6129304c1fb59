plain_tests += {
  'model/preview/binding': [],
  'model/preview/playback': [],
  'model/preview/real-files': [],
}
