<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dust" tilewidth="16" tileheight="16" tilecount="5" columns="5">
 <image source="dust.png" width="80" height="16"/>
 <tile id="0" type="dust">
  <animation>
   <frame tileid="0" duration="80"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="80"/>
   <frame tileid="3" duration="80"/>
   <frame tileid="4" duration="80"/>
  </animation>
 </tile>
</tileset>
