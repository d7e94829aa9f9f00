<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.ochre.deserter</id>
  <name>Deserter</name>
  <summary>Shoot your way across a desert against the clock</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Ochre authors</developer_name>
  <description>
    <p>You have stolen a prototype. From a tank or an aircraft, destroy enough pursuers to open the way before the clock runs out. You have a gun, lock-on missiles and a dodge, and every hit that you take costs time.</p>
    <p>The Getaway is one escape through five of seven stages, in which your shots change the road. Arcade has twelve levels and endless play, and there is a daily run. Two gunners can ride together, on one screen or online. It runs with or without a GPU.</p>
  </description>
  <launchable type="desktop-id">deserter.desktop</launchable>
  <provides>
    <binary>deserter</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2026-12-29" type="development"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
