<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="hero" tilewidth="32" tileheight="32" tilecount="24" columns="8">
 <image source="hero.png" width="256" height="96"/>
 <tile id="0" type="idle">
  <animation>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
   <frame tileid="0" duration="180"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="90"/>
   <frame tileid="4" duration="90"/>
   <frame tileid="1" duration="180"/>
   <frame tileid="2" duration="180"/>
   <frame tileid="3" duration="180"/>
  </animation>
 </tile>
 <tile id="5" type="run">
  <animation>
   <frame tileid="5" duration="60"/>
   <frame tileid="6" duration="60"/>
   <frame tileid="7" duration="60"/>
   <frame tileid="8" duration="60"/>
   <frame tileid="9" duration="60"/>
   <frame tileid="10" duration="60"/>
   <frame tileid="11" duration="60"/>
   <frame tileid="12" duration="60"/>
  </animation>
 </tile>
 <tile id="13" type="jump">
  <animation>
   <frame tileid="13" duration="90"/>
   <frame tileid="14" duration="90"/>
  </animation>
 </tile>
 <tile id="15" type="fall">
  <animation>
   <frame tileid="15" duration="80"/>
   <frame tileid="16" duration="80"/>
  </animation>
 </tile>
 <tile id="17" type="hurt">
  <animation>
   <frame tileid="17" duration="70"/>
   <frame tileid="18" duration="70"/>
  </animation>
 </tile>
 <tile id="19" type="cheer">
  <animation>
   <frame tileid="19" duration="130"/>
   <frame tileid="20" duration="130"/>
   <frame tileid="21" duration="130"/>
   <frame tileid="22" duration="130"/>
  </animation>
 </tile>
</tileset>
