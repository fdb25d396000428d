<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <image source="tiles.png" trans="ff00ff" width="64" height="32"/>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup>
 </tile>
 <tile id="2" type="one_way"/>
 <tile id="3" type="spikes"/>
 <tile id="4">
  <objectgroup><object id="1" type="spikes" x="0" y="8" width="16" height="8"/></objectgroup>
 </tile>
 <tile id="5" type="coin">
  <properties>
   <property name="sound" value="ding"/>
   <property name="worth" type="int" value="1"/>
  </properties>
  <objectgroup><object id="1" x="4" y="4" width="8" height="8"/></objectgroup>
  <animation><frame tileid="0" duration="100"/><frame tileid="5" duration="250"/></animation>
 </tile>
 <tile id="6">
  <objectgroup><object id="1" x="0.25" y="7.75" width="15.5" height="8.5"/></objectgroup>
 </tile>
 <tile id="7" type="one_way">
  <objectgroup><object id="1" x="0" y="4"><polyline points="0,0 16,0"/></object></objectgroup>
 </tile>
</tileset>
