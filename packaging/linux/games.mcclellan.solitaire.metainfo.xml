<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.mcclellan.solitaire</id>
  <name>Solitaire</name>
  <summary>McClellan and Cornelius, with a coach</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The McClellan and Cornelius developers</developer_name>
  <description>
    <p>
      Two patience games with a coach that sees only what you see. Its hints give reasons, its
      review of each game tells your mistakes from bad luck, and its lessons teach how to win.
    </p>
    <p>
      Every deal by level can be won without peeking. There is a deal of the day, and the game can
      be played by mouse, by keyboard, by touch or with a screen reader, in six languages.
    </p>
  </description>
  <screenshots>
    <screenshot type="default">
      <caption>A game of McClellan</caption>
      <image>{screenshot}</image>
    </screenshot>
  </screenshots>
  <url type="homepage">{homepage}</url>
  <launchable type="desktop-id">mcclellan-solitaire.desktop</launchable>
  <provides>
    <binary>solitaire</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">400</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.3.0" date="2026-12-29"/>
    <release version="1.2.0" date="2026-12-27"/>
    <release version="1.1.0" date="2026-12-25"/>
  </releases>
</component>
