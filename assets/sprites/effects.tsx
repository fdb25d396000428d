<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="effects" tilewidth="16" tileheight="16" tilecount="13" columns="13">
 <image source="effects.png" width="208" height="16"/>
 <tile id="0" type="dust">
  <animation>
   <frame tileid="0" duration="60"/>
   <frame tileid="1" duration="60"/>
   <frame tileid="2" duration="60"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="60"/>
  </animation>
 </tile>
 <tile id="5" type="sparkle">
  <animation>
   <frame tileid="5" duration="75"/>
   <frame tileid="6" duration="75"/>
   <frame tileid="7" duration="75"/>
   <frame tileid="8" duration="75"/>
  </animation>
 </tile>
 <tile id="9" type="debris">
  <animation>
   <frame tileid="9" duration="75"/>
   <frame tileid="10" duration="75"/>
   <frame tileid="11" duration="75"/>
   <frame tileid="12" duration="75"/>
  </animation>
 </tile>
</tileset>
