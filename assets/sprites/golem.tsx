<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="golem" tilewidth="64" tileheight="64" tilecount="8" columns="8">
 <image source="golem.png" width="512" height="64"/>
 <tile id="0" type="golem">
  <animation>
   <frame tileid="0" duration="200"/>
   <frame tileid="1" duration="200"/>
   <frame tileid="2" duration="200"/>
   <frame tileid="3" duration="200"/>
  </animation>
 </tile>
 <tile id="4" type="golem_jump"/>
 <tile id="5" type="golem_hurt">
  <animation>
   <frame tileid="5" duration="80"/>
   <frame tileid="6" duration="80"/>
  </animation>
 </tile>
 <tile id="7" type="golem_down"/>
</tileset>
