<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/brres">
    <file>bytes-page.ui</file>
    <file>diff-window.ui</file>
    <file>inspector.ui</file>
    <file>name-editor.ui</file>
    <file>problem-list.ui</file>
    <file>sidebar.ui</file>
    <file>start-page.ui</file>
    <file>stepper.ui</file>
    <file>substitute-dialog.ui</file>
    <file>why-panel.ui</file>
    <file>window.ui</file>
    <file>gtk/menus.ui</file>
    <file>style.css</file>
    <file>sample.brres</file>
  </gresource>
</gresources>
