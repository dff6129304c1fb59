<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/brres/lessons">
    <file>01-why-a-tree.lesson</file>
    <file>02-reading-an-id.lesson</file>
    <file>03-finding-a-name.lesson</file>
    <file>04-lengths.lesson</file>
    <file>05-adding-a-name.lesson</file>
    <file>06-a-duplicate.lesson</file>
    <file>07-a-lost-texture.lesson</file>
  </gresource>
</gresources>
