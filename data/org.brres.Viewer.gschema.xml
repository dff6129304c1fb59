<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<schemalist gettext-domain="brres-viewer">
  <schema id="org.brres.Viewer" path="/org/brres/Viewer/">
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>Size of the window</summary>
      <description>Its width and height when it is not maximised, or 0 to suit the screen.</description>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>

    <!-- Each is the name of a GtkPaned. -->
    <key name="outline-width" type="i">
      <default>0</default>
      <summary>Width of the outline</summary>
      <description>In pixels, or 0 for the usual width.</description>
    </key>
    <key name="side-pane-width" type="i">
      <default>0</default>
      <summary>Width of the second view</summary>
      <description>In pixels, or 0 for the usual width.</description>
    </key>
    <key name="inspector-width" type="i">
      <default>0</default>
      <summary>Width of the inspector</summary>
      <description>In pixels, or 0 for the usual width.</description>
    </key>
    <key name="panel-height" type="i">
      <default>0</default>
      <summary>Height of the list of problems or of search results</summary>
      <description>In pixels, or 0 for the usual height.</description>
    </key>

    <!-- Each is the name of an action of the window. -->
    <key name="page" type="s">
      <choices>
        <choice value="tree"/>
        <choice value="size"/>
        <choice value="table"/>
      </choices>
      <default>'tree'</default>
      <summary>How a group is shown</summary>
    </key>
    <key name="side-pane" type="b">
      <default>false</default>
      <summary>Whether a second view shows beside the first</summary>
    </key>
    <key name="beside" type="s">
      <choices>
        <choice value="preview"/>
        <choice value="skeleton"/>
        <choice value="gallery"/>
        <choice value="table"/>
        <choice value="bytes"/>
      </choices>
      <default>'preview'</default>
      <summary>Which view that is</summary>
    </key>
    <key name="show-notes" type="b">
      <default>false</default>
      <summary>Whether notes are listed with the errors</summary>
    </key>
    <key name="lesson-progress" type="(uuu)">
      <default>(0, 0, 0)</default>
      <summary>How far the lessons have come</summary>
      <description>The lesson and its step, both from 0, and a bit for each finished lesson.</description>
    </key>
    <key name="dark" type="b">
      <default>false</default>
      <summary>Whether the style is dark</summary>
      <description>While this is unset, the desktop's choice holds.</description>
    </key>
  </schema>
</schemalist>
