<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.ochre.flagcap</id>
  <name>Flagcap</name>
  <summary>Capture the flag between two teams of heroes</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Ochre authors</developer_name>
  <description>
    <p>Cross the wall, take the flag and bring it home, or throw it to a teammate, as one of four heroes. The bots on both sides know only what their team can see, and shade hides whoever stands in it.</p>
    <p>There are six maps, a tutorial, a cup against five rival teams and an endless ladder. Up to four can play on one screen, and ten online. It runs with or without a GPU.</p>
  </description>
  <launchable type="desktop-id">flagcap.desktop</launchable>
  <provides>
    <binary>flagcap</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29" type="development"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
