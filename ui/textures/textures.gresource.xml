<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/brres/textures">
    <file>gallery.ui</file>
    <file>import-dialog.ui</file>
    <file>layer-dialog.ui</file>
    <file>menu.ui</file>
    <file>viewer.ui</file>
  </gresource>
</gresources>
