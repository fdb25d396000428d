<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="grinder" tilewidth="32" tileheight="32" tilecount="4" columns="4">
 <image source="grinder.png" width="128" height="32"/>
 <tile id="0" type="grinder">
  <animation>
   <frame tileid="0" duration="50"/>
   <frame tileid="1" duration="50"/>
   <frame tileid="2" duration="50"/>
   <frame tileid="3" duration="50"/>
  </animation>
 </tile>
</tileset>
