<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="enemies" tilewidth="32" tileheight="32" tilecount="10" columns="10">
 <image source="enemies.png" width="320" height="32"/>
 <tile id="0" type="crawler">
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
  </animation>
 </tile>
 <tile id="4" type="crawler_squashed"/>
 <tile id="5" type="bat">
  <animation>
   <frame tileid="5" duration="110"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="110"/>
   <frame tileid="8" duration="70"/>
  </animation>
 </tile>
 <tile id="9" type="bat_squashed"/>
</tileset>
