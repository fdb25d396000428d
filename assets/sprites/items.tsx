<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="items" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="items.png" width="128" height="48"/>
 <tile id="0" type="coin">
  <animation>
   <frame tileid="0" duration="160"/>
   <frame tileid="1" duration="80"/>
   <frame tileid="2" duration="70"/>
   <frame tileid="3" duration="60"/>
   <frame tileid="4" duration="70"/>
   <frame tileid="5" duration="80"/>
  </animation>
 </tile>
 <tile id="6" type="gem">
  <animation>
   <frame tileid="6" duration="700"/>
   <frame tileid="7" duration="70"/>
   <frame tileid="8" duration="70"/>
   <frame tileid="9" duration="70"/>
  </animation>
 </tile>
 <tile id="10" type="heart"/>
 <tile id="11" type="heart_empty"/>
 <tile id="12" type="lever"/>
 <tile id="13" type="lever_pulled"/>
 <tile id="14" type="spring"/>
 <tile id="15" type="spring_bounce">
  <animation>
   <frame tileid="15" duration="40"/>
   <frame tileid="16" duration="70"/>
   <frame tileid="17" duration="50"/>
   <frame tileid="18" duration="50"/>
   <frame tileid="19" duration="50"/>
   <frame tileid="20" duration="240"/>
  </animation>
 </tile>
</tileset>
