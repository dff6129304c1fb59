<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/brres/preview">
    <file>menu.ui</file>
    <file>model.frag</file>
    <file>model.vert</file>
    <file>page.ui</file>
    <file>transport.ui</file>
  </gresource>
</gresources>
