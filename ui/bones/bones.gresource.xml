<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/brres/bones">
    <file>details.ui</file>
    <file>menu.ui</file>
    <file>pane.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
